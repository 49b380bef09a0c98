import { count, list } from '../../core/phrases.js';

/** What is kept longest when a report must be cut. */
export const RANK = {
  blocker: 0,
  notices: 1,
  major: 2,
  minor: 3,
  info: 3,
  changes: 4,
  unchecked: 5,
  sections: 6,
  prompt: 7,
  lesser: 8,
  foldedSections: 9,
  background: 10,
};

/** One stretch of a report, made of items that can be left out from the end. */
export interface Part {
  /** The lower, the longer it is kept. */
  readonly rank: number;
  readonly items: readonly string[];
  /** What an item is, for saying how many were left out. */
  readonly noun: string;
  readonly opening?: string;
  readonly closing?: string;
}

const bytesOf = (text = ''): number => Buffer.byteLength(text) + 1;

/** Renders the parts in their order, leaving out the least important items until the rest fits. */
export function fitParts(parts: readonly Part[], maxBytes: number): { text: string; leftOut: string } {
  const kept = new Map<Part, number>();
  const omitted = new Map<string, number>();
  let room = maxBytes;
  for (const part of parts.toSorted((a, b) => a.rank - b.rank)) {
    if (part.items.length === 0) continue;
    room -= bytesOf(part.opening) + bytesOf(part.closing) + 1;
    const fitting = part.items.filter((item) => (room -= bytesOf(item)) >= 0).length;
    kept.set(part, fitting);
    if (fitting < part.items.length)
      omitted.set(part.noun, (omitted.get(part.noun) ?? 0) + part.items.length - fitting);
  }
  const text = parts
    .filter((part) => kept.get(part))
    .map((part) =>
      [part.opening ?? [], part.items.slice(0, kept.get(part)), part.closing ?? []].flat().join('\n'),
    )
    .join('\n\n');
  const amounts = [...omitted].map(([noun, amount]) => count(amount, noun));
  return { text, leftOut: list(amounts, 'and', amounts.length) };
}

/** The summary is HTML, so it must hold no text from a plan that is not escaped. */
export const folded = (
  summary: string,
  opening?: string,
  closing?: string,
): Pick<Part, 'opening' | 'closing'> => ({
  opening: [`<details><summary>${summary}</summary>\n`, ...(opening ? [opening] : [])].join('\n'),
  closing: [...(closing ? [closing] : []), '\n</details>'].join('\n'),
});
