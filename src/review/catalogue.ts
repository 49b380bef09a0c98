import type { Format } from '../core/format.js';
import type { RuleInfo } from '../core/rule.js';
import { badSuppression } from './rules/bad-suppression.js';
import { tooLarge } from './rules/too-large.js';

/** Every rule: those of the formats, and the two with which the review guards itself. */
export const allRules = (formats: readonly Format[]): RuleInfo[] => [
  ...formats.flatMap((format) => format.rules),
  tooLarge,
  badSuppression,
];
