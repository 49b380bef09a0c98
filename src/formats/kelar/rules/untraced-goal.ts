import { quote } from '../../../core/phrases.js';
import { isEnglish } from '../../../core/wording.js';
import type { KelarRule } from '../model.js';
import { partOf } from '../plan/fields.js';
import { actionsOf, filled, topicsOf } from '../plan/prose.js';
import { textOfTask } from '../plan/tasks.js';
import { spoiled } from './examples.js';

export const untracedGoal: KelarRule = {
  id: 'kelar/untraced-goal',
  group: 'Goal tracing',
  severity: 'info',
  summary: 'A part of the goal shares no word with any task.',
  reason: 'Every task can succeed while that part is never built.',
  blindSpot:
    'It compares English words, clause by clause. It misses work that is mentioned but not done, and it knows no synonyms.',
  examples: () => spoiled(['refund an order.', 'refund an order, and managers approve large sums.']),
  *check(plan) {
    const goal = filled(plan.goal);
    const actions = actionsOf(plan.tasks);
    if (!goal || !isEnglish(goal.value) || actions.length < plan.tasks.length) return;
    const planned = topicsOf(plan.tasks.map(textOfTask).join('\n'));
    let start = 0;
    for (const clause of goal.value.split(/[,;]|\.\s|\band\b/)) {
      start = goal.value.indexOf(clause.trim(), start);
      const topics = [...topicsOf(clause)];
      if (topics.length < 2 || QUALIFIER.test(clause) || topics.some((topic) => planned.has(topic))) continue;
      yield {
        at: partOf(goal, start, clause.trim()).at,
        subject: topics.join(' '),
        message: `No task mentions this part of the goal: ${quote(clause)}.`,
        hint: 'Add a task for it, or move it to `<out_of_scope>`.',
      };
    }
  },
};

/** Such a clause qualifies the one before it, and tasks restate it in their own terms: "at most twice". */
const QUALIFIER =
  /^\s*(?:at|because|by|either|even|for|from|if|in|instead|on|only|or|per|so|up|when|with|without)\b/;
