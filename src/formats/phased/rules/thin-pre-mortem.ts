import { count, quote } from '../../../core/phrases.js';
import type { Estimate, PhasedPlan } from '../model.js';
import { HOURS_A_DAY } from '../read/estimates.js';
import { ceilingForShape, phasedRule } from './define.js';
import { spoiled } from './examples.js';

const leastOf = (estimates: readonly Estimate[]): number =>
  Math.max(0, ...estimates.map(({ leastHours }) => leastHours));

export const isOverADay = ({ estimates, phases }: PhasedPlan): boolean =>
  Math.max(
    leastOf(estimates),
    phases.reduce((sum, phase) => sum + leastOf(phase.estimates), 0),
  ) > HOURS_A_DAY;

export const thinPreMortem = phasedRule({
  id: 'phased/thin-pre-mortem',
  summary: 'Work of more than a day lists too few failure modes, or a failure mode has no mitigation.',
  reason:
    'The first two risks are the obvious ones, and the later ones find the surprises. The length of the work comes from its sizes and estimates. Where there are none, a short list is info.',
  severity: 'major',
  options: { min: { default: 5, about: 'The fewest failure modes for work of more than a day.' } },
  examples: () => spoiled(['| A card is never used | Low | Low | Send a reminder after a year |\n', '']),
  *check(plan, context) {
    const { risks, sections, phases } = plan;
    const { min } = context.options;
    const at = (sections.preMortem ?? sections.risks)?.heading.at ?? plan.title.at;
    const isUnsized = risks.length > 0 && [plan, ...phases].every(({ estimates }) => estimates.length === 0);
    if (risks.length < min && (isUnsized || isOverADay(plan))) {
      const has = risks.length > 0 ? `lists ${count(risks.length, 'failure mode')}` : 'has no pre-mortem';
      yield {
        at,
        subject: 'count',
        message: isUnsized
          ? `The plan gives no size and ${has}; work of more than a day needs ${min}.`
          : `The plan is sized at more than a day and ${has}; it needs ${min} failure modes.`,
        hint: `Under \`## Pre-Mortem\`, name at least ${min} ways in which the work could fail, each with its mitigation.`,
        atMost: isUnsized ? 'info' : risks.length === 0 ? ceilingForShape(plan, context) : undefined,
      };
    }
    const bare = risks.filter(({ lacksMitigation }) => lacksMitigation);
    const hint = 'In a Mitigation column, say how the failure is prevented or handled.';
    if (bare.length > 1 && bare.length === risks.length) {
      yield {
        at,
        subject: 'mitigations',
        message: `None of the ${risks.length} failure modes has a mitigation.`,
        hint,
      };
    } else {
      for (const risk of bare)
        yield {
          at: risk.at,
          subject: risk.name,
          message: `The risk ${quote(risk.name)} has no mitigation.`,
          hint,
        };
    }
  },
});
