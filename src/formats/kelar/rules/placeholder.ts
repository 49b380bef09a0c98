import { uniqueBy } from '../../../core/collections.js';
import { code, quote } from '../../../core/phrases.js';
import type { KelarRule } from '../model.js';
import { placeholderOf } from '../plan/prose.js';
import { FIRST_ACTION, spoiled } from './examples.js';

export const placeholder: KelarRule = {
  id: 'kelar/placeholder',
  group: 'Structure',
  severity: 'major',
  summary: 'Text from the plan generator was left in.',
  reason:
    "A generated skeleton passes KELAR's own validation while it still says `[TODO: …]` or names `src/routes/[feature].ts`. Each task is reported once. Route paths such as `[id].ts` are fine.",
  examples: () => spoiled([FIRST_ACTION, '[TODO: describe the change]']),
  *check({ fields, tasks }) {
    let next = 0;
    const found = fields.flatMap((field) => {
      while ((tasks[next]?.end ?? Infinity) < field.openTag.start) next++;
      const task = tasks[next];
      const text = placeholderOf(field);
      return text
        ? { text, tag: field.tag, task: task && task.openTag.start < field.openTag.start ? task : undefined }
        : [];
    });
    for (const { text, tag, task } of uniqueBy(found, (one) => one.task ?? one.tag)) {
      yield {
        at: text.at,
        subject: task?.name ?? tag,
        message: `${task?.label ?? 'The plan'} still has the placeholder ${quote(text.value)} in ${code(`<${tag}>`)}.`,
        hint: 'Replace each placeholder with the real content.',
      };
    }
  },
};
