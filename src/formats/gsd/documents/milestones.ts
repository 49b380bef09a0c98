import type { PhaseId } from '../layout/phase-id.js';
import { PHASE_WORD } from './phase-mention.js';

/** Whole phase numbers, both ends included. Phases inserted after one of them belong to it. */
export interface PhaseRange {
  readonly first: number;
  readonly last: number;
}

export const covers = (ranges: readonly PhaseRange[], id: PhaseId): boolean =>
  id.milestone === undefined && ranges.some(({ first, last }) => first <= id.whole && id.whole <= last);

/** "v1.0" and "v1.0.0" are one milestone. */
export const versionIn = (text: string): string | undefined =>
  /\bv\d{1,4}(?:\.\d{1,4}){0,3}\b/i
    .exec(text)?.[0]
    .toLowerCase()
    .replace(/^(v\d+\.\d+)\.0$/, '$1');

export const saysShipped = (text: string): boolean =>
  // "Feature Complete" is a name, and "2/4 complete" is progress.
  /[✅✓✔]|\[x\]|\b(?:shipped|archived)\b|[-–—([:*|#>,] ?(?:completed?|released|closed|done)\b(?! (?!on|mile|phases)[a-z])/i.test(
    text,
  ) && !/🚧|📋|\[ \]|in.progress|\((?:active|current|planned)/i.test(text);

const NUMBER = String.raw`(\d{1,6})(?:[a-z]|(?:\.\d{1,4}){1,9})?`;
const RANGE = String.raw`${NUMBER}(?: ?(?:[-–—]{1,2}|to|through|\.\.|→) ?${NUMBER})?`;
const RANGES = new RegExp(
  String.raw`${PHASE_WORD}s?(?: completed)?[:* ]{1,5}((?:${RANGE}(?![\d.]*\d| (?:phase|plan|task|req))(?:, | and | [+&] |,)?){1,30})`,
  'giu',
);

/** The ranges in "Phases 1-4, 6 and 8–9". */
export const rangesIn = (text: string): PhaseRange[] =>
  [...text.matchAll(RANGES)].flatMap(([, written = '']) =>
    Array.from(written.matchAll(new RegExp(RANGE, 'gi')), ([, first, last = first]) => ({
      first: Number(first),
      last: Number(last),
    })),
  );
