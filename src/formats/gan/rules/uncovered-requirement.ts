import { quote } from '../../../core/phrases.js';
import { coverageOf } from '../coverage.js';
import { missingSlots } from '../plan/scenarios.js';
import { spoiled } from './examples.js';
import { planRule } from './plan-rule.js';

export const uncoveredRequirement = planRule({
  id: 'gan/uncovered-requirement',
  summary: 'No live scenario covers a requirement.',
  reason:
    'Every test can pass while the requirement is not met. One that the rubric or the checklist takes up is covered, and so is a gate such as independent evaluation.',
  severity: 'major',
  examples: () =>
    spoiled(['- An independent', '- A3: a search can be removed (brief, section 4)\n- An independent']),

  *check(plan) {
    // The scenario that is missing, open or without its list may be the one that covers it.
    const isUntraced = plan.scenarios.some(
      ({ state, requirements }) => state === 'unknown' || (state === 'live' && requirements.length === 0),
    );
    if (isUntraced || missingSlots(plan.scenarios).length > 0) return;
    for (const { requirement, scenarios, isCheckedOtherwise } of coverageOf(plan)) {
      if (scenarios.length > 0 || isCheckedOtherwise) continue;
      yield {
        at: requirement.at,
        subject: requirement.id,
        message: `No scenario covers requirement ${requirement.id}, ${quote(requirement.text)}.`,
        hint: `List ${requirement.id} in the scenario that proves it, or add such a scenario.`,
      };
    }
  },
});
