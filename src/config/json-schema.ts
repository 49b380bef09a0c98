import * as z from 'zod/mini';
import type { RuleInfo } from '../core/rule.js';
import { configSchema } from './schema.js';

/** The config's schema for editors, in the draft that they all read. */
export const jsonSchema = (rules: readonly RuleInfo[]): object => ({
  title: 'planvet config',
  ...z.toJSONSchema(configSchema(rules), { target: 'draft-7' }),
});
