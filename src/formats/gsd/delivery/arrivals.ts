import type { Change } from '../../../core/rule.js';
import type { Source } from '../../../core/source.js';
import { readSummary } from '../documents/summary.js';
import { roadmapPhaseOf, slugOf, liveness } from '../liveness.js';
import { directoriesOf, livePlans, type Phase, type Plan, type Workspace } from '../model.js';

/** A plan that has its summary at the head and had none at the merge base. */
export interface Arrival {
  readonly plan: Plan;
  readonly phase: Phase;
  readonly summary: Source;
  /** The plan at the merge base, unless it is new. */
  readonly former: Plan | undefined;
}

export function arrivalsIn(workspace: Workspace, change: Change<Workspace>): Arrival[] {
  const touched = directoriesOf(workspace).flatMap((phase) =>
    livePlans(phase).flatMap((plan) =>
      plan.executed && plan.summary && change.paths.has(plan.summary.path)
        ? { plan, phase, summary: plan.summary }
        : [],
    ),
  );
  if (touched.length === 0) return [];

  const baseDirectories = change.baseModels.flatMap(directoriesOf);
  const basePlans = new Map(baseDirectories.flatMap(livePlans).map((plan) => [plan.path, plan]));
  const headPaths = new Set(directoriesOf(workspace).map(({ path }) => path));
  const departed = baseDirectories.filter(({ path }) => !headPaths.has(path));
  // Renumbering a phase changes the names and the text of its files, and leaves only the slug.
  const renumbered = (plan: Plan, phase: Phase): Plan | undefined =>
    departed
      .filter((directory) => slugOf(directory) === slugOf(phase))
      .flatMap(livePlans)
      .find(({ number }) => number === plan.number);

  return touched.flatMap(({ plan, phase, summary }) => {
    const former = basePlans.get(change.formerPath(plan.path) ?? '') ?? renumbered(plan, phase);
    const formerSummary = change.formerPath(summary.path);
    const wasThere = former?.executed === true || (formerSummary !== undefined && !former?.summary);
    return wasThere || readSummary(summary).rebuilt ? [] : { plan, phase, summary, former };
  });
}

/** Whether the merge base already had the plan in a phase that it called complete, so that only its summary was lacking. */
export function wasAlreadyComplete({ former }: Arrival, { baseModels }: Change<Workspace>): boolean {
  if (!former || former.summary || former.document.gapClosure) return false;
  return baseModels.some((workspace) => {
    const phase = workspace.phases.find(({ plans }) => plans?.includes(former));
    return phase && (liveness(workspace, phase) === 'shipped' || roadmapPhaseOf(workspace, phase)?.done);
  });
}
