import { code, quote } from '../../../core/phrases.js';
import type { Span } from '../../../core/source.js';
import type { KelarRule } from '../model.js';
import { findIn } from '../plan/fields.js';
import { spoiled } from './examples.js';

export const unescapedText: KelarRule = {
  id: 'kelar/unescaped-text',
  group: 'Structure',
  severity: { recommended: 'off', strict: 'blocker' },
  summary: 'The plan is not well-formed XML, usually because of a raw `<` or `&` in a field.',
  reason:
    'The checklist asks for valid XML. But KELAR itself reads plans as text and writes `Promise<User>` and `&&` into them, so this is on only under `strict`. There is no automatic fix, since KELAR would hand an entity to the executor as it stands.',
  examples: () => spoiled(['npm test -- ledger', 'npm run build && npm test -- ledger']),
  *check({ source, opening, fields, tasks, checkXml }) {
    if (!opening || !checkXml) return;
    const owners = new Map(
      tasks.flatMap((task) => Object.values(task.fields).map((field) => [field.openTag.start, task])),
    );
    const raw = fields.filter(
      ({ value, openTag, at }) => /[<&]/.test(value) && checkXml(`<f>${withMarks(openTag, at)}</f>`),
    );
    for (const field of raw) {
      const task = owners.get(field.openTag.start);
      const character = findIn(field, /<|&(?!#?\w{1,20};)/) ?? field;
      yield {
        at: character.at,
        subject: `${task?.name ?? ''} ${field.tag}`,
        message: `${task?.label ?? 'The plan'} has a raw ${code(character.value.charAt(0))} in ${code(`<${field.tag}>`)}, which XML does not allow.`,
        hint: 'Reword it, or wrap the text in `<![CDATA[ ]]>`.',
      };
    }
    const fault = raw.length === 0 && checkXml(source.text);
    if (!fault) return;
    yield {
      at: source.line(fault.line),
      subject: 'document',
      message: `The plan is not well-formed XML: ${quote(fault.reason, 120)}.`,
      hint: 'Correct the markup on this line.',
    };
  },
};

/** A field's text with the CDATA marks around it, which its own span leaves out. */
function withMarks({ end }: Span, at: Span): string {
  const closing = /^\s*\]\]>/.exec(at.source.text.slice(at.end, at.end + 200))?.[0] ?? '';
  return at.source.text.slice(end, at.end) + closing;
}
