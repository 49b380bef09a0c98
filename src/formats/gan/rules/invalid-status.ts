import { quote } from '../../../core/phrases.js';
import { openBlockersOf } from '../plan/blockers.js';
import { spoiled } from './examples.js';
import { planRule } from './plan-rule.js';

export const invalidStatus = planRule({
  id: 'gan/invalid-status',
  summary: 'The status is neither READY nor BLOCKED with a reason.',
  reason:
    'The status alone decides whether the generator may start. A bare BLOCKED is minor if the plan names its blocker further down.',
  severity: 'blocker',
  examples: () => spoiled(['status: READY', 'status: DRAFT']),

  *check(plan) {
    const { status } = plan;
    if (status?.kind === 'invalid' && status.value !== '') {
      yield {
        at: status.at,
        subject: 'status',
        message: `The plan status is ${quote(status.value)}, which is neither READY nor BLOCKED.`,
        hint: 'Write `READY`, or `BLOCKED — ` and the reason.',
      };
    } else if (status?.kind === 'unexplained') {
      yield {
        at: status.at,
        subject: 'status',
        message: 'The plan is BLOCKED, and its status gives no reason.',
        hint: 'Name the missing input or decision after `BLOCKED — `.',
        atMost: openBlockersOf(plan).length > 0 ? 'minor' : undefined,
      };
    }
  },
});
