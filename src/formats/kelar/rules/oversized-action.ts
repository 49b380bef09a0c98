import { count } from '../../../core/phrases.js';
import type { KelarRule } from '../model.js';
import { actionsOf, sentencesOf } from '../plan/prose.js';
import { alsoSaying, spoiled } from './examples.js';

export const oversizedAction: KelarRule<'max'> = {
  id: 'kelar/oversized-action',
  group: 'Feasibility',
  severity: 'minor',
  summary: 'An action is longer than ten sentences.',
  reason:
    'It is more than one change. Code counts for nothing, and a list item counts only if it ends as a sentence does.',
  options: { max: { default: 10, about: 'The most sentences that an action may have.' } },
  examples: () =>
    spoiled(
      alsoSaying(
        'Load the order. Lock it. Check its age. Check its state. Sum its refunds. Write the entry. Update the stock. Unlock it. Log the clerk. Mail the customer.',
      ),
    ),
  *check({ tasks }, { options: { max } }) {
    for (const { task, action } of actionsOf(tasks)) {
      const { length } = sentencesOf(action).filter(({ value }) => /[.!?]$/.test(value));
      if (length <= max) continue;
      yield {
        at: action.openTag,
        subject: task.name,
        message: `${task.label} has an action of ${count(length, 'sentence')}, and the limit is ${max}.`,
        hint: 'Split it into two tasks.',
      };
    }
  },
};
