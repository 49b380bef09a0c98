import { uniqueBy } from '../../../../core/collections.js';
import { nameOf } from '../../../../core/paths.js';
import type { Situation } from '../../../../core/rule.js';
import type { Severity } from '../../../../core/severity.js';
import type { Located, Source } from '../../../../core/source.js';
import { idGroupsIn, idKey, idKeysIn } from '../../documents/ids.js';
import { assignedIn, readRequirements, type Requirement } from '../../documents/requirements.js';
import { isPlanName } from '../../layout/plan-files.js';
import { liveDirectories, liveness, roadmapPhaseOf } from '../../liveness.js';
import { livePlans, type Phase, type Plan, type Workspace } from '../../model.js';

/** The live phases whose plans were read. Phase 0 counts, as some projects do real work in it. */
export const plannedPhases = (workspace: Workspace): Phase[] =>
  workspace.phases.filter(
    (phase) =>
      phase.id &&
      livePlans(phase).length > 0 &&
      liveness(workspace, phase) === 'live' &&
      !hasTwin(workspace, phase),
  );

/** The plans of a phase with two directories are split, and that is a finding of its own. */
const hasTwin = (workspace: Workspace, phase: Phase): boolean =>
  liveDirectories(workspace).some((other) => other !== phase && other.id?.key === phase.id?.key);

export const phaseLabel = ({ id, name }: Phase): string => id?.text ?? name;

export const requirementsFile = ({ sources, directory }: Workspace): Source | undefined =>
  sources.get(`${directory}/REQUIREMENTS.md`);

export function definedRequirements(workspace: Workspace): ReadonlyMap<string, Requirement> {
  const source = requirementsFile(workspace);
  return source ? readRequirements(source) : new Map();
}

export const contextsOf = (workspace: Workspace, { files }: Phase): Source[] =>
  files.flatMap((path) => (/[/-]CONTEXT\.md$/i.test(path) ? (workspace.sources.get(path) ?? []) : []));

/** The ids in a plan's `requirements`, with ranges spelled out. */
export const claimsOf = ({ document }: Plan): Located[] =>
  (document.requirements ?? []).flatMap(({ value, at }) =>
    idGroupsIn(value.toUpperCase()).flatMap(({ ids }) => ids.map((id) => ({ value: id, at }))),
  );

export interface Coverage {
  readonly requirement: Requirement;
  /** Where the roadmap gives it to the phase. Undefined if only a plan claims it. */
  readonly assigned: Located | undefined;
  readonly plans: readonly Plan[];
}

/** The defined requirements of a phase, each with the plans that claim it. Empty where plans do not use `requirements`. */
export function coverageOf(workspace: Workspace, phase: Phase): Coverage[] {
  const plans = livePlans(phase);
  if (!plans.some(({ document }) => document.requirements)) return [];
  const defined = definedRequirements(workspace);
  const line = roadmapPhaseOf(workspace, phase)?.requirements;
  const assigned = new Set(line && assignedIn(line));
  // A plan without the field, or whose field cannot be read, claims what its text names.
  const claimed = plans.map((plan) =>
    plan.document.requirements
      ? new Set(claimsOf(plan).map(({ value }) => idKey(value)))
      : idKeysIn(plan.source.text),
  );
  return uniqueBy([...assigned, ...plans.flatMap(claimsOf)], ({ value }) => idKey(value)).flatMap((id) => {
    const key = idKey(id.value);
    const requirement = defined.get(key);
    if (!requirement) return [];
    const claimants = plans.filter((_, index) => claimed[index]?.has(key));
    return { requirement, assigned: assigned.has(id) ? id : undefined, plans: claimants };
  });
}

/** Gap-closure plans answer a verification, and a plan that cannot be read may cover anything. */
export function canJudgeCoverage(phase: Phase): boolean {
  const plans = livePlans(phase);
  return (
    plans.some(({ document }) => !document.gapClosure) &&
    plans.every(({ source, document }) => !source.unreadable && document.frontMatter.fault?.kind !== 'absent')
  );
}

/** Whether the roadmap lists more plans for the phase than have been written. One that the change deletes is not on its way. */
function isPartlyPlanned(workspace: Workspace, phase: Phase, { change }: Situation<Workspace>): boolean {
  const body = roadmapPhaseOf(workspace, phase)?.entries.flatMap((entry) => entry.body) ?? [];
  const rows = body.filter(({ text }) => /^\s{0,8}[-*] \[.\] \W{0,3}[\w.-]{0,20}\d-\d/.test(text));
  const countPlans = (paths: readonly string[] = []): number =>
    paths.filter((path) => isPlanName(nameOf(path))).length;
  const hasShrunk = countPlans(change?.baseFiles.filesBelow(phase.path)) > countPlans(phase.files);
  return !hasShrunk && rows.length > phase.planFiles.length;
}

/** How severe a gap in a phase's coverage can be. More plans may be on their way, or it may be too late. */
export function coverageCeiling(
  workspace: Workspace,
  phase: Phase,
  situation: Situation<Workspace>,
): Severity | undefined {
  if (situation.strict) return undefined;
  if (workspace.partlyTracked) return 'info';
  return livePlans(phase).every((plan) => plan.executed) || isPartlyPlanned(workspace, phase, situation)
    ? 'minor'
    : undefined;
}
