import { insertLinesAfter, replace, type TextEdit } from '../../../core/fix.js';
import { lineAround, textOf, type Span } from '../../../core/source.js';
import { scalarOf, type YamlField } from '../../../text/yaml.js';
import type { Plan } from '../model.js';
import { waveOf, type Schedule } from './schedule.js';

/** A YAML scalar for some text, in the quotation marks of its neighbour. */
export function scalarLike(neighbour: Span | undefined, text: string): string {
  const mark = neighbour && textOf(neighbour)[0];
  if (mark === "'") return `'${text.replaceAll("'", "''")}'`;
  return mark === '"' || !/^[\w.][\w./+-]*$/.test(text) ? JSON.stringify(text) : text;
}

export const setScalar = (at: Span, text: string): TextEdit => replace(at, scalarLike(at, text));

const bulletOf = (item: Span): string | undefined => /^[ \t]*-[ \t]+/.exec(textOf(lineAround(item)))?.[0];

/** Adds entries to a list in its own style, in place of a "none". Undefined if the field is not something that entries can join. */
export function appendToList({ key, value }: YamlField, entries: readonly string[]): TextEdit | undefined {
  const { source } = key;
  const last = value.kind === 'list' ? value.items.at(-1)?.at : value.at;
  const scalars = entries.map((entry) => scalarLike(last, entry));
  const [only, more] = value.kind === 'list' ? value.items : [value];
  if (only && !more && /^(?:none|nothing|n\/a)$/i.test(scalarOf(only) ?? '')) {
    const bullet = value.kind === 'list' && !textOf(value.at).startsWith('[') && bulletOf(only.at);
    return bullet
      ? replace(only.at, scalars.join(source.eol + bullet))
      : replace(value.at, `[${scalars.join(', ')}]`);
  }
  if (value.kind === 'list' && last) {
    if (textOf(value.at).startsWith('[')) return replace(source.span(last.end), `, ${scalars.join(', ')}`);
    const bullet = bulletOf(last);
    return bullet ? insertLinesAfter(last, ...scalars.map((scalar) => bullet + scalar)) : undefined;
  }
  if (value.kind === 'list') return replace(source.span(value.at.start + 1), scalars.join(', '));
  // `a.js, b.js` would become one entry.
  if (value.kind === 'map' || /[\n,]/.test(textOf(value.at))) return undefined;
  if (textOf(value.at) === '') {
    return replace(source.span(source.text.indexOf(':', key.end) + 1), ` [${scalars.join(', ')}]`);
  }
  const kept = value.value === '' ? [] : [scalarLike(value.at, value.value)];
  return replace(value.at, `[${[...kept, ...scalars].join(', ')}]`);
}

/** Moves a plan to a later wave, and with it the pending plans that would then no longer come after it. */
export function postpone(plan: Plan, wave: number, { intended }: Schedule): TextEdit[] {
  const moved = new Map([[plan, wave]]);
  for (const other of intended.dependentsOf(plan)) {
    const earliest = Math.max(
      ...intended.dependenciesOf(other).map((dependency) => (moved.get(dependency) ?? -1) + 1),
    );
    if (!other.executed && earliest > (waveOf(other) ?? Infinity)) moved.set(other, earliest);
  }
  return [...moved].flatMap(([{ document }, to]) =>
    document.wave ? setScalar(document.wave.at, String(to)) : [],
  );
}
