import * as z from 'zod/mini';
import type { RuleInfo } from '../core/rule.js';
import { FAIL_ON, PRESETS } from '../core/settings.js';
import { SEVERITIES } from '../core/severity.js';

const LEVELS = ['off', ...SEVERITIES] as const;

const described = <Schema extends z.ZodMiniType>(
  schema: Schema,
  description: string,
): z.ZodMiniOptional<Schema> => z.optional(schema).check(z.describe(description));

function ruleSchema(rule: RuleInfo): z.ZodMiniType {
  const options = Object.entries(rule.options ?? {}).map(
    ([name, option]) =>
      [name, described(z.int().check(z.gte(0)), `${option.about} Default: ${option.default}.`)] as const,
  );
  const level = z.enum(LEVELS);
  const detailed = z.strictObject({ severity: z.optional(level), ...Object.fromEntries(options) });
  return described(z.union([level, detailed]), rule.summary);
}

export interface Config {
  readonly preset?: (typeof PRESETS)[number];
  readonly 'fail-on'?: (typeof FAIL_ON)[number];
  readonly gate?: 'introduced' | 'all';
  readonly include?: string | string[];
  readonly ignore?: string | string[];
  readonly agents?: string | string[];
  readonly 'inline-suppressions'?: boolean;
  readonly rules?: Record<string, unknown>;
}

/** The one schema for the config file, flags and Action inputs. The JSON Schema for editors is made from it. */
export function configSchema(rules: readonly RuleInfo[]): z.ZodMiniType<Config> {
  const word = z.string().check(z.minLength(1), z.maxLength(300));
  const words = z.union([word, z.array(word)]);
  return z.strictObject({
    preset: described(z.enum(PRESETS), 'The severities to start from. Default: recommended.'),
    'fail-on': described(z.enum(FAIL_ON), 'The least severity that rejects a change. Default: blocker.'),
    gate: described(
      z.enum(['introduced', 'all']),
      'Whether only the findings that a change introduces decide the verdict. Default: introduced.',
    ),
    include: described(words, 'Globs of further Markdown files that may be phased or GAN plans.'),
    ignore: described(words, 'Globs of files and directories that get no findings.'),
    agents: described(words, 'Agents and skills that may own a task of a phased plan.'),
    'inline-suppressions': described(z.boolean(), 'Whether planvet-disable comments count. Default: true.'),
    rules: described(
      z.strictObject(Object.fromEntries(rules.map((rule) => [rule.id, ruleSchema(rule)]))),
      'Each rule by id: off, a severity, or its options.',
    ),
  });
}
