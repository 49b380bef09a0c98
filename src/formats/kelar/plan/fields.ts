import { textOf, type Located } from '../../../core/source.js';
import { readPathList } from '../../../text/path-list.js';
import type { Element } from '../../../text/tags.js';
import type { Field } from '../model.js';

export const blank = (text: string): string => ' '.repeat(text.length);

export function fieldOf({ name, openTag, content }: Element): Field {
  const text = textOf(content).replace(/<!\[CDATA\[|\]\]>|<!--[^<>]{0,2000}-->/g, blank);
  const value = text.trim();
  const start = value === '' ? content.start : content.end - text.trimStart().length;
  return { tag: name, openTag, value, at: content.source.span(start, start + value.length) };
}

/** A part of a field's text, by its offset into the value. */
export const partOf = ({ at }: Located, index: number, value: string): Located => ({
  value,
  at: at.source.span(at.start + index, at.start + index + value.length),
});

/** The first match in a field, with its place. */
export function findIn(field: Located, pattern: RegExp): Located | undefined {
  const match = pattern.exec(field.value);
  return match ? partOf(field, match.index, match[0]) : undefined;
}

/** A word that says that there is nothing to list. */
export const saysNothing = (text: string): boolean =>
  /^(?:none|nothing|null|nil|no|n\/?a|empty|[-–—[\]() ]*)\.?$/i.test(text);

export function filesOf(field: Field): Located[] {
  // A path inside a comment is blank in the field's value.
  const listed = readPathList(field.at).filter(({ value, at }) =>
    field.value.startsWith(value, at.start - field.at.start),
  );
  // A lone word is a path even without a directory or an extension: `gradlew`, `migrations`.
  return listed.length === 0 && /^[\w.-]+$/.test(field.value) && !saysNothing(field.value) ? [field] : listed;
}

/** The ids in `<depends_on>`. Words around them, as in "Task 1.1 (types) and 1.2", are remarks. */
export function dependenciesOf(field: Field, isKnown: (id: string) => boolean): Located[] {
  if (saysNothing(field.value) || /^[([]?(?:none|n\/a)\b/i.test(field.value)) return [];
  const text = field.value.replace(/(?<=\w ?)\([^()]{0,200}\)|<\/?\w{1,20}>/g, blank);
  const words = [...text.matchAll(/\w+(?:[.-]\w+)*/g)];
  const isBareList = !/\w\s+\w/.test(text);
  return words.flatMap(({ 0: word, index }) => {
    if (isKnown(word)) return partOf(field, index, word);
    const ids = [...word.matchAll(/(?<![\d.])\d+(?:\.\w+)+/g)];
    if (ids.length === 0) return isBareList ? partOf(field, index, word) : [];
    return ids.map((id) => partOf(field, index + id.index, id[0]));
  });
}
