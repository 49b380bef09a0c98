import { code, quote } from '../../../core/phrases.js';
import { HOURS_A_WEEK, SIZES } from '../read/estimates.js';
import { labelOf, phasedRule } from './define.js';
import { spoiled } from './examples.js';

export const badEstimate = phasedRule({
  id: 'phased/bad-estimate',
  summary: 'A size is not one of XS, S, M, L and XL, or more than a week is estimated in hours.',
  reason:
    'Work beyond XL should be split, and hours that far ahead claim a precision that nobody has. A week is 40 hours.',
  severity: 'minor',
  examples: () => spoiled(['Selling (M)', 'Selling (XXL)']),
  *check(plan) {
    const sized = [
      { who: 'The plan', subject: 'plan', estimates: plan.estimates },
      ...plan.phases.map((phase) => ({
        who: labelOf(phase),
        subject: phase.name,
        estimates: phase.estimates,
      })),
    ];
    for (const { who, subject, estimates } of sized) {
      for (const { size, statedHours = 0, text, at } of estimates) {
        if (size && !(size in SIZES)) {
          yield {
            at,
            subject,
            message: `${who} has the size ${code(size)}.`,
            hint: 'Use XS, S, M, L or XL, and split what is larger.',
          };
        } else if (statedHours > HOURS_A_WEEK) {
          yield {
            at,
            subject,
            message: `${who} is estimated at ${quote(text)}, which is more than a week.`,
            hint: 'Give a size in place of the hours: XL is one to two weeks.',
          };
        }
      }
    }
  },
});
