import { uniqueBy } from '../../../core/collections.js';
import { DependencyGraph } from '../../../core/graph.js';
import type { Located } from '../../../core/source.js';
import { comparePhaseIds } from '../layout/phase-id.js';
import { livePlans, type Phase, type Plan, type Workspace } from '../model.js';
import { exactMatch, hasNumber, readingsOf } from './references.js';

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

const schedules = new WeakMap<Phase, Schedule>();

export function scheduleOf(phase: Phase, workspace: Workspace): Schedule {
  const known = schedules.get(phase);
  if (known) return known;
  const plans = distinctPlans(phase);
  const dependencies = new Map(
    plans.map((plan) => [
      plan,
      (plan.document.dependsOn ?? []).map((entry) => resolve(entry, plan, { plans, phase, workspace })),
    ]),
  );
  const dependenciesOf = (plan: Plan): readonly Dependency[] => dependencies.get(plan) ?? [];
  const graphOf = (counts: (dependency: Dependency) => boolean): DependencyGraph<Plan> =>
    new DependencyGraph(plans, (plan) =>
      dependenciesOf(plan)
        .filter(counts)
        .flatMap(({ targets }) => targets),
    );
  const schedule = {
    plans,
    dependenciesOf,
    executed: graphOf(({ kind }) => kind === 'resolved'),
    intended: graphOf(() => true),
    firstWave: plans.some((plan) => plan.document.wave?.value === 0) ? 0 : 1,
  };
  schedules.set(phase, schedule);
  return schedule;
}

export const waveOf = (plan: Plan): number | undefined => plan.document.wave?.value;

interface Surroundings {
  readonly plans: readonly Plan[];
  readonly phase: Phase;
  readonly workspace: Workspace;
}

function resolve(entry: Located, plan: Plan, around: Surroundings): Dependency {
  const exact = exactMatch(entry.value, around.plans);
  if (exact) return { entry, kind: 'resolved', targets: [exact] };
  const meant = entry.value.split(/\s*,\s*/).map((part) => siblingMeant(part, plan, around));
  return meant.every((target) => target !== undefined)
    ? { entry, kind: 'misspelled', targets: meant }
    : { entry, kind: 'foreign', targets: [] };
}

function siblingMeant(text: string, plan: Plan, { plans, phase, workspace }: Surroundings): Plan | undefined {
  const others = plans.filter((other) => other !== plan);
  const readings = readingsOf(text, workspace.config.customPhaseNames);
  const ownIds = [phase.id?.key, plan.phaseId?.key];
  const sibling =
    others.find((other) =>
      readings.some(
        ({ phaseId, number }) => hasNumber(other, number) && (!phaseId || ownIds.includes(phaseId.key)),
      ),
    ) ??
    others.find((other) => other.id.toLowerCase().endsWith(`-${text.toLowerCase()}`) && /^[a-z]/i.test(text));
  if (!sibling) return undefined;

  // `2` or `02-lending` may just as well be an earlier phase. The waves tell which.
  const isEarlierPhase = readings.some(
    ({ phaseId, number }) => phaseId && !number && phase.id && comparePhaseIds(phaseId, phase.id) < 0,
  );
  const runsEarlier = (waveOf(sibling) ?? 0) < (waveOf(plan) ?? 0);
  const namesItsSlug = !/^\d+-\D/.test(text) || sibling.id.toLowerCase().endsWith(text.toLowerCase());
  return !isEarlierPhase || (runsEarlier && namesItsSlug) ? sibling : undefined;
}
