import { uniqueBy } from '../../../../core/collections.js';
import type { Rule, Situation } from '../../../../core/rule.js';
import type { RoadmapPhase } from '../../documents/roadmap.js';
import { formerWorkspace, type Workspace } from '../../model.js';
import { project } from '../examples.js';
import { phasesNamedIn } from './commits.js';
import { FINISHED, logOf } from './examples.js';
import { completedPhases, GIT_CONSISTENCY, titleOf } from './shared.js';

/** Reading the log is slow, so a review of a change traces only the phases that it completes. */
export function phasesToTrace(
  workspace: Workspace,
  { change, isBase }: Situation<Workspace>,
): RoadmapPhase[] {
  if (isBase || !workspace.isAffected(`${workspace.directory}/ROADMAP.md`)) return [];
  const base = formerWorkspace(workspace, change);
  const known = new Set((base ? completedPhases(base) : []).map(({ phase }) => phase.id.key));
  return uniqueBy(
    completedPhases(workspace).map(({ phase }) => phase),
    ({ id }) => id.key,
  ).filter(({ id }) => !known.has(id.key));
}

export const phaseWithoutCommit: Rule<Workspace> = {
  id: 'health/phase-without-commit',
  group: GIT_CONSISTENCY,
  summary: 'No commit message names a completed phase.',
  reason:
    'GSD names the phase in every commit, so the work may be on another branch. It is checked only in a local clone whose history names other phases, and in a change only for the phases that it completes.',
  severity: { recommended: 'minor', strict: 'major' },
  examples: () => ({
    bad: { ...project(FINISHED), history: logOf('docs(02): research invoices') },
    good: {
      ...project(FINISHED),
      history: logOf('docs(02): research invoices', 'feat(01-01): add the ledger'),
    },
  }),

  needs: (workspace, situation) =>
    phasesToTrace(workspace, situation).length > 0 ? { log: 'if-local' } : {},

  *check(workspace, context) {
    const { facts } = context;
    const phases = phasesToTrace(workspace, context);
    if (phases.length === 0) return;
    if (!facts.log) {
      yield { skipped: 'it needs a local clone with its full history' };
      return;
    }
    const named = phasesNamedIn(facts.log, workspace.config.customPhaseNames);
    if (named.size === 0) {
      yield { skipped: 'the commit messages here do not name phases' };
      return;
    }
    for (const phase of phases.filter(({ id }) => !named.has(id.key))) {
      yield {
        at: phase.at,
        subject: phase.id.key,
        message: `${titleOf(phase)} is marked complete, but no commit message names it.`,
        hint: 'Check that its work was committed and merged.',
      };
    }
  },
};
