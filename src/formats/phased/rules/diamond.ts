import { groupBy } from '../../../core/collections.js';
import { list } from '../../../core/phrases.js';
import { orderOf } from '../order.js';
import { phasedRule } from './define.js';
import { morePhases, planWith } from './examples.js';

export const diamond = phasedRule({
  id: 'phased/diamond',
  summary: 'Phases branch from one phase and join again in another.',
  reason: 'That is allowed, but the joining phase waits for the slower branch, which is easy to overlook.',
  severity: 'info',
  examples() {
    const withEdges = (edges: string): ReturnType<typeof planWith> =>
      planWith(morePhases('Phase 3: Reminders', 'Phase 4: Reports'), ['Phase 1 → Phase 2', edges]);
    return {
      bad: withEdges('Phase 1 → Phase 2 → Phase 4\nPhase 1 → Phase 3 → Phase 4'),
      good: withEdges('Phase 1 → Phase 2 → Phase 4\nPhase 1 → Phase 3'),
    };
  },
  *check(plan) {
    const { edges, graph } = orderOf(plan);
    for (const [join, incoming] of groupBy(edges, ({ to }) => to)) {
      if (incoming.length < 2 || graph.stuck.has(join)) continue;
      const before = incoming.map(({ from }) => from);
      const branches = before.filter((id) => !before.some((other) => graph.waitsFor(other, id)));
      const isFork = (id: string): boolean =>
        branches.filter((branch) => graph.waitsFor(branch, id)).length > 1;
      const fork = graph.order.findLast(isFork);
      if (fork === undefined) continue;
      yield {
        at: incoming.at(-1)?.at ?? plan.title.at,
        subject: plan.phases.find(({ id }) => id === join)?.name ?? join,
        message: `Phase ${join} waits for the slower of phases ${list(branches.toSorted())}, which branch from Phase ${fork}.`,
        hint: `If Phase ${join} needs only one of them, remove the other edge.`,
      };
    }
  },
});
