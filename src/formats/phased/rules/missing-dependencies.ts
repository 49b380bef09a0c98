import { lacksOrder } from '../order.js';
import { phasedRule } from './define.js';
import { spoiled } from './examples.js';

export const missingDependencies = phasedRule({
  id: 'phased/missing-dependencies',
  summary: 'The plan has two or more phases and no edges between them.',
  reason:
    'Without edges, whoever runs the plan must guess which phases may run side by side. Saying that the phases are independent is enough.',
  severity: 'major',
  examples: () => spoiled(['```\nPhase 1 → Phase 2\n```', 'The usual order.']),
  *check(plan) {
    if (!lacksOrder(plan)) return;
    const { dependencies, tasks } = plan.sections;
    yield {
      at: (dependencies ?? tasks)?.heading.at ?? plan.title.at,
      subject: 'edges',
      message: `Nothing says which of the ${plan.phases.length} phases waits for which.`,
      hint: 'Under `## Dependencies`, write the edges, such as `Phase 1 → Phase 2`, or say that the phases are independent.',
    };
  },
});
