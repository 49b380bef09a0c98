import { code } from '../../../core/phrases.js';
import { textOf } from '../../../core/source.js';
import type { KelarRule } from '../model.js';
import { spoiled } from './examples.js';

export const invisibleTask: KelarRule = {
  id: 'kelar/invisible-task',
  group: 'Structure',
  severity: 'major',
  summary: "A task or wave tag is legal XML, but KELAR's reader does not see it.",
  reason:
    'KELAR matches `<task id="…">` letter for letter, and needs `number="…"` first on a wave. With single quotes, capitals or a further attribute, the work is skipped without a word.',
  examples: () => spoiled(['<task id="1.2">', '<task id="1.2" type="auto">']),
  *check({ waves, tasks }) {
    for (const { written, openTag, name, title } of waves) {
      if (!written || textOf(openTag).startsWith(`<wave number="${written}"`)) continue;
      yield {
        at: openTag,
        subject: `wave ${title}`,
        message: `KELAR's reader does not see wave ${name} or its tasks.`,
        hint: `Start the tag with ${code(`<wave number="${name}"`)}.`,
      };
    }
    for (const { id, openTag, label, name } of tasks) {
      const exact = `<task id="${id}">`;
      if (id === '' || textOf(openTag) === exact) continue;
      yield {
        at: openTag,
        subject: name,
        message: `${label} has a tag that KELAR's reader does not match.`,
        hint: `Write it exactly as ${code(exact)}.`,
      };
    }
  },
};
