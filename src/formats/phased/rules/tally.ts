import type { Problem } from '../../../core/finding.js';
import type { RuleContext } from '../../../core/rule.js';
import type { Severity } from '../../../core/severity.js';
import { formerSelf } from '../../former-self.js';
import type { PhasedPlan } from '../model.js';

/** The problems of a plan's phases or tasks, and how many of those it has. */
export interface Tally {
  readonly problems: readonly Problem[];
  readonly outOf: number;
}

/**
 * What every phase or task lacks has one cause, and is one finding. It stays one while a change mends it in part,
 * or the rest would count as introduced. The ceiling holds for that finding alone.
 */
export function oneOrEach(
  plan: PhasedPlan,
  context: RuleContext<PhasedPlan>,
  tallyOf: (plan: PhasedPlan) => Tally,
  summarise: (tally: Tally) => string,
  ceiling?: Severity,
): readonly Problem[] {
  const isThroughout = ({ problems, outOf }: Tally): boolean => outOf > 0 && problems.length === outOf;
  const tally = tallyOf(plan);
  const former = formerSelf(plan, context);
  const [first] = tally.problems;
  if (!first || !(isThroughout(tally) || (former && isThroughout(tallyOf(former))))) return tally.problems;
  const message = tally.problems.length > 1 ? summarise(tally) : first.message;
  const { atMost } = tally.problems.find((problem) => !problem.atMost) ?? first;
  return [{ ...first, subject: 'throughout', message, atMost: atMost ?? ceiling }];
}

/** "All 3 phases", "2 of the 3 phases". */
export const shareOf = ({ problems, outOf }: Tally, nouns: string): string =>
  problems.length < outOf
    ? `${problems.length} of the ${outOf} ${nouns}`
    : outOf === 2
      ? `Both ${nouns}`
      : `All ${outOf} ${nouns}`;
