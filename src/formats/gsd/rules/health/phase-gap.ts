import { groupBy } from '../../../../core/collections.js';
import type { Rule } from '../../../../core/rule.js';
import { comparePhaseIds } from '../../layout/phase-id.js';
import { wasShipped } from '../../liveness.js';
import type { Workspace } from '../../model.js';
import { project } from '../examples.js';
import { ROADMAP, withRow } from './examples.js';
import { currentPhases, PHASE_CONSISTENCY, withRoadmap } from './shared.js';

export const phaseGap: Rule<Workspace> = {
  id: 'health/phase-gap',
  group: PHASE_CONSISTENCY,
  summary: 'Whole phase numbers skip within the current milestone.',
  reason:
    'A phase may have been dropped by accident, in a merge for example. Strike out one that was dropped on purpose.',
  severity: { recommended: 'minor', strict: 'major' },
  examples: () => ({
    bad: project({ [ROADMAP]: withRow('- [ ] **Phase 3: Invoices**') }),
    good: project({ [ROADMAP]: withRow('- [ ] **Phase 2: Invoices**') }),
  }),

  check: (workspace) =>
    withRoadmap(workspace, function* () {
      if (workspace.config.customPhaseNames) return;
      const known = [...(workspace.roadmap?.phases ?? []), ...workspace.phases].flatMap(({ id }) => id ?? []);
      const taken = new Set(known.map(({ milestone, whole }) => `${milestone ?? ''} ${whole}`));
      const declared = currentPhases(workspace).filter((phase) => phase.declared);
      for (const phases of groupBy(declared, ({ id, milestone }) => id.milestone ?? milestone).values()) {
        phases.sort((a, b) => comparePhaseIds(a.id, b.id));
        for (const [index, { id, at }] of phases.entries()) {
          const previous = phases[index - 1]?.id;
          const whole = id.whole - 1;
          if (!previous || whole <= previous.whole || taken.has(`${id.milestone ?? ''} ${whole}`)) continue;
          if (wasShipped(workspace, { ...id, key: String(whole), whole, letter: '', decimals: [] })) continue;
          yield {
            at,
            subject: `before ${id.whole}`,
            message: `The roadmap goes from phase ${previous.text} to phase ${id.text}, with no phase ${whole}.`,
            hint: 'Restore what is missing, or renumber the phases after the gap.',
          };
        }
      }
    }),
};
