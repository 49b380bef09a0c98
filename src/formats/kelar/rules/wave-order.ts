import type { KelarRule } from '../model.js';
import { dependenciesOutOfOrder, mention, runsBefore } from '../plan/tasks.js';
import { spoiled } from './examples.js';

export const waveOrder: KelarRule = {
  id: 'kelar/wave-order',
  group: 'Dependencies',
  severity: 'blocker',
  summary: 'A task of the first wave has a dependency, or a task depends on one that runs after it.',
  reason:
    'Waves run in order, and so do the tasks of a wave that is not parallel. KELAR does not reorder them to suit `<depends_on>`, and it keeps the first wave for work that needs nothing.',
  examples: () => spoiled(['<depends_on></depends_on>', '<depends_on>2.1</depends_on>'], ['1.1, 1.2', '1.2']),
  *check(plan) {
    for (const { task, needed, entry } of dependenciesOutOfOrder(plan)) {
      const isLater = runsBefore(task, needed);
      if (!isLater && task.wave.turn > 1) continue;
      yield {
        at: entry.at,
        subject: `${task.name} ${needed.name}`,
        message: isLater
          ? `${task.label} depends on ${mention(needed)}, which runs after it.`
          : `${task.label} is in the first wave, but depends on ${mention(needed)}.`,
        hint: `Move it to a wave after wave ${needed.wave.name}, or remove the dependency.`,
      };
    }
  },
};
