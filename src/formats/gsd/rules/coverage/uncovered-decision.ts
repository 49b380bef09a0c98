import { code, list } from '../../../../core/phrases.js';
import type { Rule } from '../../../../core/rule.js';
import { readOwedDecisions } from '../../documents/decisions.js';
import { idKey, idKeysIn } from '../../documents/ids.js';
import { livePlans, type Workspace } from '../../model.js';
import { PHASE, project, SECOND_PLAN } from '../examples.js';
import { canJudgeCoverage, contextsOf, coverageCeiling, phaseLabel, plannedPhases } from './coverage.js';

export const uncoveredDecision: Rule<Workspace> = {
  id: 'plan/uncovered-decision',
  summary: "No plan cites a decision in its phase's context.",
  reason:
    'The executor follows the plans, so a decision that none of them carries may be lost. Decisions that are tagged informational, folded or deferred, or that stand under a heading such as Discretion or Out of Scope, are not owed. There is one finding for each context.',
  severity: { recommended: 'info', strict: 'minor' },
  examples() {
    const context = {
      [`${PHASE}/01-CONTEXT.md`]:
        '<decisions>\n- **D-01:** A refund goes to the card that paid.\n</decisions>\n',
    };
    return {
      bad: project(context),
      good: project({
        ...context,
        [SECOND_PLAN]: [['whole cents', 'whole cents, to the card that paid (D-01)']],
      }),
    };
  },

  *check(workspace, situation) {
    for (const phase of plannedPhases(workspace)) {
      for (const context of contextsOf(workspace, phase)) {
        const owed = readOwedDecisions(context);
        if (owed.length === 0 || !canJudgeCoverage(phase)) continue;
        const cited = idKeysIn(
          livePlans(phase)
            .map(({ source }) => source.text)
            .join('\n'),
        );
        const uncited = owed.filter(({ value }) => !cited.has(idKey(value)));
        const [first] = uncited;
        if (!first) continue;
        yield {
          at: first.at,
          subject: 'decisions',
          message: `No plan of phase ${phaseLabel(phase)} cites ${list(
            uncited.map(({ value }) => code(value)),
            'or',
          )}.`,
          hint: 'Cite each decision in the task that carries it out, or tag it `[informational]` or `[deferred]`.',
          atMost: coverageCeiling(workspace, phase, situation),
        };
      }
    }
  },
};
