import { groupBy } from '../../../../core/collections.js';
import type { Rule } from '../../../../core/rule.js';
import type { Workspace } from '../../model.js';
import { FIRST_PLAN, PHASE, project, SECOND_PLAN } from '../examples.js';
import { STATE } from './examples.js';
import {
  executingPhase,
  ifAbsent,
  matchedPhases,
  PHASE_CONSISTENCY,
  titleOf,
  withRoadmap,
} from './shared.js';

export const missingPlan: Rule<Workspace> = {
  id: 'health/missing-plan',
  group: PHASE_CONSISTENCY,
  summary: 'A phase that is being executed has no plan.',
  reason: 'The executor stops when it finds nothing to run.',
  severity: { recommended: 'minor', strict: 'major' },
  examples() {
    const executing = { [STATE]: [['Ready to execute', 'Executing']] } as const;
    const unplanned = { [FIRST_PLAN]: null, [SECOND_PLAN]: null, [`${PHASE}/01-CONTEXT.md`]: '# Refunds\n' };
    return { bad: project({ ...executing, ...unplanned }), good: project(executing) };
  },

  check: (workspace, context) =>
    withRoadmap(workspace, function* () {
      const executing = executingPhase(workspace);
      const unfinished = matchedPhases(workspace).filter(({ phase }) => !phase.done);
      for (const [phase, matches] of groupBy(unfinished, (match) => match.phase)) {
        const isUnderWay = phase.started || phase.id.key === executing?.key;
        if (!isUnderWay || matches.some(({ directory }) => directory.planFiles.length > 0)) continue;
        yield {
          at: phase.at,
          subject: phase.id.key,
          message: `${titleOf(phase)} is marked as started, but its directory has no plan.`,
          hint: 'Plan the phase, or commit its plans.',
          atMost: ifAbsent(workspace, context, `${matches[0]?.directory.path ?? ''}/PLAN.md`),
        };
      }
    }),
};
