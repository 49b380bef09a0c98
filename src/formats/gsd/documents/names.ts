const FILLER = new Set(['and', 'the', 'for', 'with', 'of', 'to', 'in', 'a', 'an', 'phase', 'inserted']);

/** The first letters of each word, so that "auth" meets "authentication". */
const stemsOf = (name: string): Set<string> =>
  new Set(
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.filter((word) => !FILLER.has(word))
      .map((word) => word.slice(0, 4)),
  );

/** From 0 to 1: how much of the shorter name the other one holds. Slugs and titles compare alike. */
export function likeness(a: string, b: string): number {
  const [ours, theirs] = [stemsOf(a), stemsOf(b)];
  const shared = [...ours].filter((stem) => theirs.has(stem)).length;
  return shared === 0 ? 0 : shared / Math.min(ours.size, theirs.size);
}

/** Whether two names may be those of one phase. An empty name fits any. */
export const areAlike = (a: string, b: string): boolean => a === '' || b === '' || likeness(a, b) >= 0.5;
