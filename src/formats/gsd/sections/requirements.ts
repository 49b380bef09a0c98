import type { SectionContext } from '../../../core/format.js';
import { list, quote } from '../../../core/phrases.js';
import type { Section } from '../../../core/section.js';
import { livePlans, type Workspace } from '../model.js';
import { coverageOf, phaseLabel, plannedPhases, type Coverage } from '../rules/coverage/coverage.js';
import { uncoveredRequirement } from '../rules/coverage/uncovered-requirement.js';

function coveredBy({ requirement, plans }: Coverage): string {
  if (plans.length > 0) return list(plans.map(({ name }) => name));
  return requirement.ticked ? 'already complete' : requirement.owed ? 'no plan' : 'not owed';
}

/** Which plan covers which requirement, for each phase in which the change adds or edits a plan. */
export function requirementSections(workspace: Workspace, context: SectionContext<Workspace>): Section[] {
  if (!context.rules.has(uncoveredRequirement.id)) return [];
  return plannedPhases(workspace)
    .filter((phase) => livePlans(phase).some(({ path }) => context.statusOf(path)))
    .flatMap((phase) => {
      const rows = coverageOf(workspace, phase).map((coverage) => {
        const { id, text } = coverage.requirement;
        return [{ text: id.value, link: id.at }, text && quote(text, 90), coveredBy(coverage)];
      });
      if (rows.length === 0) return [];
      const title = `Requirements of phase ${phaseLabel(phase)}`;
      const folded = rows.every((row) => row.at(-1) !== 'no plan');
      return { kind: 'table', title, columns: ['Requirement', 'What it asks', 'Covered by'], rows, folded };
    });
}
