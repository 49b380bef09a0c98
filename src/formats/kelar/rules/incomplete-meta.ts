import { replace, safeFix, type TextEdit } from '../../../core/fix.js';
import { code, count } from '../../../core/phrases.js';
import { lineAround, textOf } from '../../../core/source.js';
import type { Field, KelarRule } from '../model.js';
import { spoiled } from './examples.js';

export const incompleteMeta: KelarRule = {
  id: 'kelar/incomplete-meta',
  group: 'Structure',
  severity: 'major',
  summary: '`<meta>` lacks the feature, the goal or the wave count, or the count is wrong.',
  reason:
    'The goal is what the tasks are judged against, and a count that differs from the waves suggests that one was lost.',
  repair: { safety: 'safe', summary: 'Sets `<wave_count>` to the number of waves.' },
  examples: () => spoiled(['<wave_count>2', '<wave_count>3']),
  *check({ opening, metaTag, feature, goal, waveCount, waves }) {
    if (!opening) return;
    if (!metaTag) {
      yield {
        at: opening,
        subject: 'meta',
        message: 'The plan has no `<meta>`.',
        hint: 'Add one with `<feature>`, `<goal>` and `<wave_count>`.',
      };
      return;
    }
    for (const [tag, field, content] of [
      ['feature', feature, "the feature's name"],
      ['goal', goal, 'what will be true once the plan is done'],
    ] as const) {
      if (field?.value) continue;
      yield {
        at: field?.openTag ?? metaTag,
        subject: tag,
        message: `${code('<meta>')} has ${field ? 'an empty' : 'no'} ${code(`<${tag}>`)}.`,
        hint: `Give ${content}.`,
      };
    }
    const actual = String(waves.length);
    if (waveCount && parseInt(waveCount.value, 10) === waves.length) return;
    const edit = countEdit(actual, waveCount, goal ?? feature);
    yield {
      at: waveCount?.value ? waveCount.at : (waveCount?.openTag ?? metaTag),
      subject: 'wave_count',
      message: waveCount?.value
        ? `${code('<wave_count>')} says ${code(waveCount.value)}, but the plan has ${count(waves.length, 'wave')}.`
        : '`<meta>` gives no `<wave_count>`.',
      hint: `Set it to ${actual}.`,
      fix: edit && safeFix(`Set ${code('<wave_count>')} to ${actual}`, edit),
    };
  },
};

/** Corrects the count, or adds it on a line of its own before a neighbouring field. Words in its place are left alone. */
function countEdit(
  actual: string,
  waveCount: Field | undefined,
  neighbour: Field | undefined,
): TextEdit | undefined {
  const element = `<wave_count>${actual}</wave_count>`;
  if (waveCount && textOf(waveCount.openTag).endsWith('/>')) return replace(waveCount.openTag, element);
  if (waveCount) return /^\d*$/.test(waveCount.value) ? replace(waveCount.at, actual) : undefined;
  if (!neighbour) return undefined;
  const { source, start } = neighbour.openTag;
  const indent = source.text.slice(lineAround(neighbour.openTag).start, start);
  return replace(source.span(start), indent.trim() === '' ? element + source.eol + indent : element);
}
