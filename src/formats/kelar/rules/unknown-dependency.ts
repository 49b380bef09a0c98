import { code, list } from '../../../core/phrases.js';
import type { KelarRule } from '../model.js';
import { spoiled } from './examples.js';

export const unknownDependency: KelarRule = {
  id: 'kelar/unknown-dependency',
  group: 'Dependencies',
  severity: 'blocker',
  summary: '`<depends_on>` names a task that the plan does not have.',
  reason:
    'The work that the task waits for was dropped or renumbered. Ids are text, so `1.10` is not `1.1`. A word without a digit may be a remark, and is minor.',
  examples: () => spoiled(['1.1, 1.2', '1.1, 1.3']),
  *check({ waves, tasks, tasksById }) {
    const ids = [...tasksById.keys()];
    // A task without an id may be the one that is meant, and has its own finding.
    if (tasksById.has('')) return;
    // So has one that repeats an id, in place of the one that its position would give it.
    const displaced = new Set(
      waves.flatMap(({ name, tasks: own }) =>
        own.flatMap(({ id }, index) => ((tasksById.get(id)?.length ?? 0) > 1 ? `${name}.${index + 1}` : [])),
      ),
    );
    for (const task of tasks) {
      for (const { value, at } of task.dependsOn.filter(
        (entry) => !tasksById.has(entry.value) && !displaced.has(entry.value),
      )) {
        yield {
          at,
          subject: `${task.name} ${value}`,
          message: `${task.label} depends on ${code(value)}, which is no task of this plan.`,
          hint: `Correct the id, or add the task. The plan has ${list(
            ids
              .slice(0, 12)
              .map(code)
              .concat(ids.length > 12 ? ['others'] : []),
            'and',
            12,
          )}.`,
          atMost: /\d/.test(value) ? undefined : 'minor',
        };
      }
    }
  },
};
