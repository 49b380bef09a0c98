import type { Located } from '../../../core/source.js';
import type { KelarRule, Task } from '../model.js';
import { isDatabaseSchema } from '../plan/kinds.js';
import { spoiled, withTask } from './examples.js';

export const lateSchemaChange: KelarRule = {
  id: 'kelar/late-schema-change',
  group: 'Risk',
  severity: 'minor',
  summary: 'A migration or database schema is changed after the first wave.',
  reason:
    'Earlier tasks are written and checked against the old schema. A migration that follows a schema change of the first wave, and depends on it, is fine.',
  examples: () =>
    spoiled(
      withTask(
        'Add the refunds table',
        'migrations/004_refunds.sql',
        'Create the table `refunds` with `order_id` and `cents`.',
      ),
    ),
  *check({ tasks, graph }) {
    const schemaOf = ({ files }: Task): Located | undefined =>
      files.find(({ value }) => isDatabaseSchema(value));
    for (const task of tasks) {
      const file = schemaOf(task);
      if (!file || task.wave.turn === 1) continue;
      if (graph.dependenciesOf(task).some((needed) => needed.wave.turn === 1 && schemaOf(needed))) continue;
      yield {
        at: file.at,
        subject: task.name,
        message: `${task.label} changes the database schema in wave ${task.wave.name}.`,
        hint: 'Move it to the first wave, so that the other tasks build on the new schema.',
      };
    }
  },
};
