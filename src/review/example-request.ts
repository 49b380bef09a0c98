import { DEFAULT_SETTINGS } from '../config/settings.js';
import type { Format } from '../core/format.js';
import { EXAMPLE_NOW, presetLevel, type Example, type RuleInfo } from '../core/rule.js';
import { memoryTree } from '../tree/edited.js';
import type { ReviewRequest } from './types.js';

/** The review that shows a rule at work on one of its examples, under the first preset that has it on. */
export function exampleRequest(rule: RuleInfo, example: Example, formats: readonly Format[]): ReviewRequest {
  const preset = presetLevel(rule, 'recommended') === 'off' ? 'strict' : 'recommended';
  return {
    formats,
    settings: { ...DEFAULT_SETTINGS, preset },
    now: new Date(EXAMPLE_NOW),
    head: memoryTree(example.files, example.history),
    base: example.base && memoryTree(example.base, example.history),
  };
}
