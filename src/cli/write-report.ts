import { groupBy } from '../core/collections.js';
import { directoryOf, isWithin, nameOf } from '../core/paths.js';
import { Snapshot } from '../core/snapshot.js';
import type { Tree } from '../core/tree.js';
import { checkerReportPath } from '../formats/gsd/layout/checker-report.js';
import { writeRepair } from '../repair/write.js';
import { renderCheckerReport } from '../report/checker-report.js';
import type { Review } from '../review/types.js';

/** Writes the plan checker's report into each phase that was checked, and returns the paths. */
export async function writeCheckerReports(review: Review, tree: Tree, directory: string): Promise<string[]> {
  const phases = [...groupBy(review.plans, checkerReportPath)].flatMap(([path, plans]) =>
    path ? { path, plans } : [],
  );
  const earlier = await (await Snapshot.of(tree)).read(phases.map(({ path }) => path));
  const reports = phases.map(({ path, plans }) => {
    const phase = directoryOf(path);
    const findings = review.findings.filter((finding) => isWithin(finding.file, phase));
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
