import { groupBy } from '../core/collections.js';
import { directoryOf, isWithin, nameOf } from '../core/paths.js';
import { Snapshot } from '../core/snapshot.js';
import { checkerReportPath } from '../formats/gsd/layout/checker-report.js';
import { writeRepair } from '../repair/write.js';
import { renderCheckerReport } from '../report/checker-report.js';
import { review } from '../review/review.js';
import type { ReviewRequest } from '../review/types.js';

/** Writes the plan checker's report into the phase of each plan that was checked, and returns the paths. */
export async function writeCheckerReports(
  checked: readonly string[],
  request: ReviewRequest,
  directory: string,
): Promise<string[]> {
  const paths = checked.flatMap((plan) => checkerReportPath(plan) ?? []).map(directoryOf);
  // A report speaks for its whole phase, whatever the command was asked to show.
  const whole = await review({ ...request, paths: [...new Set(paths)], floor: undefined });
  const phases = [...groupBy(whole.plans, checkerReportPath)].flatMap(([path, plans]) =>
    path ? { path, plans } : [],
  );
  const earlier = await (await Snapshot.of(request.head)).read(phases.map(({ path }) => path));
  const reports = phases.map(({ path, plans }) => {
    const phase = directoryOf(path);
    const findings = whole.findings.filter((finding) => isWithin(finding.file, phase));
    const former = earlier.get(path);
    return {
      path,
      from: former?.path,
      formerText: former?.text ?? '',
      text: renderCheckerReport(nameOf(phase), plans, findings),
    };
  });
  writeRepair(directory, reports);
  return reports.map(({ path }) => path);
}
