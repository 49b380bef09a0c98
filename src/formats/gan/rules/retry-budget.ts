import { quote } from '../../../core/phrases.js';
import { entriesOf } from '../plan/document.js';
import { clausesOf, flatten } from '../plan/entry.js';
import { isNegated } from '../plan/wording.js';
import { spoiled } from './examples.js';
import { planRule } from './plan-rule.js';

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');
const AMOUNT = String.raw`(?<![\w.])(\d{1,4}|${NUMBER_WORDS.join('|')})\b`;
const BUDGETS = [
  new RegExp(
    String.raw`${AMOUNT} (?:(?:corrective|correction|retry|fix|repair|generator\S*|evaluator|[/→↔-]) ){0,4}(?:cycles|retries|rounds|iterations|attempts)\b`,
    'i',
  ),
  new RegExp(
    String.raw`\bretry (?:budget|limit)(?: is| of|:| \|)? (?:at most |up to |max\w* )?${AMOUNT}`,
    'i',
  ),
];
const ENDLESS = /\b(?:unlimited|unbounded|as many as (?:needed|it takes)|until (?:it|all|everything) pass)/i;

export const retryBudget = planRule<'max'>({
  id: 'gan/retry-budget',
  summary: 'The plan allows more than three corrective cycles.',
  reason:
    'A loop that has failed three times needs a person or a new brief. More cycles only fit the code to the tests.',
  severity: 'major',
  options: { max: { default: 3, about: 'The most corrective cycles that a plan may allow.' } },
  examples: () => spoiled(['3 cycles', '5 cycles']),

  *check(plan, { options }) {
    const exceeds = (clause: string): boolean => {
      const amount = BUDGETS.map((budget) => budget.exec(clause)?.[1]?.toLowerCase()).find(Boolean);
      if (amount === undefined)
        return /\b(?:retr|cycle)/i.test(clause) && ENDLESS.test(clause) && !isNegated(clause);
      return (NUMBER_WORDS.includes(amount) ? NUMBER_WORDS.indexOf(amount) : Number(amount)) > options.max;
    };
    for (const { text, at } of flatten(entriesOf(plan, 'Blockers and hand-off'))) {
      const clause = clausesOf(text).find(exceeds);
      if (clause === undefined) continue;
      yield {
        at,
        subject: 'budget',
        message: `The plan allows more than ${options.max} corrective cycles: ${quote(clause)}.`,
        hint: `Allow at most ${options.max}, and hand back to a person after that.`,
      };
      return;
    }
  },
});
