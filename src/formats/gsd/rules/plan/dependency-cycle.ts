import { describeCycle } from '../../../../core/graph.js';
import { FIRST_PLAN, project } from '../examples.js';
import { nameOfPlan, phaseRule, placeOfField } from './define.js';

export const dependencyCycle = phaseRule({
  id: 'plan/dependency-cycle',
  summary: 'Plans depend on each other in a circle, or a plan depends on itself.',
  reason: 'GSD cannot order them, and refuses to execute the phase.',
  severity: 'blocker',
  examples: () => ({
    bad: project({ [FIRST_PLAN]: [['depends_on: []', 'depends_on: [01-02]']] }),
    good: project(),
  }),
  *check(schedule, { phase }) {
    for (const cycle of schedule.executed.cycles) {
      // The edge that points forward is the likely slip. A plan that has run cannot be the one to change.
      const inOrder = cycle.toSorted((a, b) => schedule.plans.indexOf(a) - schedule.plans.indexOf(b));
      const plan = inOrder.find(({ executed }) => !executed) ?? inOrder[0] ?? cycle[0];
      const fromPlan = [...cycle.slice(cycle.indexOf(plan)), ...cycle.slice(0, cycle.indexOf(plan))];
      const next = fromPlan[1] ?? plan;
      const { path } = describeCycle(fromPlan.map(nameOfPlan));
      const edge = schedule.dependenciesOf(plan).find(({ targets }) => targets.includes(next));
      yield {
        at: edge?.entry.at ?? placeOfField(plan, 'depends_on'),
        // Plan numbers change, so they are not part of it.
        subject: `cycle of ${cycle.length}`,
        home: phase.path,
        message:
          next === plan
            ? `${nameOfPlan(plan)} depends on itself.`
            : `These plans wait for each other: ${path}.`,
        hint:
          next === plan
            ? 'Remove the entry. A bare number names a plan of the same phase, not a phase.'
            : `Remove one of these dependencies, such as that of ${nameOfPlan(plan)} on ${nameOfPlan(next)}.`,
      };
    }
  },
});
