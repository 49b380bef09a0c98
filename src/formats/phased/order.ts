import { groupBy, uniqueBy } from '../../core/collections.js';
import { DependencyGraph } from '../../core/graph.js';
import { textOf } from '../../core/source.js';
import { blocksIn, columnOf, tablesIn } from '../../text/markdown-model.js';
import type { Edge, PhasedPlan } from './model.js';
import { hasArrow } from './read/chains.js';

export interface Order {
  /** The ids of the phases, in the order of the file. */
  readonly ids: readonly string[];
  /** Each once, between phases that exist. */
  readonly edges: readonly Edge[];
  readonly graph: DependencyGraph<string>;
}

/** An edge in doubt is believed only where it runs the way the phases are written, so it starts no cycle. */
export function orderOf(plan: PhasedPlan): Order {
  const ids = [...new Set(plan.phases.map(({ id }) => id))];
  const places = new Map(ids.map((id, index) => [id, index]));
  const believed = plan.edges.filter(({ from, to, evidence }) => {
    const [first, second] = [places.get(from), places.get(to)];
    return first !== undefined && second !== undefined && (evidence === 'stated' || first < second);
  });
  const statedFirst = believed.toSorted(
    (a, b) => Number(b.evidence === 'stated') - Number(a.evidence === 'stated'),
  );
  const edges = uniqueBy(statedFirst, ({ from, to }) => `${from} ${to}`);
  const into = groupBy(edges, ({ to }) => to);
  return { ids, edges, graph: new DependencyGraph(ids, (id) => into.get(id)?.map(({ from }) => from) ?? []) };
}

/** Whether several phases are left with no word on their order, in any form, even one that we cannot read. */
export function lacksOrder({ phases, edges, sections }: PhasedPlan): boolean {
  if (phases.length < 2 || edges.length > 0) return false;
  if (phases.slice(1).every(({ parts }) => parts.depends.length > 0)) return false;
  const agentTables = sections.assignments ? tablesIn(blocksIn(sections.assignments)) : [];
  if (agentTables.some((table) => columnOf(table, /^depend/i) >= 0)) return false;
  const text = sections.dependencies ? textOf(sections.dependencies.at) : '';
  const saysIndependent =
    /\bindependent\b|\b(?:any|either) order|\bno (?:edges|dependenc\w+) (?:between|among)/i;
  return !saysIndependent.test(text) && !text.split('\n').some(hasArrow);
}
