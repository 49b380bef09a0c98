import { isEnglish } from '../../../core/wording.js';
import type { KelarRule } from '../model.js';
import { actionsOf, filled, topicsOf } from '../plan/prose.js';
import { dependenciesIn, textOfTask } from '../plan/tasks.js';
import { spoiled, withTask } from './examples.js';

export const orphanTask: KelarRule = {
  id: 'kelar/orphan-task',
  group: 'Goal tracing',
  severity: 'info',
  summary: 'A task is tied neither to the goal nor to another task.',
  reason: 'Work that the goal does not need makes the change larger and harder to review.',
  blindSpot: 'Any dependency, or any English word shared with the goal or the feature, counts as a tie.',
  examples: () =>
    spoiled(withTask('Darken the footer', 'src/footer.css', 'Set the `background` of the footer to `#222`.')),
  *check(plan) {
    const goal = filled(plan.goal);
    if (!goal || plan.tasks.length < 2) return;
    const wanted = topicsOf(`${goal.value} ${plan.feature?.value ?? ''}`);
    const needed = new Set(dependenciesIn(plan).map((dependency) => dependency.needed));
    for (const { task, action } of actionsOf(plan.tasks)) {
      if (task.dependsOn.length > 0 || needed.has(task) || !isEnglish(action.value)) continue;
      if ([...topicsOf(textOfTask(task))].some((topic) => wanted.has(topic))) continue;
      yield {
        at: task.openTag,
        subject: task.name,
        message: `${task.label} shares no word with the goal, and no dependency ties it to another task.`,
        hint: 'Say how it serves the goal, or move it to another plan.',
      };
    }
  },
};
