import { groupBy } from '../../../core/collections.js';
import type { SectionContext } from '../../../core/format.js';
import { nameOf } from '../../../core/paths.js';
import { code } from '../../../core/phrases.js';
import type { GraphEdge, GraphSection } from '../../../core/section.js';
import type { Phase, Plan, Workspace } from '../model.js';
import { conflictsIn } from '../plan/conflicts.js';
import { scheduleOf, waveOf, type Schedule } from '../plan/schedule.js';

/**
 * A graph for each phase of several plans in which a pending plan changed or, without a base, in which one is
 * pending. Graphs that show a fault come first, since later ones fold.
 */
export function waveSections(workspace: Workspace, context: SectionContext<Workspace>): GraphSection[] {
  if (![...context.rules].some((rule) => rule.startsWith('plan/'))) return [];
  const isOfInterest = (plan: Plan): boolean =>
    !plan.superseded && !plan.executed && (!context.change || context.statusOf(plan.path) !== undefined);
  const isSound = ({ edges }: GraphSection): boolean => edges.every(({ kind }) => kind === 'dependency');
  return workspace.phases
    .filter(({ plans = [] }) => plans.length > 1 && plans.some(isOfInterest))
    .map((phase) => graphOf(phase, scheduleOf(phase, workspace), context))
    .sort((a, b) => Number(isSound(a)) - Number(isSound(b)));
}

function graphOf(phase: Phase, schedule: Schedule, context: SectionContext<Workspace>): GraphSection {
  const waves = [...groupBy(schedule.plans, waveOf)].sort(([a = -1], [b = -1]) => a - b);
  const conflicts = conflictsIn(schedule).map(({ earlier, later, files }): GraphEdge => ({
    from: earlier.path,
    to: later.path,
    kind: 'conflict',
    label: `both write ${nameOf(files[0].value)}`,
  }));
  return {
    kind: 'graph',
    title: `Waves of ${code(phase.name)}`,
    columns: waves.map(([wave, plans]) => ({
      label: wave === undefined ? 'No wave' : `Wave ${wave}`,
      nodes: plans.map(({ path, name, executed }) => ({
        id: path,
        label: name,
        mark: context.statusOf(path) ?? (executed ? 'done' : undefined),
      })),
    })),
    edges: [...dependencyEdges(schedule), ...conflicts],
  };
}

/** A sound dependency that another one implies is left out, or a plan that waits for all would hide the rest. */
function dependencyEdges({ plans, intended }: Schedule): GraphEdge[] {
  return plans.flatMap((plan) => {
    const dependencies = [...new Set(intended.dependenciesOf(plan))];
    return dependencies.flatMap((dependency): GraphEdge[] => {
      const edge = { from: dependency.path, to: plan.path };
      if ((waveOf(dependency) ?? -1) >= (waveOf(plan) ?? Infinity)) return [{ ...edge, kind: 'broken' }];
      const isImplied =
        !intended.stuck.has(plan) && dependencies.some((other) => intended.waitsFor(other, dependency));
      return isImplied ? [] : [{ ...edge, kind: 'dependency' }];
    });
  });
}
