import type { Located, Span } from '../../../core/source.js';

/**
 * One statement of a plan, however it is marked up: a heading, a list item, a line or a table row.
 * What belongs to it hangs below it, so the same field reads alike in every style.
 */
export interface Entry {
  readonly kind: 'heading' | 'item' | 'line' | 'row' | 'code';
  /** On one line, without inline markup. Cells are joined by " | ". */
  readonly text: string;
  readonly at: Span;
  readonly children: Entry[];
}

/** The entries and everything below them, in the order of the file. */
export function flatten(entries: readonly Entry[]): Entry[] {
  const all: Entry[] = [];
  const visit = (entry: Entry): void => {
    all.push(entry);
    entry.children.forEach(visit);
  };
  entries.forEach(visit);
  return all;
}

/** One line for each entry and for everything below it. */
export const textIn = (entries: readonly Entry[]): string =>
  flatten(entries)
    .map(({ text }) => text)
    .join('\n');

export const withoutLeadingMarks = (text: string): string => text.replace(/^[\s:|.,;=→—–-]+/, '');

/** What follows a label in an entry, with what hangs below it. Undefined if the entry lacks the label. */
export function valueAfter(label: RegExp, entry: Entry): string | undefined {
  const match = label.exec(entry.text);
  if (!match) return undefined;
  const rest = entry.text.slice(match.index + match[0].length);
  return withoutLeadingMarks(`${rest}\n${textIn(entry.children)}`).trim();
}

/** Every value that stands under a label, at any depth. */
export const fieldsIn = (entries: readonly Entry[], label: RegExp): Located[] =>
  flatten(entries).flatMap((entry) => {
    const value = valueAfter(label, entry);
    return value === undefined ? [] : { value, at: entry.at };
  });

/** Text without the remarks in parentheses and quotation marks, where a look-alike of an id may stand. */
export const withoutRemarks = (text: string): string =>
  text.replace(/\([^()]{0,400}\)|"[^"\n]{0,200}"|“[^”\n]{0,200}”/g, ' ');

export const clausesOf = (text: string): string[] => text.split(/[;\n]|\.(?= |$)/);
