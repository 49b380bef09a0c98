import { groupBy } from '../../../core/collections.js';
import type { SectionContext } from '../../../core/format.js';
import { list, quote } from '../../../core/phrases.js';
import type { Cell, Section } from '../../../core/section.js';
import { livePlans, type Workspace } from '../model.js';
import { coverageOf, phaseLabel, plannedPhases, type Coverage } from '../rules/coverage/coverage.js';
import { uncoveredRequirement } from '../rules/coverage/uncovered-requirement.js';

const NO_PLAN = 'no plan';

function coveredBy({ requirement, plans }: Coverage): string {
  if (plans.length > 0) return list(plans.map(({ name }) => name));
  return requirement.ticked ? 'already complete' : requirement.owed ? NO_PLAN : 'not owed';
}

function rowOf(coverage: Coverage): Cell[] {
  const { id, text } = coverage.requirement;
  return [{ text: id.value, link: id.at }, text && quote(text, 90), coveredBy(coverage)];
}

const hasGap = (rows: readonly Cell[][]): boolean => rows.some((row) => row.at(-1) === NO_PLAN);

/**
 * Which plan covers which requirement, for each phase in which the change adds or edits a plan. The phases
 * without a gap share one folded table.
 */
export function requirementSections(workspace: Workspace, context: SectionContext<Workspace>): Section[] {
  if (!context.rules.has(uncoveredRequirement.id)) return [];
  const phases = plannedPhases(workspace)
    .filter((phase) => livePlans(phase).some(({ path }) => context.statusOf(path)))
    .map((phase) => ({ label: phaseLabel(phase), rows: coverageOf(workspace, phase).map(rowOf) }))
    .filter(({ rows }) => rows.length > 0);
  return [...groupBy(phases, (phase) => hasGap(phase.rows) && phase).values()].map((group) => {
    const rows = group.flatMap((phase) => phase.rows);
    return {
      kind: 'table',
      title: `Requirements of ${group.length > 1 ? 'phases' : 'phase'} ${list(group.map(({ label }) => label))}`,
      columns: ['Requirement', 'What it asks', 'Covered by'],
      rows,
      folded: !hasGap(rows),
    };
  });
}
