import { describeCycle } from '../../../core/graph.js';
import { orderOf } from '../order.js';
import { phasedRule } from './define.js';
import { spoiled } from './examples.js';

export const dependencyCycle = phasedRule({
  id: 'phased/dependency-cycle',
  summary: 'Phases wait for each other in a circle, or a phase waits for itself.',
  reason:
    'None of them can start. A circle that rests on a branch of a diagram, or on a line with words such as "if" or "not", is major: it may have been misread.',
  severity: 'blocker',
  examples: () => spoiled(['Phase 1 → Phase 2', 'Phase 1 → Phase 2 → Phase 1']),
  *check(plan) {
    const { ids, edges, graph } = orderOf(plan);
    const isRepeated = (id: string): boolean => plan.phases.filter((phase) => phase.id === id).length > 1;
    for (const cycle of graph.cycles) {
      const inOrder = [cycle[0], ...cycle.slice(1).reverse()];
      const steps = inOrder.flatMap(
        (id, index) =>
          edges.find(({ from, to }) => from === id && to === (inOrder[index + 1] ?? cycle[0])) ?? [],
      );
      // The edge that points back is the likely slip.
      const back = steps.find(({ from, to }) => ids.indexOf(from) >= ids.indexOf(to));
      if (!back) continue;
      const { path, subject } = describeCycle(inOrder.map((id) => `Phase ${id}`));
      const isCertain = steps.every(({ evidence }) => evidence === 'stated') && !cycle.some(isRepeated);
      yield {
        at: back.at,
        subject,
        message:
          cycle.length === 1
            ? `Phase ${back.to} waits for itself.`
            : `These phases wait for each other: ${path}.`,
        hint: `Remove an edge, such as Phase ${back.from} → Phase ${back.to}, or move what is needed early into an earlier phase.`,
        atMost: isCertain ? undefined : 'major',
      };
    }
  },
});
