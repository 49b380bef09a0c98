import { code, count } from '../../../core/phrases.js';
import type { Plan } from '../model.js';
import { flatten, textIn } from '../plan/entry.js';
import { idsIn } from '../plan/ids.js';
import { staleHashOf, type Rubric } from './bind.js';
import { miscounts, type RubricFile } from './file.js';
import { exemptionsIn, possibleExemptionsIn, rowsNamed, type RowMention } from './rows.js';
import type { Sum } from './sums.js';

/** The lists have no fixed syntax, so a count is known only to lie between what is sure and what is possible. */
interface Bounds {
  readonly least: number;
  readonly most: number;
}

const isWithin = (amount: number, { least, most }: Bounds): boolean => least <= amount && amount <= most;

/** The file, unless the plan was written against another text or the file disagrees with itself. */
export const trustedFileOf = (rubric: Rubric): RubricFile | undefined =>
  typeof rubric.file === 'string' || staleHashOf(rubric) || miscounts(rubric.file) ? undefined : rubric.file;

function listedCounts(plan: Plan, { stem }: Rubric, file: RubricFile): { exempt: Bounds; extras: Bounds } {
  const accounting = plan.rubricSection?.accounting ?? [];
  const isAlone = plan.rubrics.length === 1;
  const size = (mentions: readonly RowMention[]): number => rowsNamed(mentions, stem, file.rows).size;
  const sure = exemptionsIn(accounting).flatMap(({ rows }) => rows);
  const possible = possibleExemptionsIn(accounting);
  const text = textIn(accounting);
  const extras = idsIn(text, 'E').length;
  const deniesExtras = /\bextras?(?: criteria)?[ :—–-]{1,3}none\b|\bno extras?\b/i.test(text);
  return {
    exempt: {
      least: size(isAlone ? sure : sure.filter(({ namespace }) => namespace === stem)),
      most: possible ? size(possible) : Infinity,
    },
    extras: {
      least: isAlone && !/\b(?:withdrawn|dropped|retired|not counted|optional)\b/i.test(text) ? extras : 0,
      most: extras > 0 || (isAlone && deniesExtras) ? extras : Infinity,
    },
  };
}

/** Whether N is zero, with fewer than three words after it to say why. */
export function isBareZero(sum: Sum, { rubricSection }: Plan): boolean {
  if (sum.result !== 0) return false;
  const said = textIn(flatten(rubricSection?.accounting ?? []).filter(({ at }) => at === sum.at));
  return !/\b0\b[^\p{L}]*(?:\p{L}+[^\p{L}]+){2}\p{L}/u.test(
    said.slice(Math.max(said.lastIndexOf('='), 0)).slice(0, 300),
  );
}

/** What is wrong with a sum, as the end of a sentence. Undefined if it may be right. */
export function faultOf(sum: Sum, rubric: Rubric, plan: Plan): string | undefined {
  const { result, terms } = sum;
  const total = terms && terms.rows - terms.notApplicable + terms.extras;
  if (terms && total !== result) {
    return `is ${result}, but ${terms.rows} − ${terms.notApplicable} + ${terms.extras} is ${total ?? 0}`;
  }
  const file = trustedFileOf(rubric);
  if (!file || result === 0) return undefined;
  const rows = file.rows.length;
  const { exempt, extras } = listedCounts(plan, rubric, file);
  const listed = ({ least, most }: Bounds, amount: number): number => (amount < least ? least : most);
  if (!terms) {
    const possible = { least: rows - exempt.most + extras.least, most: rows - exempt.least + extras.most };
    // The early contract may state N only before the extras are added.
    const bounds =
      plan.contract === 'early' && rubric.sums.length === 1
        ? { ...possible, least: rows - exempt.most }
        : possible;
    if (isWithin(result, bounds)) return undefined;
    return `is ${result}, but the file's ${count(rows, 'row')} and the plan's N/A rows and extras give ${listed(bounds, result)}`;
  }
  if (terms.rows !== rows)
    return `starts from ${count(terms.rows, 'row')}, but ${code(file.source.path)} has ${rows}`;
  if (!isWithin(terms.notApplicable, exempt)) {
    return `takes off ${count(terms.notApplicable, 'N/A row')}, but the plan lists ${listed(exempt, terms.notApplicable)}`;
  }
  if (isWithin(terms.extras, extras)) return undefined;
  return `adds ${count(terms.extras, 'extra')}, but the plan lists ${listed(extras, terms.extras)}`;
}
