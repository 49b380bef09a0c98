import type { Colors } from 'picocolors/types.js';
import type { Finding } from '../core/finding.js';
import { count } from '../core/phrases.js';
import type { ScoreRow } from '../core/section.js';
import { isAtLeast, worstOf, type Severity } from '../core/severity.js';
import type { Review } from '../review/types.js';
import { printable } from './escape.js';
import { markOf, ofSeverity } from './headline.js';
import { joinParagraphs } from './terminal.js';

const LEVELS: Readonly<Record<Severity, string>> = {
  blocker: 'critical',
  major: 'warning',
  minor: 'info',
  info: 'info',
};

const NOTHING_TO_CHECK = `Nothing was checked: there is no GSD project here, or the config turns every health rule off.
A GSD project is a \`.planning/\` directory with a ROADMAP.md, a STATE.md, a PROJECT.md or a phase's plans.
`;

/** A repaired finding, with the name of the row that it belongs under. */
export interface Mended {
  readonly finding: Finding;
  readonly row: string | undefined;
  readonly scorecard: string | undefined;
}

/** The health report in GSD's own layout. `mended` is given after a repair. */
export function renderHealth(review: Review, colours: Colors, mended?: readonly Mended[]): string {
  const scorecards = review.sections.filter((section) => section.kind === 'scorecard');
  if (scorecards.length === 0 && review.findings.length === 0 && !mended?.length) return NOTHING_TO_CHECK;

  const title = `GSD Health Check${mended ? ' (Repair Mode)' : ''}`;
  const listed = new Set(scorecards.flatMap(({ rows }) => rows.flatMap((row) => row.findings)));
  const unlisted = review.findings.filter((finding) => !listed.has(finding));
  return joinParagraphs([
    [colours.bold(title), '='.repeat(title.length)],
    ...scorecards.flatMap((scorecard) => [
      scorecards.length > 1 ? [colours.underline(printable(scorecard.title))] : [],
      ...scorecard.rows.map((row) =>
        rowLines(
          row,
          (mended ?? []).filter((item) => item.row === row.name && item.scorecard === scorecard.title),
          colours,
        ),
      ),
    ]),
    unlisted.flatMap((finding) => issueLines(finding, colours)),
    ['═'.repeat(43), ...closingLines(review, mended)],
  ]);
}

function rowLines(row: ScoreRow, mended: readonly Mended[], colours: Colors): string[] {
  const issues = row.findings.length + mended.length;
  const mark =
    mended.length > 0 && !row.findings.some(({ severity }) => isAtLeast(severity, 'major'))
      ? '🔧'
      : markOf(row);
  return [
    colours.bold(`${mark} ${row.name}${issues > 0 ? ` (${count(issues, 'issue')})` : ''}`),
    ...mended.flatMap(({ finding }) => [
      `- ${printable(finding.message)}`,
      colours.green(`  ✓ ${printable(finding.fix?.description ?? '')}`),
    ]),
    ...row.findings.flatMap((finding) => issueLines(finding, colours)),
    ...row.passed.map((line) => `- ${printable(line)}`),
    ...row.skipped.map((line) => colours.dim(`- Not checked: ${printable(line)}`)),
  ];
}

const issueLines = ({ severity, message, hint, file, line, rule }: Finding, colours: Colors): string[] => [
  `- ${colours.bold(LEVELS[severity])}: ${printable(message)}`,
  `  ${printable(hint)}`,
  colours.dim(`  ${printable(`${file}:${line}`)} [${rule}]`),
];

function closingLines(
  { findings, hidden, skipped }: Review,
  mended: readonly Mended[] | undefined,
): string[] {
  const worst = worstOf(findings);
  const grades = { blocker: '❌ Critical', major: '⚠️ Needs attention', minor: '✅ Good', info: '✅ Good' };
  const grade = `Project health: ${worst ? grades[worst] : mended?.length ? '✅ Good' : '✅ Excellent'}`;
  if (mended) {
    return [
      `Repaired: ${count(mended.length, 'issue')}`,
      `Remaining: ${count(findings.length, 'issue')}`,
      '',
      grade,
    ];
  }
  const unchecked = skipped.length > 0 ? [`${count(skipped.length, 'check')} could not run.`] : [];
  if (!worst && hidden > 0)
    return [
      `No critical issue. ${count(hidden, 'lesser one is', 'lesser ones are')} not shown.`,
      ...unchecked,
    ];
  if (!worst) return [grade, '', 'No issues detected!', ...unchecked];
  const [critical, warnings] = [ofSeverity(findings, 'blocker').length, ofSeverity(findings, 'major').length];
  const levels = `${critical} critical, ${count(warnings, 'warning')}, ${findings.length - critical - warnings} info`;
  const isRepairable = findings.some(({ fix }) => fix?.safety === 'safe');
  return [
    `Summary: ${count(findings.length, 'issue')} detected (${levels})`,
    grade,
    ...(isRepairable ? ['', 'To fix automatically, run:', 'planvet health --repair'] : []),
  ];
}
