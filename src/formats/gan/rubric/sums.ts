import type { Located, Span } from '../../../core/source.js';

/** What a plan says that N is, and how it got there if it says so. */
export interface Sum {
  readonly result: number;
  readonly terms?: { readonly rows: number; readonly notApplicable: number; readonly extras: number };
  readonly at: Span;
}

const term = String.raw`(\d{1,4})(?:[ \p{L}/]|(?<=\p{L})-(?=\p{L})){0,40}?`;
const EQUATION = new RegExp(
  String.raw`(?<![\w.%]|[+−×*] ?|[\d)] ?[–-] ?|(?:^|[:=]) ?[–-] ?)${term}(?:(?:[−–—]|--?) ?${term})?(?:\+ ?${term})?(?:=|→|->) ?(?:N ?= ?)?(\d{1,4})(?![\w%]|\.\d| ?[+−×*] ?\d| ?[–-] ?\d)`,
  'gu',
);
const STATED =
  /(?<![\w/×*] ?|\/)N(?:\([\w-]+\))? ?[=:|] ?(\d{1,4})(?=(?:[.,;:)]?$|[.,;)] | ?\(| [—|→]))|(?:→|, so|\.md:?) N ?= ?(\d{1,4})(?=[.,;)]?$|[.,;] | \()/g;

/** The sums in a passage, written out ("21 − 1 + 1 = 21") or only stated ("N = 20"). */
export function sumsIn({ value: text, at }: Located): Sum[] {
  const equationsIn = (part: string): Sum[] =>
    [...part.matchAll(EQUATION)].flatMap(([, rows, notApplicable, extras, result]) =>
      notApplicable === undefined && (extras === undefined || !/\bN ?[=:]/.test(text))
        ? []
        : {
            result: Number(result),
            terms: {
              rows: Number(rows),
              notApplicable: Number(notApplicable ?? 0),
              extras: Number(extras ?? 0),
            },
            at,
          },
    );
  const outsideRemarks = equationsIn(text.replace(/ ?\([^()]{0,400}\)/g, ''));
  const equations = outsideRemarks.length > 0 ? outsideRemarks : equationsIn(text);
  // A sum in steps has no one equation to check.
  const isInSteps =
    equations.some(({ terms }) => terms?.extras === 0) &&
    /= ?\d+[^=]{0,40}(?:\+|plus)[^=]{0,40}= ?\d/.test(text.replace(/\bN ?= ?/g, ''));
  if (equations.length > 0) return isInSteps ? [] : equations;
  return [...text.matchAll(STATED)].map(([, first, second]) => ({ result: Number(first ?? second), at }));
}

export const UNKNOWN_N =
  /(?:^|[:;.] )N(?: \([\w.-]+\))? ?[:=|] ?(?:[\w.-]+:? )?(?:UNKNOWN|[Uu]nknown(?! rows?))\b(?! rows?)/;
