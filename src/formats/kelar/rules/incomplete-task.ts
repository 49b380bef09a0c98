import { code } from '../../../core/phrases.js';
import { TASK_TAGS, type KelarRule, type TaskTag } from '../model.js';
import { filled } from '../plan/prose.js';
import { spoiled } from './examples.js';

export const incompleteTask: KelarRule = {
  id: 'kelar/incomplete-task',
  group: 'Structure',
  severity: 'blocker',
  summary: 'A task lacks one of its six elements.',
  reason:
    'Without `<file>` or `<action>` the executor has nowhere to work or nothing to do, which is a blocker. A missing `<title>`, `<verify>`, `<done>` or `<depends_on>` is major. `<depends_on>` may be empty.',
  examples: () => spoiled(['      <file>src/ledger.ts</file>\n', '']),
  *check({ tasks }) {
    for (const task of tasks) {
      for (const tag of TASK_TAGS) {
        const field = task.fields[tag];
        const name = code(`<${tag}>`);
        const isProse = tag === 'file' && !!filled(field) && task.files.length === 0;
        if (tag === 'file' && task.files.length > 0) continue;
        if (field && (field.value !== '' || tag === 'depends_on') && !isProse) continue;
        const lack = isProse ? `names no path in ${name}` : `has ${field ? 'an empty' : 'no'} ${name}`;
        yield {
          at: field?.openTag ?? task.openTag,
          subject: `${task.name} ${tag}`,
          message: `${task.label} ${lack}.`,
          hint: HINTS[tag],
          atMost: (tag === 'file' && !isProse) || tag === 'action' ? undefined : 'major',
        };
      }
    }
  },
};

const HINTS: Readonly<Record<TaskTag, string>> = {
  title: 'Give it a short name.',
  file: 'Name the file that it writes in `<file>`.',
  action: 'Say in `<action>` what to change, and how the result behaves.',
  verify: 'Add the command that proves it works.',
  done: 'Say what can be observed once it is finished.',
  depends_on: 'List the ids of the tasks that it needs, or add the element empty.',
};
