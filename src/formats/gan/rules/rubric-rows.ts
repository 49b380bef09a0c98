import { groupBy } from '../../../core/collections.js';
import type { Problem } from '../../../core/finding.js';
import { code, list } from '../../../core/phrases.js';
import { textOf } from '../../../core/source.js';
import { isEnglish } from '../../../core/wording.js';
import type { Plan } from '../model.js';
import { flatten, textIn, withoutRemarks } from '../plan/entry.js';
import { leadingId } from '../plan/ids.js';
import type { Rubric } from '../rubric/bind.js';
import { faultOf, trustedFileOf } from '../rubric/recount.js';
import { rowListsIn, rowMentionsIn, rowsNamed, withoutLabel } from '../rubric/rows.js';
import type { RubricSection } from '../rubric/section.js';
import { spoiled } from './examples.js';
import { planRule } from './plan-rule.js';

const SPEAKS_OF_THE_REST =
  /\b(?:all|every|remaining|other)\b(?: [\w-]+){0,3} (?:rows?|ids?|criteria|appl\w+)\b|\b(?:the rest|all \d+|all others?|except)\b|\b\d\.[x*]|\bsections? \d/i;

const BANDS = /\b(?:[Bb]ands?|[Ss]coring|PASS|NEEDS-\w+)\b|%/;
const MAY_GIVE_BANDS =
  /\b(?:band|scor|pass|attention|remediat|threshold|rubric|source|file|as\b|per\b|see\b|unchanged|verbatim|N\b)|\.md|[%≥=]|(?<![\w.])\d+(?!\.\d)/i;

function* rowProblems(rubric: Rubric, plan: Plan, isCurrent: boolean): Iterable<Problem> {
  const { stem, passages, sums } = rubric;
  const file = trustedFileOf(rubric);
  const listing = passages.find(({ value }) => rowMentionsIn(value).length > 0);
  if (!file || !listing) return;
  const problem = (kind: string, message: string, hint: string, at = listing.at): Problem => ({
    at,
    subject: `${stem} ${kind}`,
    message,
    hint,
  });
  const show = (rows: readonly string[]): string =>
    list([...new Set(rows)].map((row) => code(`${stem}:${row}`)));
  const mentions = passages.flatMap(({ value, at }) => rowMentionsIn(value).map((row) => ({ ...row, at })));
  const own = mentions.filter(({ namespace }) => namespace === stem);

  const unknown = own.flatMap(({ first, last, at }) =>
    [first, last].filter((row) => !file.rows.includes(row)).map((row) => ({ row, at })),
  );
  if (unknown[0]) {
    const message = `The rubric has no row ${show(unknown.map(({ row }) => row))}.`;
    yield problem('unknown', message, `Use the ids in ${code(file.source.path)}.`, unknown[0].at);
  }
  for (const { value, at } of passages) {
    const doubled = rowListsIn(value).flatMap((rows) =>
      [...groupBy(rows, ({ first }) => first)].flatMap(([row, same]) => (same.length > 1 ? row : [])),
    );
    if (doubled.length > 0)
      yield problem('doubled', `One list names ${show(doubled)} twice.`, 'List each row once.', at);
  }
  if (!isCurrent) return;

  const named = rowsNamed(mentions, stem, file.rows);
  const dropped = file.rows.filter((row) => !named.has(row));
  // A few ids are the exceptions, not the enumeration. A wrong id or a wrong sum is the cause, if there is one.
  const isEnumerated =
    named.size * 2 > file.rows.length &&
    !passages.some(({ value }) => SPEAKS_OF_THE_REST.test(withoutLabel(value)));
  const hasOtherCause =
    unknown.length > 0 ||
    sums.some((sum) => sum.terms?.rows !== file.rows.length && faultOf(sum, rubric, plan));
  if (isEnumerated && dropped.length > 0 && !hasOtherCause) {
    const message = `The plan does not account for rubric ${dropped.length > 1 ? 'rows' : 'row'} ${show(dropped)}.`;
    yield problem('dropped', message, 'List every row as applicable, or as N/A with a reason.');
  }
  const isUnderItsName = passages.some(
    ({ value, about }) => about === stem && rowMentionsIn(value).length > 0,
  );
  if (named.size > 0 && mentions.every(({ namespace }) => !namespace) && !isUnderItsName) {
    const example = show([...named].slice(0, 1));
    yield problem(
      'namespace',
      'The row ids do not name their rubric, and rubrics share numbers.',
      `Write them as ${example}.`,
    );
  }
}

function* sectionProblems({ heading, accounting, critical }: RubricSection): Iterable<Problem> {
  const text = textIn(heading.children);
  // The contract's label names both, so it counts only with something after it.
  const said = critical.every(({ value }) => value === '') ? text.replace(/^critical.*$/gim, '') : text;
  // Under that label, English rules with no word of a score, or of where to find one, leave the bands out.
  const [rules] = critical.filter(({ at }) => /bands/i.test(textOf(at).split(':')[0] ?? ''));
  const isLabelAlone =
    rules !== undefined &&
    (isEnglish(rules.value) || /\b(?:fails?|any)\b/i.test(rules.value)) &&
    !MAY_GIVE_BANDS.test(rules.value) &&
    !BANDS.test(text.replace(/^critical.*$/gim, ''));
  const lacking = [
    ...(/\bcritical\b/i.test(said) ? [] : ['critical requirements']),
    ...(BANDS.test(said) && !isLabelAlone ? [] : ['scoring bands']),
    ...(/\b(?:rows?|ids)\b|\d\.\d/i.test(textIn(accounting)) ? [] : ['source rows']),
  ];
  if (lacking.length > 0) {
    yield {
      at: critical[0]?.at ?? heading.at,
      subject: lacking.join(),
      message: `The Rubric section gives no ${list(lacking, 'and no')}.`,
      hint: 'State them as the approved rubric has them.',
    };
  }
  for (const siblings of [accounting, ...flatten(accounting).map(({ children }) => children)]) {
    const defined = siblings.flatMap(({ text: line, at }) => {
      const number = leadingId('E').exec(line)?.[2];
      if (number !== undefined) return { id: `E${number}`, at };
      const inOneLine = /^extras?\b|[;:] extras?:/i.test(line)
        ? /\bE\d+(?: *, *E\d+)+/.exec(withoutRemarks(line))
        : null;
      return inOneLine?.[0].split(/ *, */).map((id) => ({ id, at })) ?? [];
    });
    for (const [id, [, second]] of groupBy(defined, (extra) => extra.id)) {
      if (!second) continue;
      const hint = 'List each extra once, under an id of its own.';
      yield { at: second.at, subject: id, message: `The extra criterion ${code(id)} is listed twice.`, hint };
    }
  }
}

export const rubricRows = planRule({
  id: 'gan/rubric-rows',
  summary:
    "The plan drops, doubles or invents a rubric row, leaves out the rubric's name from the ids, or gives no critical rules or scoring bands.",
  reason:
    'The evaluator scores what this section lists. A row that is left out without a word is a check that nobody waived.',
  severity: 'major',
  examples: () => spoiled([', ui-quality:2.2', '']),

  *check(plan, { contract }) {
    for (const rubric of plan.rubrics) yield* rowProblems(rubric, plan, contract === 'current');
    const isReadable = plan.rubrics.some(({ file }) => file !== 'absent');
    if (plan.rubricSection && isReadable && contract === 'current')
      yield* sectionProblems(plan.rubricSection);
  },
});
