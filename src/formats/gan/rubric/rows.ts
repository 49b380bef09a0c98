import type { Located } from '../../../core/source.js';
import { flatten, textIn, withoutLeadingMarks, type Entry } from '../plan/entry.js';
import { NOT_APPLICABLE } from '../plan/wording.js';

/** A row id that a plan writes, or a range of them. */
export interface RowMention {
  readonly namespace: string | undefined;
  readonly first: string;
  readonly last: string;
}

const ID = String.raw`\d{1,3}\.\d{1,3}[a-z]?`;
const NAMESPACE = String.raw`[a-z][\w-]{0,60}(?:\.md)?:`;
const MENTION = String.raw`(?<![\w.§-])(${NAMESPACE})?(${ID})(?: ?(?:[–…-]|\.{2,3}|to|through) ?(?:${NAMESPACE})?(${ID}))?(?![\w%]|[.:]\d)`;
const RUN = String.raw`(?:${MENTION}(?:, and |, ?| and | & )?){1,300}`;

export const rowMentionsIn = (text: string): RowMention[] =>
  [...text.matchAll(new RegExp(MENTION, 'gi'))].map(([, namespace, first = '', last = first]) => ({
    namespace: namespace?.replace(/(?:\.md)?:$/i, '').toLowerCase(),
    first,
    last,
  }));

/** The lists of ids with nothing but commas between them. */
export const rowListsIn = (text: string): RowMention[][] =>
  [...text.matchAll(new RegExp(RUN, 'gi'))].map(([run]) => rowMentionsIn(run));

/** The rows of one rubric that the mentions name. One without a namespace may be of any rubric. */
export function rowsNamed(
  mentions: readonly RowMention[],
  stem: string,
  rows: readonly string[],
): Set<string> {
  const places = new Map(rows.map((row, index) => [row, index]));
  const named = new Set<string>();
  for (const { namespace = stem, first, last } of mentions) {
    const start = places.get(first);
    if (start === undefined || !stem.startsWith(namespace.slice(0, 2))) continue;
    for (const row of rows.slice(start, (places.get(last) ?? start) + 1)) named.add(row);
  }
  return named;
}

/** The contract's own label names every kind of row, and says nothing of any. */
export const withoutLabel = (text: string): string =>
  text.replace(/^source rows ?\/[^:|]{0,80}(?:[:|]|$)/i, '');

/** Rows that a plan clearly marks N/A, with the reason that it gives. */
export interface Exemption extends Located {
  readonly rows: readonly RowMention[];
}

const MARK_THEN_ROWS = String.raw`(?<!\b(?:no|not|never) )${NOT_APPLICABLE}(?: (?:rows?|ids?|reasons?|and reasons))*(?: \(\d\))?[ :—–-]{1,3}(?:rows? )?(?<rows>${RUN})`;
const ROWS_THEN_MARK = String.raw`(?<=^|; |\| )(?<rows>${RUN})(?: is| are| \||:| [—–-])? ${NOT_APPLICABLE}(?! if| clause| condition|:| (?:rows?|reasons?|none))`;

export function exemptionsIn(entries: readonly Entry[]): Exemption[] {
  const patterns = [MARK_THEN_ROWS, ROWS_THEN_MARK].map((pattern) => new RegExp(pattern, 'gi'));
  return flatten(entries).flatMap(({ text: labelled, at, children }) => {
    const text = withoutLabel(labelled).trim();
    const matches =
      patterns.map((pattern) => [...text.matchAll(pattern)]).find((found) => found.length > 0) ?? [];
    return matches.map(({ 0: whole, index, groups }) => {
      const [reason = ''] = text
        .slice(index + whole.length, index + whole.length + 400)
        .split(/[;.] (?=extras?\b)/i);
      const value = withoutLeadingMarks(`${reason}\n${textIn(children)}`).trim();
      return { value, at, rows: rowMentionsIn(groups?.rows ?? '') };
    });
  });
}

/** Every row that could be meant as N/A. Undefined if the plan speaks of N/A rows in a way that names none. */
export function possibleExemptionsIn(entries: readonly Entry[]): RowMention[] | undefined {
  const mark = new RegExp(`${NOT_APPLICABLE}|\\b(?:exempt|exclud|except|waive|not apply)`, 'i');
  const denial = new RegExp(
    `${NOT_APPLICABLE}[\\w ]{0,20}[ :—–-]{1,3}(?:none|0)\\b|\\b(?:no|0|zero) (?:rows? (?:is |are )?)?${NOT_APPLICABLE}`,
    'gi',
  );
  const mentions = flatten(entries).flatMap((entry) => {
    const text = withoutLabel(entry.text).replace(denial, '');
    const start = text.search(mark);
    if (start < 0) return [];
    return rowMentionsIn(`${text.slice(text.lastIndexOf(';', start) + 1)}\n${textIn(entry.children)}`);
  });
  const isDenied = flatten(entries).some(({ text }) => withoutLabel(text).search(denial) >= 0);
  return mentions.length > 0 || isDenied ? mentions : undefined;
}
