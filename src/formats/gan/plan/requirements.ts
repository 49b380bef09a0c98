import type { Span } from '../../../core/source.js';
import { flatten, textIn, withoutLeadingMarks, type Entry } from './entry.js';
import { leadingId, normalId } from './ids.js';
import { hasWords } from './wording.js';

export interface Requirement {
  readonly id: string;
  /** With what hangs below it. */
  readonly text: string;
  readonly at: Span;
  /** The list or table that it stands in. The same id in another one is a cross-reference. */
  readonly list: string;
  /** It is written as a definition ("A1: ..."), not as a sentence about one ("A1 is mandatory"). */
  readonly isDefinition: boolean;
  readonly retired: boolean;
}

const LEADING_ID = leadingId('A');
const MORE_IDS = /^ ?(?:[,/&+…–-]|\.{2,3}|and|to|through) ?A\d|^[–-]\d/;

/** A table or list that pairs requirements with scenarios or sources may name one many times. */
const isMapping = ({ text }: Entry): boolean =>
  /\b(?:trace\w*|mapping|coverage|matrix)\b|^[^|]{1,20} \| (?:scenario|test|source)/i.test(text);

/** The entries of a section that start with one A id. */
export function readRequirements(section: Entry | undefined): Requirement[] {
  const found = flatten(section ? [section] : []).flatMap((group) => {
    let run = 0;
    return group.children.flatMap((entry, index) => {
      if (entry.kind !== group.children[index - 1]?.kind) run++;
      const [, letter, number = '', rest = ''] = LEADING_ID.exec(entry.text) ?? [];
      if (!letter || MORE_IDS.test(rest)) return [];
      return {
        id: normalId(letter, number),
        text: withoutLeadingMarks(`${rest}\n${textIn(entry.children)}`).trim(),
        at: entry.at,
        list: `${group.at.start} ${run}`,
        isDefinition:
          /^ ?[:.|([—–-]|^ \p{Lu}|^$/u.test(rest) &&
          entry.kind !== 'code' &&
          !isMapping(group) &&
          hasWords(rest),
        retired: /\((?:retired|withdrawn|dropped)\b/i.test(rest),
      };
    });
  });
  return found.sort((a, b) => a.at.start - b.at.start);
}
