import { code } from '../../../core/phrases.js';
import { flatten, textIn } from '../plan/entry.js';
import { faultOf, isBareZero } from '../rubric/recount.js';
import { UNKNOWN_N } from '../rubric/sums.js';
import { spoiled } from './examples.js';
import { planRule } from './plan-rule.js';

const HINT = "Count the file's rows, take off the justified N/A rows and add the extras.";

export const rubricArithmetic = planRule({
  id: 'gan/rubric-arithmetic',
  summary: "N is not the rubric's rows, less the N/A rows, plus the extras; or it is zero with no reason.",
  reason:
    'N is the denominator of the score, so a wrong N passes or fails the work wrongly. The rows are counted in the rubric file. A Rubric section that gives no N at all is major.',
  severity: 'blocker',
  examples: () => spoiled(['4 − 1 + 1 = 4', '3 − 1 + 1 = 3']),

  *check(plan) {
    const { rubrics, rubricSection: section } = plan;
    if (!section) return;
    const entries = flatten(section.accounting);
    for (const rubric of rubrics) {
      const { stem, sums, file } = rubric;
      // Of several sums, the others may be a former revision's or a part of this one.
      const faults = sums.map((sum) => ({ sum, fault: faultOf(sum, rubric, plan) }));
      const { sum, fault } = faults.find((judged) => !judged.fault) ?? faults.at(-1) ?? {};
      if (sum && fault) {
        yield { at: sum.at, subject: stem, message: `N for ${code(stem)} ${fault}.`, hint: HINT };
      } else if (sum && isBareZero(sum, plan)) {
        yield {
          at: sum.at,
          subject: stem,
          message: `N for ${code(stem)} is zero, with no reason. Zero is never a passing score.`,
          hint: 'Write `N/A` and why no row applies, or select a rubric that does.',
        };
      } else if (!sum && typeof file !== 'string') {
        if (entries.some(({ text }) => UNKNOWN_N.test(text) || /^N: (?:N\/A|<)/.test(text))) continue;
        if (/(?<![\w/])N(?![\w/])|\d ?=/.test(textIn(section.accounting))) {
          yield { skipped: `the N for ${code(stem)} is not written as a number or a sum` };
        } else {
          const message = `The plan gives no N for ${code(stem)}.`;
          yield { at: section.heading.at, subject: stem, message, hint: HINT, atMost: 'major' };
        }
      }
    }
  },
});
