import { quote } from '../../../core/phrases.js';
import { entriesOf } from '../plan/document.js';
import { clausesOf, textIn } from '../plan/entry.js';
import { isNegated } from '../plan/wording.js';
import { spoiled } from './examples.js';
import { planRule } from './plan-rule.js';

const INDEPENDENCE =
  /\bindependent(?:ly)? (?:\w+ )?(?:evaluat|review|verif)|\b(?:evaluat|review)\w* (?:\w+ ){0,3}independent/i;

export const selfReview = planRule({
  id: 'gan/self-review',
  summary:
    'The evaluator is an inline self-review, though the acceptance criteria require an independent one.',
  reason:
    'An agent that marks its own work cannot meet that criterion, so the plan can never be accepted as it stands.',
  severity: 'major',
  examples: () => spoiled(['evaluator INDEPENDENT', 'evaluator INLINE SELF-REVIEW']),

  *check(plan) {
    const execution = plan.header.get('Execution');
    if (!execution) return;
    const clauses = execution.value.split(/[;,()\n]|\. /).filter((clause) => !isNegated(clause));
    const says = (words: RegExp): boolean => clauses.some((clause) => words.test(clause));
    if (!says(/\bself[ -]review/i) || says(/\bindependent\b/i)) return;
    const demand = clausesOf(textIn(entriesOf(plan, 'Acceptance criteria'))).find(
      (clause) =>
        INDEPENDENCE.test(clause) &&
        !/\b(?:not? (?:\w+ )?(?:required|mandatory|needed|independent)|not require|optional|waived|or (?:\w+ ){0,2}self-review)/i.test(
          clause,
        ),
    );
    if (demand === undefined) return;
    yield {
      at: execution.at,
      subject: 'evaluator',
      message: `The evaluator is an inline self-review, but acceptance requires ${quote(demand)}.`,
      hint: 'Hand the evaluation to an independent agent, or set the status to BLOCKED until one is authorised.',
    };
  },
});
