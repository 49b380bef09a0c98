import { quote } from '../../../core/phrases.js';
import type { Rule, Situation } from '../../../core/rule.js';
import type { Severity } from '../../../core/severity.js';
import type { Phase, PhasedPlan, Task } from '../model.js';

/** A completed plan is history, and one that could not be read has that as its only finding. */
export const isReviewed = (plan: PhasedPlan): boolean =>
  !plan.completed && !plan.fault && !plan.overLimit && !plan.source.unreadable;

export const phasedRule = <Option extends string = never>(
  rule: Rule<PhasedPlan, Option>,
): Rule<PhasedPlan, Option> => ({
  ...rule,
  check: (plan, context) => (isReviewed(plan) ? rule.check(plan, context) : []),
});

/** The ceiling for what the planner agent's shorter template does not ask for. */
export const ceilingForShape = (plan: PhasedPlan, { strict }: Situation<PhasedPlan>): Severity | undefined =>
  plan.shape === 'breakdown' && !strict ? 'minor' : undefined;

export const labelOf = ({ id, name }: Phase): string =>
  name ? `Phase ${id} ${quote(name, 50)}` : `Phase ${id}`;

export const labelOfTask = ({ title }: Task, { id }: Phase): string =>
  `Task ${quote(title, 60)} of Phase ${id}`;
