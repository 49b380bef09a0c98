/** `AUTH-01`, `R1`, `FR-2.1`, `D4-01`, `D-INFRA-01` and `D-gate-04b`. */
export const ID = String.raw`[A-Z][A-Z\d]{0,19}(?:(?:[-_][A-Za-z][A-Za-z\d]{0,19}){0,4}[-_][A-Z]?\d{1,4}|(?<=\d))(?:\.\d{1,3}){0,3}[a-z]?(?![A-Za-z\d])`;

/** Equal for all spellings of one id: no padding, upper case. */
export const idKey = (id: string): string => id.toUpperCase().replace(/(?<!\d)0+(?=\d)/g, '');

/** The id less its last number: `AUTH-`. */
export const familyOf = (id: string): string => id.replace(/\d{1,4}[a-z]?$/, '');

/** An id, a range such as `AUTH-01..04` or a series such as `D-01/02`, with the ids that it stands for. */
export interface IdGroup {
  readonly ids: readonly string[];
  readonly start: number;
  readonly end: number;
}

const LONGEST_RANGE = 100;
/** Ranges multiply, so a text is read only this far. */
const MOST_IDS = 20_000;
const TO = String.raw`[*\x60]{0,2}(?:[-–]| ?(?:\.{2,3}|…|~|→) ?| (?:through|thru|to|[-–]) )[*\x60]{0,2}`;
const RANGE_END = new RegExp(String.raw`^${TO}(${ID}|\d{1,4}\b)`);

export function idGroupsIn(text: string): IdGroup[] {
  const groups: IdGroup[] = [];
  let total = 0;
  for (const { 0: id, index: start } of text.matchAll(new RegExp(String.raw`(?<![A-Za-z\d])${ID}`, 'g'))) {
    if (start < (groups.at(-1)?.end ?? 0)) continue;
    const end = start + id.length;
    const { others, length } = continuationOf(id, text.slice(end, end + 80));
    groups.push({ ids: [id, ...others], start, end: end + length });
    total += others.length + 1;
    if (total > MOST_IDS) break;
  }
  return groups;
}

/** The further ids that the text after an id stands for, and how much of that text they take. */
function continuationOf(id: string, rest: string): { others: string[]; length: number } {
  const family = familyOf(id);
  const first = id.slice(family.length);
  const series = /^(?:\/\d{1,4}\b)+/.exec(rest)?.[0];
  if (series)
    return {
      others: series
        .split('/')
        .slice(1)
        .map((number) => family + number),
      length: series.length,
    };

  const [range = '', last = ''] = RANGE_END.exec(rest) ?? [];
  const steps = Number(last.startsWith(family) ? last.slice(family.length) : last) - Number(first);
  if (!range || !(steps > 0 && steps <= LONGEST_RANGE)) return { others: [], length: 0 };
  const numbered = (step: number): string => String(Number(first) + step).padStart(first.length, '0');
  return {
    others: Array.from({ length: steps }, (_, step) => family + numbered(step + 1)),
    length: range.length,
  };
}

/** The keys of every id that a text names, ranges included. */
export const idKeysIn = (text: string): Set<string> =>
  new Set(idGroupsIn(text).flatMap(({ ids }) => ids.map(idKey)));
