import type { Facts, Needs } from '../../../../core/rule.js';
import type { Note } from '../../documents/notes.js';

const DAY = 24 * 60 * 60 * 1000;

export const datesOf = (notes: readonly Note[]): Needs => ({
  lastChanged: notes.filter((note) => !note.updated).map((note) => note.source.path),
});

/** In whole days, by the note's own date or else its last commit. Undefined if neither is known. */
export function ageOf(note: Note, { facts, now }: { facts: Facts; now: Date }): number | undefined {
  const date = note.updated?.value ?? facts.lastChanged?.get(note.source.path);
  return date && Math.max(Math.floor((now.getTime() - date.getTime()) / DAY), 0);
}
