import { groupBy } from '../../src/core/collections.js';
import type { Finding } from '../../src/core/finding.js';
import { SEVERITIES, type Severity } from '../../src/core/severity.js';

export type RecordedFinding = Pick<
  Finding,
  'rule' | 'severity' | 'file' | 'line' | 'subject' | 'message' | 'hint'
>;

/** One replayed change, with the findings that it introduced. */
export interface Replayed {
  readonly project: string;
  readonly commit: string;
  readonly addsPlans: boolean;
  readonly findings: readonly RecordedFinding[];
}

const countOf = (findings: readonly RecordedFinding[], severity: Severity): number =>
  findings.filter((finding) => finding.severity === severity).length;

export function countsByRule(run: readonly Replayed[]): Record<string, Record<string, number>> {
  const all = run.flatMap(({ findings }) => findings);
  const rows = [...groupBy(all, ({ rule }) => rule)].sort(([a], [b]) => a.localeCompare(b));
  return Object.fromEntries(
    [...rows, ['all', all] as const].map(([rule, findings]) => [
      rule,
      Object.fromEntries(SEVERITIES.map((severity) => [severity, countOf(findings, severity)])),
    ]),
  );
}

export function describe(label: string, run: readonly Replayed[]): string {
  const counts = (severity: Severity): number[] =>
    run.map(({ findings }) => countOf(findings, severity)).sort((a, b) => a - b);
  const median = (severity: Severity): number => counts(severity)[Math.floor(run.length / 2)] ?? 0;
  const having = (severity: Severity): number => counts(severity).filter(Boolean).length;
  return `${run.length} ${label}: ${having('blocker')} blocked, ${having('major')} with a major. The median has ${median('major')} major and ${median('minor')} minor.`;
}

/** The findings that only one run has, among the changes that both replayed. A new wording is no difference. */
export function differences(earlier: readonly Replayed[], now: readonly Replayed[]): string[] {
  const before = new Map(earlier.map((change) => [change.commit, change.findings]));
  const keyOf = ({ rule, severity, file, subject }: RecordedFinding): string =>
    [rule, severity, file, subject].join(' ');
  return now.flatMap(({ project, commit, findings }) => {
    const onlyIn = (sign: string, one: readonly RecordedFinding[], other: typeof one): string[] => {
      const twins = groupBy(other, keyOf);
      return one
        .filter((finding) => !twins.get(keyOf(finding))?.pop())
        .map(
          ({ severity, rule, file, line, message }) =>
            `${sign} ${project} ${commit.slice(0, 7)} ${severity} ${rule} ${file}:${line} ${message}`,
        );
    };
    const former = before.get(commit);
    return former ? [...onlyIn('-', former, findings), ...onlyIn('+', findings, former)] : [];
  });
}
