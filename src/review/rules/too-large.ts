import type { Problem } from '../../core/finding.js';
import type { Document } from '../../core/format.js';
import { LIMITS, NESTED_TOO_DEEPLY } from '../../core/limits.js';
import { nameOf } from '../../core/paths.js';
import { code } from '../../core/phrases.js';
import type { RuleInfo } from '../../core/rule.js';
import { quickTask } from './examples.js';

export const tooLarge: RuleInfo = {
  id: 'planvet/too-large',
  summary: 'A planning document is past the limits of what planvet reads.',
  reason: `A file over 1 MB, nested more than ${LIMITS.nesting} levels deep, with more than ${LIMITS.yamlAliases} YAML aliases or past another of the documented limits cannot be checked in bounded time, and what was not checked must not pass. It is the file's only finding.`,
  severity: 'blocker',
  examples: () => ({
    bad: quickTask([`tags: ${'['.repeat(LIMITS.nesting + 1)}money`], []),
    good: quickTask(['tags: [money]'], []),
  }),
};

export function checkSize({ source, overLimit }: Document): Problem | undefined {
  const breach = source.unreadable === 'too-large' ? 'is larger than 1 MB' : overLimit;
  if (!breach) return undefined;
  return {
    at: source.span(0),
    subject: 'limit',
    message: `${code(nameOf(source.path))} ${breach}, so it was not checked.`,
    hint: hintFor(breach),
  };
}

function hintFor(breach: string): string {
  if (breach === NESTED_TOO_DEEPLY) return 'Look for tags or brackets that are never closed.';
  if (breach.endsWith('aliases')) return 'Write the values out, without `&` and `*`.';
  return 'Split it, or move pasted logs and data to another file.';
}
