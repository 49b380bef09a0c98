import { nameOf } from '../../../core/paths.js';
import { code } from '../../../core/phrases.js';
import type { KelarRule } from '../model.js';
import { spoiled } from './examples.js';

export const malformed: KelarRule = {
  id: 'kelar/malformed',
  group: 'Structure',
  severity: 'blocker',
  summary:
    'The plan cannot be read: a structural tag is unclosed or misnested, or there is no `<kelar_plan>` with a task in it.',
  reason:
    'KELAR finds tasks by their tags, so it would run the wrong text or none. This is the only finding that such a plan gets, and it points at the place where reading failed. Merge conflict markers, NUL bytes and symbolic links count too. Raw `<` and `&` inside a field do not.',
  examples: () => spoiled(['new balance.</action>', 'new balance.']),
  *check({ failure, source }) {
    if (!failure) return;
    const { at, problem, hint } = failure;
    yield {
      at,
      subject: 'structure',
      message: `${code(nameOf(source.path))} ${problem}, so nothing else in it was checked.`,
      hint,
    };
  },
};
