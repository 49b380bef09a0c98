import { groupBy, uniqueBy } from '../../core/collections.js';
import type { SectionContext } from '../../core/format.js';
import { nameOf } from '../../core/paths.js';
import { code } from '../../core/phrases.js';
import type { GraphNode, GraphSection } from '../../core/section.js';
import { textOf } from '../../core/source.js';
import { formerSelf } from '../former-self.js';
import type { Phase, PhasedPlan } from './model.js';
import { orderOf } from './order.js';
import { isReviewed } from './rules/define.js';

/** The phases of a plan that changed or, without a base, of any plan. */
export function phaseGraph(plan: PhasedPlan, context: SectionContext<PhasedPlan>): GraphSection[] {
  const { path } = plan.source;
  if (!isReviewed(plan) || plan.phases.length < 2 || (context.change && !context.statusOf(path))) return [];
  const { edges, graph } = orderOf(plan);
  const former = new Map(formerSelf(plan, context)?.phases.map((phase) => [phase.id, phase]));
  const markOf = (phase: Phase): GraphNode['mark'] => {
    const before = former.get(phase.id);
    if (context.change && !before) return 'new';
    return before && textOf(before.section.at) !== textOf(phase.section.at) ? 'changed' : undefined;
  };
  const next = new Map(
    graph.cycles.flatMap((cycle) => cycle.map((id, index) => [id, cycle[index + 1] ?? cycle[0]])),
  );
  const phases = uniqueBy(plan.phases, ({ id }) => id);
  return [
    {
      kind: 'graph',
      title: `Phases of ${code(nameOf(path))}`,
      columns: [...groupBy(phases, ({ id }) => graph.depthOf(id))]
        .sort(([a], [b]) => a - b)
        .map(([, column]) => ({
          nodes: column.map((phase) => ({
            id: phase.id,
            label: phase.name ? `Phase ${phase.id}: ${phase.name}` : `Phase ${phase.id}`,
            mark: markOf(phase),
          })),
        })),
      edges: edges.map(({ from, to }) => ({
        from,
        to,
        kind: next.get(to) === from ? 'broken' : 'dependency',
      })),
    },
  ];
}
