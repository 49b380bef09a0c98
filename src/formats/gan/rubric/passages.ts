import type { Located } from '../../../core/source.js';
import type { Entry } from '../plan/entry.js';

/** A stretch of the Rubric section, cut where it turns to another file. */
export interface Passage extends Located {
  /** The stem of the file that it speaks of, if the plan has named one on this line or above it. */
  readonly about: string | undefined;
}

/**
 * Cuts entries at each mention of a file.
 * What hangs below an entry speaks of the one file that the entry names.
 */
export function passagesIn(
  entries: readonly Entry[],
  stems: readonly string[],
  inherited?: string,
): Passage[] {
  const names = stems.map((stem) => stem.replace(/\W/g, '\\$&')).toSorted((a, b) => b.length - a.length);
  const mention = new RegExp(String.raw`(?<![\w-])(?:${names.join('|') || '(?!)'})(?![\w-])`, 'gi');
  return entries.flatMap(({ text, at, children }) => {
    const passages: Passage[] = [];
    const named = new Set<string>();
    let [start, about] = [0, inherited];
    for (const { 0: name, index } of text.matchAll(mention)) {
      named.add(name.toLowerCase());
      if (name.toLowerCase() === about) continue;
      passages.push({ value: text.slice(start, index), at, about });
      [start, about] = [index, name.toLowerCase()];
    }
    passages.push({ value: text.slice(start), at, about });
    return [...passages, ...passagesIn(children, stems, named.size > 1 ? undefined : about)];
  });
}
