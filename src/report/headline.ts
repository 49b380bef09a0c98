import type { Finding } from '../core/finding.js';
import { groupBy } from '../core/collections.js';
import { count, list } from '../core/phrases.js';
import type { ScoreRow } from '../core/section.js';
import { SEVERITIES, worstOf, type Severity } from '../core/severity.js';
import type { Review } from '../review/types.js';

const SEVERITY_MARKS: Readonly<Record<Severity, string>> = {
  blocker: '❌',
  major: '⚠️',
  minor: 'ℹ️',
  info: 'ℹ️',
};

/** The headings of the plan checker's report. */
export const SEVERITY_HEADINGS: Readonly<Record<Severity, string>> = {
  blocker: 'Blockers',
  major: 'Major',
  minor: 'Minor',
  info: 'Informational',
};

export const ofSeverity = (findings: readonly Finding[], severity: Severity): Finding[] =>
  findings.filter((finding) => finding.severity === severity);

export function titleOf({ relevant, hasBase, verdict, gating }: Review): string {
  if (!relevant) return `✅ Plan review: no plans ${hasBase ? 'changed' : 'found'}`;
  if (verdict === 'rejected') return '❌ Plan review: needs revision';
  return worstOf(gating) === 'major' ? '⚠️ Plan review: approved, with concerns' : '✅ Plan review: approved';
}

/** "1 blocker and 2 minors", or the empty string. */
export function countBySeverity(findings: readonly Finding[]): string {
  const counts = SEVERITIES.map((severity) => ({ severity, amount: ofSeverity(findings, severity).length }));
  return list(
    counts
      .filter(({ amount }) => amount > 0)
      .map(({ severity, amount }) => count(amount, severity === 'info' ? 'note' : severity)),
  );
}

/** The sentences under the title. */
export function tallyOf(review: Review): string {
  const { relevant, hasBase, gating, changes, plans, resolved, suppressed, settings, floor } = review;
  if (!relevant) return hasBase ? 'This change touches no plan.' : 'There is nothing to check here.';
  const isOfChange = hasBase && settings.gate === 'introduced';
  const amount = isOfChange ? changes.length : plans.length;
  const where = amount > 0 ? count(amount, isOfChange ? 'changed plan' : 'plan') : 'the planning files';
  const lowered = groupBy(
    gating.flatMap((finding) => finding.lowered ?? []),
    ({ reason }) => reason,
  );
  return [
    `${countBySeverity(gating) || `No ${hasBase ? 'new ' : ''}${floor === 'blocker' ? 'blockers' : 'findings'}`} in ${where}.`,
    ...(resolved.length > 0 ? [`${count(resolved.length, 'earlier issue')} resolved.`] : []),
    ...[...lowered].map(([reason, { length }]) => `${count(length, 'finding')} lowered because ${reason}.`),
    ...(suppressed > 0 ? [`${count(suppressed, 'finding')} suppressed.`] : []),
  ].join(' ');
}

/** A row of which no check could run is not marked as passed. */
export function markOf({ findings, passed, skipped }: ScoreRow): string {
  const worst = worstOf(findings);
  if (worst) return SEVERITY_MARKS[worst];
  return skipped.length > 0 && passed.length === 0 ? '➖' : '✅';
}

/** A finding as one line of plain text, for logs and agents. */
export const plainLine = ({ file, line, severity, message, hint, rule }: Finding): string =>
  `${file}:${line}: ${severity}: ${message} ${hint} [${rule}]`;
