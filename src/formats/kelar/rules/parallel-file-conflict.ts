import { code } from '../../../core/phrases.js';
import type { KelarRule } from '../model.js';
import { fileClashes, mention } from '../plan/tasks.js';
import { spoiled } from './examples.js';

export const parallelFileConflict: KelarRule = {
  id: 'kelar/parallel-file-conflict',
  group: 'Dependencies',
  severity: 'major',
  summary: 'Two tasks of a parallel wave write the same file.',
  reason: "Two agents edit the file at once, and one can overwrite the other's work.",
  examples: () => spoiled(['<file>src/receipt.ts', '<file>src/ledger.ts']),
  *check(plan, { files }) {
    for (const { first, second } of fileClashes(plan)) {
      if (files.hasDirectory(second.path)) continue;
      yield {
        at: second.at,
        subject: [second.path, ...[first.task.name, second.task.name].sort()].join(' '),
        message: `${second.task.label} writes ${code(second.value)}, and so does ${mention(first.task)}, in parallel.`,
        hint: 'Merge the two, move one to a later wave, or set `parallel="false"`.',
      };
    }
  },
};
