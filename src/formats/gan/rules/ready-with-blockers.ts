import { count, quote } from '../../../core/phrases.js';
import { openBlockersOf, placeholdersOf } from '../plan/blockers.js';
import { flatten } from '../plan/entry.js';
import { UNKNOWN_N } from '../rubric/sums.js';
import { spoiled } from './examples.js';
import { describe, planRule } from './plan-rule.js';

const OR_BLOCK = 'or set the status to BLOCKED with that reason.';

export const readyWithBlockers = planRule({
  id: 'gan/ready-with-blockers',
  summary: 'A READY plan has an open blocker, an UNKNOWN N or blanks from the template.',
  reason:
    'READY tells the generator that the plan and its inputs can be used as they are. It will fill each gap with a guess. A scenario that is marked UNKNOWN is major.',
  severity: 'blocker',
  examples: () => spoiled(['Blockers: none', 'Blockers: the staging credentials are missing']),

  *check(plan) {
    if (plan.status?.kind !== 'ready') return;
    const [blocker] = openBlockersOf(plan);
    if (blocker) {
      yield {
        at: blocker.at,
        subject: 'blocker',
        message: `The plan is READY, but has an open blocker: ${quote(blocker.value, 100)}.`,
        hint: `Resolve it, ${OR_BLOCK}`,
      };
    }
    const unknown = flatten(plan.rubricSection?.accounting ?? []).find(({ text }) => UNKNOWN_N.test(text));
    if (unknown) {
      yield {
        at: unknown.at,
        subject: 'N',
        message: 'The plan is READY, but its N is UNKNOWN, so no score can be given.',
        hint: `Count the rubric's rows and work out N, ${OR_BLOCK}`,
      };
    }
    const [blank, ...more] = placeholdersOf(plan);
    if (blank) {
      const others = more.length > 0 ? `, and ${count(more.length, 'other')}` : '';
      yield {
        at: blank.at,
        subject: 'placeholder',
        message: `The plan is READY, but still holds the placeholder ${quote(blank.value)}${others}.`,
        hint: `Fill it in, ${OR_BLOCK}`,
      };
    }
    for (const scenario of plan.scenarios.filter(({ state }) => state === 'unknown')) {
      yield {
        at: scenario.at,
        subject: scenario.id,
        message: `${describe(scenario)} is left open in a plan that is READY.`,
        hint: `Write the scenario, ${OR_BLOCK}`,
        atMost: 'major',
      };
    }
  },
});
