import type { Facts, Needs } from '../../../../core/rule.js';
import type { Note } from '../../documents/notes.js';

const DAY = 24 * 60 * 60 * 1000;

export const datesOf = (notes: readonly Note[]): Needs => ({
  lastChanged: notes.filter((note) => !note.updated).map((note) => note.source.path),
});

/** In days, which are whole where the date has no time. It goes by the note's own date or else its last commit. Undefined if neither is known. */
export function ageOf(note: Note, { facts, now }: { facts: Facts; now: Date }): number | undefined {
  const date = note.updated?.value ?? facts.lastChanged?.get(note.source.path);
  if (!date) return undefined;
  const days = Math.max((now.getTime() - date.getTime()) / DAY, 0);
  return date.getTime() % DAY === 0 ? Math.floor(days) : days;
}
