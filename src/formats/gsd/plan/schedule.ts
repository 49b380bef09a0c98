import { groupBy, oncePer, uniqueBy } from '../../../core/collections.js';
import { DependencyGraph } from '../../../core/graph.js';
import type { Located } from '../../../core/source.js';
import { comparePhaseIds } from '../layout/phase-id.js';
import { planNumberKey } from '../layout/plan-files.js';
import { livePlans, type Phase, type Plan, type Workspace } from '../model.js';
import { byExactEntry, readingsOf } from './references.js';

export interface Dependency {
  readonly entry: Located;
  /** `misspelled` entries clearly mean their targets, but GSD drops them. `foreign` ones name no sibling. */
  readonly kind: 'resolved' | 'misspelled' | 'foreign';
  readonly targets: readonly Plan[];
}

/** The order of one phase's plans. */
export interface Schedule {
  readonly plans: readonly Plan[];
  dependenciesOf(plan: Plan): readonly Dependency[];
  /** The edges that GSD sees. */
  readonly executed: DependencyGraph<Plan>;
  /** Those that the author meant, so that a misspelling is not also reported as a missing edge. */
  readonly intended: DependencyGraph<Plan>;
  /** 0 if any plan declares that, else 1. */
  readonly firstWave: number;
}

export const isVisible = (plan: Plan): boolean =>
  plan.placement === 'standard' || plan.placement === 'nested';

/** The live plans of a phase, less second copies of an id: those have a finding of their own. */
export function distinctPlans(phase: Phase): Plan[] {
  const plans = livePlans(phase);
  const visibleFirst = [...plans.filter(isVisible), ...plans.filter((plan) => !isVisible(plan))];
  const kept = new Set(uniqueBy(visibleFirst, (plan) => plan.id.toLowerCase()));
  return plans.filter((plan) => kept.has(plan));
}

export const scheduleOf = oncePer(buildSchedule);

function buildSchedule(phase: Phase, workspace: Workspace): Schedule {
  const plans = distinctPlans(phase);
  const byNumber = groupBy(plans, ({ number }) => planNumberKey(number ?? ''));
  const around = { plans, byEntry: byExactEntry(plans), byNumber, phase, workspace };
  const dependencies = new Map(
    plans.map((plan) => [plan, (plan.document.dependsOn ?? []).map((entry) => resolve(entry, plan, around))]),
  );
  const dependenciesOf = (plan: Plan): readonly Dependency[] => dependencies.get(plan) ?? [];
  const graphOf = (counts: (dependency: Dependency) => boolean): DependencyGraph<Plan> =>
    new DependencyGraph(plans, (plan) =>
      dependenciesOf(plan)
        .filter(counts)
        .flatMap(({ targets }) => targets),
    );
  return {
    plans,
    dependenciesOf,
    executed: graphOf(({ kind }) => kind === 'resolved'),
    intended: graphOf(() => true),
    firstWave: plans.some((plan) => plan.document.wave?.value === 0) ? 0 : 1,
  };
}

export const waveOf = (plan: Plan): number | undefined => plan.document.wave?.value;

interface Surroundings {
  readonly plans: readonly Plan[];
  readonly byEntry: ReadonlyMap<string, Plan>;
  readonly byNumber: ReadonlyMap<string, readonly Plan[]>;
  readonly phase: Phase;
  readonly workspace: Workspace;
}

function resolve(entry: Located, plan: Plan, around: Surroundings): Dependency {
  const exact = around.byEntry.get(entry.value.toLowerCase());
  if (exact) return { entry, kind: 'resolved', targets: [exact] };
  const meant = entry.value.split(/\s*,\s*/).map((part) => siblingMeant(part, plan, around));
  return meant.every((target) => target !== undefined)
    ? { entry, kind: 'misspelled', targets: meant }
    : { entry, kind: 'foreign', targets: [] };
}

function siblingMeant(
  text: string,
  plan: Plan,
  { plans, byNumber, phase, workspace }: Surroundings,
): Plan | undefined {
  const readings = readingsOf(text, workspace.config.customPhaseNames);
  const ownIds = [phase.id?.key, plan.phaseId?.key];
  const numbered = readings.flatMap(({ phaseId, number }) =>
    number && (!phaseId || ownIds.includes(phaseId.key)) ? (byNumber.get(number) ?? []) : [],
  );
  const slug = `-${text.toLowerCase()}`;
  const slugged = /^[a-z]/i.test(text) ? plans.filter(({ id }) => id.toLowerCase().endsWith(slug)) : [];
  const sibling = [...numbered, ...slugged].find((other) => other !== plan);
  if (!sibling) return undefined;

  // `2` or `02-lending` may just as well be an earlier phase. The waves tell which.
  const isEarlierPhase = readings.some(
    ({ phaseId, number }) => phaseId && !number && phase.id && comparePhaseIds(phaseId, phase.id) < 0,
  );
  const runsEarlier = (waveOf(sibling) ?? 0) < (waveOf(plan) ?? 0);
  const namesItsSlug = !/^\d+-\D/.test(text) || sibling.id.toLowerCase().endsWith(text.toLowerCase());
  return !isEarlierPhase || (runsEarlier && namesItsSlug) ? sibling : undefined;
}
