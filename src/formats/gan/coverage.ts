import { groupBy } from '../../core/collections.js';
import type { Plan } from './model.js';
import { entriesOf, liveScenarios } from './plan/document.js';
import { textIn } from './plan/entry.js';
import { idsIn, parentId } from './plan/ids.js';
import type { Requirement } from './plan/requirements.js';
import type { Scenario } from './plan/scenarios.js';
import { namesAllScenarios } from './plan/wording.js';

export interface Coverage {
  readonly requirement: Requirement;
  /** Everything that the acceptance criteria say under its id. */
  readonly text: string;
  /** The live scenarios that cite it, or that it cites. */
  readonly scenarios: readonly Scenario[];
  /** It is a condition on the loop itself, or is left to the rubric or the checklist. */
  readonly isCheckedOtherwise: boolean;
}

const GATE =
  /\b(?:scenarios?|rubrics?|evaluat\w+|independen\w+|self-review|anti-slop|evidence|playwright|harness|verif(?:y:|ied by)|checked by|lint|type-?check|existing [\w -]{0,30}(?:tests?|specs?|suites?))(?!\w)/i;

export function coverageOf(plan: Plan): Coverage[] {
  const elsewhere = (
    ['Rubric', 'Anti-slop checklist', 'Test files to be added', 'Verification environment'] as const
  ).flatMap((name) => entriesOf(plan, name));
  const citedElsewhere = new Set(idsIn(textIn([...elsewhere, ...plan.aboutAllScenarios]), 'A'));
  const live = liveScenarios(plan).map((scenario) => ({
    scenario,
    cited: new Set([...scenario.requirements, ...scenario.requirements.map(parentId)]),
  }));
  const byId = groupBy(
    plan.requirements.filter(({ retired }) => !retired),
    ({ id }) => id,
  );
  return [...byId].flatMap(([id, mentions]) => {
    const text = mentions.map((mention) => mention.text).join('\n');
    const named = new Set(idsIn(text, 'S'));
    const coversAll = namesAllScenarios(text);
    const scenarios = live
      .filter(
        ({ scenario, cited }) =>
          coversAll || named.has(scenario.id) || cited.has(id) || cited.has(parentId(id)),
      )
      .map(({ scenario }) => scenario);
    const isCheckedOtherwise = citedElsewhere.has(id) || GATE.test(text);
    return mentions.slice(0, 1).map((requirement) => ({ requirement, text, scenarios, isCheckedOtherwise }));
  });
}
