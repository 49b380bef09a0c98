import type { Located } from '../../../core/source.js';
import { placeholderIn } from '../../../core/wording.js';
import { fieldsIn, withoutLeadingMarks, type Entry } from './entry.js';
import { hasWords, isTemplateBlank } from './wording.js';

/** Several fields may share a line. */
const field = (name: string): RegExp =>
  new RegExp(String.raw`(?:^|[;.·|>] ?)(?:${name}) ?(?:[:|=—–]|- |$)`, 'i');

const FIELDS = {
  'Plan ID / revision': field(String.raw`plan[ _-]?id(?: ?(?:\/|and|&) ?rev(?:ision)?)?`),
  'Plan status': field('(?:plan[ _-])?status'),
  Execution: field('execution(?: mode)?'),
  'Requested model/effort': field(String.raw`requested(?:[ _-]model)?(?: ?(?:\/|and|&) ?effort)?`),
  'Observed model/effort': field(String.raw`observed(?:[ _-]model)?(?: ?(?:\/|and|&) ?effort)?`),
  Revision: field('revision'),
  Coverage: field('coverage'),
} as const;

export type HeaderName = keyof typeof FIELDS;
export type Header = ReadonlyMap<HeaderName, Located>;

export function readHeader(entries: readonly Entry[]): Header {
  return new Map(
    (Object.keys(FIELDS) as HeaderName[]).flatMap((name) => {
      const fields = fieldsIn(entries, FIELDS[name]);
      // A table may head a column "Status" above the row that gives it.
      const found = fields.find(({ value }) => /^\W{0,4}(?:ready|blocked)/i.test(value)) ?? fields[0];
      return found ? [[name, found] as const] : [];
    }),
  );
}

export interface Status extends Located {
  /** `blocked` has its reason, and `unexplained` has none. */
  readonly kind: 'ready' | 'blocked' | 'unexplained' | 'invalid';
}

export function readStatus({ value, at }: Located): Status {
  const [, word = '', rest = ''] = /^\P{L}*(\p{L}*)(.*)$/su.exec(value) ?? [];
  const reason = withoutLeadingMarks(rest);
  if (/^ready$/i.test(word)) return { value, at, kind: /^ ?[|/] ?BLOCKED/.test(rest) ? 'invalid' : 'ready' };
  if (!/^blocked$/i.test(word)) return { value, at, kind: 'invalid' };
  const isExplained =
    (hasWords(reason) || /\d/.test(reason)) && !isTemplateBlank(reason) && !placeholderIn(reason);
  return { value, at, kind: isExplained ? 'blocked' : 'unexplained' };
}
