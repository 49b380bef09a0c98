import type { KelarRule } from '../model.js';
import { dependenciesOutOfOrder, mention } from '../plan/tasks.js';
import { project, withTask } from './examples.js';

export const parallelDependency: KelarRule = {
  id: 'kelar/parallel-dependency',
  group: 'Dependencies',
  severity: 'blocker',
  summary: 'A task depends on another of its own parallel wave.',
  reason:
    'The two start together, so the result depends on which is faster. In the first wave, `kelar/wave-order` reports this.',
  examples: () => ({
    bad: project([
      withTask(
        'Test the refund route',
        'test/refund.test.ts',
        'Assert that `postRefund` returns 201.',
        '2.1',
      ),
    ]),
    good: project([
      withTask(
        'Test the refund route',
        'test/refund.test.ts',
        'Assert that `postRefund` returns 201.',
        '2.1',
      ),
      ['"Route" parallel="true"', '"Route" parallel="false"'],
    ]),
  }),
  *check(plan) {
    for (const { task, needed, entry } of dependenciesOutOfOrder(plan)) {
      if (task.wave !== needed.wave || !task.wave.parallel || task.wave.turn === 1) continue;
      yield {
        at: entry.at,
        subject: `${task.name} ${needed.name}`,
        message: `${task.label} depends on ${mention(needed)}, but wave ${task.wave.name} runs them in parallel.`,
        hint: 'Move it to a later wave, or set `parallel="false"` and put it after the other.',
      };
    }
  },
};
