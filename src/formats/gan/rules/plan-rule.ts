import type { Problem } from '../../../core/finding.js';
import { quote } from '../../../core/phrases.js';
import type { Rule, RuleContext, Skip } from '../../../core/rule.js';
import type { Plan, PlanFile } from '../model.js';
import type { Contract } from '../plan/document.js';
import type { Scenario } from '../plan/scenarios.js';

interface PlanRule<Option extends string> extends Omit<Rule<PlanFile, Option>, 'check'> {
  /** The versions of the contract that ask for what it checks. All of them, if not given. */
  readonly contracts?: readonly Contract[];
  check(
    plan: Plan,
    context: RuleContext<PlanFile, Option> & { readonly contract: Contract },
  ): Iterable<Problem | Skip>;
}

/** A rule for plans that could be read. Under `strict`, every plan is held to the current contract. */
export const planRule = <Option extends string = never>(rule: PlanRule<Option>): Rule<PlanFile, Option> => ({
  ...rule,
  check({ plan }, context) {
    if (!plan) return [];
    const contract = context.strict ? 'current' : plan.contract;
    return (rule.contracts?.includes(contract) ?? true) ? rule.check(plan, { ...context, contract }) : [];
  },
});

/** How a message names a scenario. */
export const describe = ({ id, title }: Scenario): string =>
  `Scenario ${id}${title ? ` ${quote(title, 50)}` : ''}`;
