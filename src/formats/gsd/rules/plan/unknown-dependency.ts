import type { Problem } from '../../../../core/finding.js';
import { nameOf } from '../../../../core/paths.js';
import { code, list } from '../../../../core/phrases.js';
import { comparePhaseIds, type PhaseId } from '../../layout/phase-id.js';
import { formerWorkspace, type Plan, type Workspace } from '../../model.js';
import { byExactEntry, hasNumber, readingsOf, type Reading } from '../../plan/references.js';
import { spoiled } from '../examples.js';
import { nameOfPlan, phaseRule, type PlanContext } from './define.js';

export const unknownDependency = phaseRule({
  id: 'plan/unknown-dependency',
  summary: '`depends_on` names a plan that does not exist.',
  reason:
    'GSD drops the entry with a warning and runs the plan early, without the work that it builds on. An earlier phase or one of its plans is fine, archived or not. Under `recommended` it is major for a sentence, a pending plan of a later phase or a started phase whose plans are not there, and info where `.gitignore` may be hiding the plan.',
  severity: 'blocker',
  examples: () => spoiled(['depends_on: [01-01]', 'depends_on: [01-07]']),
  *check(schedule, context) {
    const names = schedule.plans.map(nameOfPlan);
    for (const plan of schedule.plans) {
      const own = nameOfPlan(plan);
      for (const { entry, kind } of schedule.dependenciesOf(plan)) {
        const fault = kind === 'foreign' ? faultOf(entry.value, plan, context) : undefined;
        if (!fault) continue;
        const siblings = names.filter((name) => name !== own);
        const remedy =
          siblings.length > 0 ? `name one of this phase (${list(siblings, 'or', 8)})` : 'correct the id';
        yield {
          at: entry.at,
          subject: entry.value,
          message: `${own} depends on ${code(entry.value)}, ${fault.message}.`,
          hint: fault.hint ?? `Add that plan, ${remedy}, or remove the entry.`,
          atMost: context.strict ? undefined : fault.atMost,
        };
      }
    }
  },
});

type Fault = Pick<Problem, 'message' | 'atMost'> & { readonly hint?: string };

function faultOf(text: string, plan: Plan, context: PlanContext): Fault | undefined {
  const { phase, workspace } = context;
  const readings = readingsOf(text, workspace.config.customPhaseNames);
  if (byExactEntry(phase.plans?.filter((other) => other.superseded) ?? []).has(text.toLowerCase())) {
    return {
      message: 'which is superseded and will not run',
      hint: 'Depend on the plan that replaced it.',
    };
  }
  const standings = readings.map((reading) => standingOf(reading, context));
  if (standings.includes('earlier')) return undefined;
  if (readings.some(({ phaseId, number }) => phaseId?.key === phase.id?.key && hasNumber(plan, number))) {
    return { message: 'which is the plan itself', hint: 'Remove the entry.', atMost: 'major' };
  }
  if (standings.includes('later')) {
    return {
      message: 'which belongs to a later phase',
      hint: 'Move one of the two, or remove the entry.',
      atMost: 'major',
    };
  }
  if (mayBeHidden(text, context)) {
    return {
      message: 'which is not in git',
      hint: 'If `.gitignore` hides that plan, add it with `git add --force`.',
      atMost: 'info',
    };
  }
  if (standings.includes('unplanned')) {
    return {
      message: 'but that phase has no plans',
      hint: 'Plan that phase first, or remove the entry.',
      atMost: readings.some(({ phaseId }) => phaseId && isMarkedStarted(phaseId, workspace))
        ? 'major'
        : undefined,
    };
  }
  return { message: 'which is not a plan', atMost: /\S\s+\S+\s/.test(text) ? 'major' : undefined };
}

/** A change cannot excuse itself by ignoring the plans, nor by deleting one that git had. */
function mayBeHidden(entry: string, { workspace, phase, change }: PlanContext): boolean {
  const base = formerWorkspace(workspace, change);
  const siblings = base?.phases.find(({ path }) => path === phase.path)?.planFiles ?? [];
  return (
    workspace.partlyTracked &&
    (base?.partlyTracked ?? true) &&
    !byExactEntry(siblings).has(entry.toLowerCase())
  );
}

const isMarkedStarted = (id: PhaseId, { roadmap }: Workspace): boolean =>
  roadmap?.phasesWith(id).some(({ started }) => started) ?? false;

/** What a reading of the entry finds in another phase. */
function standingOf(
  { phaseId, number }: Reading,
  context: PlanContext,
): 'earlier' | 'later' | 'unplanned' | undefined {
  const { phase, workspace } = context;
  if (!phaseId || !phase.id) return undefined;
  const named = <Directory extends { id: PhaseId | undefined }>(all: readonly Directory[]): Directory[] =>
    all.filter(({ id }) => id?.key === phaseId.key);
  if (phaseId.key === phase.id.key || phaseId.text === phase.planFiles[0]?.phaseId?.text) return undefined;

  const [live, archived] = [named(workspace.phases), named(workspace.archivedPhases)];
  const matching = (directories: typeof archived): (typeof archived)[number]['planFiles'] =>
    directories.flatMap(({ planFiles }) =>
      planFiles.filter((plan) => number === undefined || hasNumber(plan, number)),
    );
  const isEarlier = comparePhaseIds(phaseId, phase.id) < 0;
  if (matching(archived).length > 0) return 'earlier';
  if (matching(live).length > 0)
    return isEarlier || matching(live).every((plan) => plan.summaryPath) ? 'earlier' : 'later';
  if (!isEarlier || [...live, ...archived].some(({ planFiles }) => planFiles.length > 0)) return undefined;
  if (
    number === undefined &&
    (live.length > 0 || workspace.roadmap?.phases.some(({ id }) => id.key === phaseId.key))
  )
    return 'earlier';
  return wasClearedAway(phaseId, context) ? 'earlier' : 'unplanned';
}

/** Finishing a milestone may delete its phase directories, and then nothing says which plans they held. */
function wasClearedAway(id: PhaseId, { workspace, files }: PlanContext): boolean {
  const hasShipped = [
    ...files.filesIn(workspace.directory),
    ...files.directoriesIn(workspace.directory),
  ].some((path) => /^milestones(?:\.md)?$/i.test(nameOf(path)));
  return hasShipped && !workspace.phases.some((phase) => phase.id?.key === id.key);
}
