import { count } from '../../../core/phrases.js';
import type { KelarRule } from '../model.js';
import { spoiled } from './examples.js';

export const tooManyFiles: KelarRule<'max'> = {
  id: 'kelar/too-many-files',
  group: 'File scope',
  severity: 'minor',
  summary: 'A task writes more than two files.',
  reason:
    'A KELAR task is one small change with one check. Files count whether commas, lines or repeated `<file>` tags separate them.',
  options: { max: { default: 2, about: 'The most files that a task may write.' } },
  examples: () => spoiled(['<file>src/ledger.ts', '<file>src/ledger.ts, src/balance.ts, src/audit.ts']),
  *check({ tasks }, { options: { max } }) {
    for (const { files, label, name } of tasks) {
      const extra = files[max];
      if (!extra) continue;
      yield {
        at: extra.at,
        subject: name,
        message: `${label} writes ${count(files.length, 'file')}, and the limit is ${max}.`,
        hint: 'Split it into tasks of one or two files.',
      };
    }
  },
};
