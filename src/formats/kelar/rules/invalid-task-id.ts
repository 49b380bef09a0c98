import { code } from '../../../core/phrases.js';
import type { KelarRule } from '../model.js';
import { mention } from '../plan/tasks.js';
import { spoiled } from './examples.js';

export const invalidTaskId: KelarRule = {
  id: 'kelar/invalid-task-id',
  group: 'Structure',
  severity: 'major',
  summary: 'A task id is absent, is used twice or does not fit its wave.',
  reason:
    "Dependencies and the progress log name tasks by id: the wave's number, a dot and a number. Suffixes from KELAR's repair agent, as in `2.1.a`, are fine. An id that two tasks share is a blocker.",
  examples: () => spoiled(['id="2.1"', 'id="1.3"']),
  *check({ tasks, tasksById }) {
    for (const task of tasks) {
      const { id, wave, label, name, openTag: at } = task;
      const first = tasksById.get(id)?.[0] ?? task;
      const hint = `Give it an unused id such as ${code(`${wave.name}.${wave.tasks.length + 1}`)}, and update the tasks that depend on it.`;
      if (id !== '' && first !== task) {
        yield {
          at,
          subject: `${name} duplicate`,
          message: `${label} has the same id as ${mention(first)}.`,
          hint,
          raisedTo: 'blocker',
        };
        continue;
      }
      // Where the wave's own number is wrong, an id that fits its place is right.
      const prefix = /^(\d+)\.\d+(?:[.-]?[a-z][\w.-]*|\.\d+)?$/i.exec(id)?.[1];
      if (prefix === wave.name || prefix === String(wave.turn)) continue;
      yield {
        at,
        subject: name,
        message: `${label} has ${id === '' ? 'no id' : `an id that does not fit wave ${wave.name}`}.`,
        hint,
      };
    }
  },
};
