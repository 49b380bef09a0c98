import { uniqueBy } from '../../../core/collections.js';
import type { SectionContext } from '../../../core/format.js';
import { code, list, quote } from '../../../core/phrases.js';
import type { Cell, Section } from '../../../core/section.js';
import { isMissing, worksElsewhere } from '../delivery/absences.js';
import { isLinked } from '../delivery/contents.js';
import { deliveriesOf, type Delivery } from '../delivery/deliveries.js';
import { readSummary } from '../documents/summary.js';
import type { Workspace } from '../model.js';

const MOST_UNFOLDED_ROWS = 8;

/** One row for each plan that the change completes. */
export function deliverySections(workspace: Workspace, context: SectionContext<Workspace>): Section[] {
  if (![...context.rules].some((rule) => rule.startsWith('delivery/'))) return [];
  const rows = deliveriesOf(workspace, context).map((delivery) => rowOf(delivery, context));
  if (rows.length === 0) return [];
  const columns = ['Plan', 'Status', 'Artifacts present', 'Links found', 'Missing', 'Deviations'];
  return [{ kind: 'table', title: 'Delivered', columns, rows, folded: rows.length > MOST_UNFOLDED_ROWS }];
}

/** "2 of 3, 1 not checked". */
function tally(found: number, absent: number, promised: number): string {
  const unchecked = promised - found - absent;
  const parts = [
    ...(found + absent > 0 ? [`${found} of ${found + absent}`] : []),
    ...(unchecked > 0 ? [`${unchecked} not checked`] : []),
  ];
  return parts.join(', ') || 'none listed';
}

function rowOf(delivery: Delivery, context: SectionContext<Workspace>): Cell[] {
  const { plan, summary, artifacts, links, files } = delivery;
  const { status, deviations } = readSummary(summary);
  const missing = worksElsewhere(delivery, context) ? [] : files.filter((file) => isMissing(file, context));
  const present = artifacts.filter(({ file }) => file.exists);
  const absent = artifacts.filter(({ file }) => missing.some(({ path }) => path === file.path));
  const verdicts = links.map((link) => isLinked(link, context.facts));
  const broken = links.filter((_, index) => verdicts[index] === false);
  const gaps = [
    ...uniqueBy([...absent.map(({ file }) => file), ...missing], ({ path }) => path).map(({ path }) =>
      code(path),
    ),
    ...broken.map(({ link }) => `link ${code(link.pattern?.value ?? '')}`),
  ];
  return [
    { text: plan.name, link: plan.source.line(1) },
    {
      text: status === undefined ? 'done' : /^[\w -]{1,30}$/.test(status) ? status : quote(status, 40),
      link: summary.line(1),
    },
    tally(present.length, absent.length, plan.document.mustHaves?.artifacts.length ?? 0),
    tally(verdicts.filter(Boolean).length, broken.length, links.length),
    list(gaps, 'and', 3) || 'nothing',
    deviations?.recorded ? { text: 'recorded', link: deviations.at } : deviations ? 'none' : 'not stated',
  ];
}
