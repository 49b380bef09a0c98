import type { Finding } from '../core/finding.js';
import type { Review } from '../review/types.js';
import { UNPRINTABLE } from './escape.js';

export const findingData = (finding: Finding): Record<string, unknown> => ({
  rule: finding.rule,
  severity: finding.severity,
  file: finding.file,
  line: finding.line,
  column: finding.column,
  endLine: finding.endLine,
  endColumn: finding.endColumn,
  message: finding.message,
  hint: finding.hint,
  status: finding.status,
  fixable: finding.fix !== undefined,
  fix: finding.fix && { description: finding.fix.description, safety: finding.fix.safety },
  lowered: finding.lowered,
});

const escaped = (text: string): string =>
  text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** JSON that is also safe to print: it escapes what a terminal or the Actions runner would obey. */
export const jsonText = (data: unknown): string =>
  `${JSON.stringify(data, undefined, 2)
    .replace(UNPRINTABLE, (character) => (character === '\n' ? character : escaped(character)))
    .replace(/#(?=#\[)/g, escaped)}\n`;

/** `extra` adds a command's own fields. */
export const renderJson = (review: Review, extra: Readonly<Record<string, unknown>> = {}): string =>
  jsonText({
    version: 1,
    verdict: review.verdict,
    findings: review.findings.map(findingData),
    resolved: review.resolved.map(({ rule, severity, file, message }) => ({ rule, severity, file, message })),
    changes: review.changes,
    notices: review.notices.map(({ text }) => text),
    skipped: review.skipped,
    suppressed: review.suppressed,
    plans: review.plans.length,
    ...extra,
  });
