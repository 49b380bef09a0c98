import { uniqueBy } from '../../../../core/collections.js';
import type { Rule } from '../../../../core/rule.js';
import type { RoadmapPhase } from '../../documents/roadmap.js';
import type { Workspace } from '../../model.js';
import { project } from '../examples.js';
import { phasesNamedIn } from './commits.js';
import { FINISHED, logOf } from './examples.js';
import { completedPhases, GIT_CONSISTENCY, titleOf } from './shared.js';

/** Reading the log is slow, and only a change to the roadmap completes a phase. */
export const phasesToTrace = (workspace: Workspace): RoadmapPhase[] =>
  workspace.isAffected(`${workspace.directory}/ROADMAP.md`)
    ? uniqueBy(
        completedPhases(workspace).map(({ phase }) => phase),
        ({ id }) => id.key,
      )
    : [];

export const phaseWithoutCommit: Rule<Workspace> = {
  id: 'health/phase-without-commit',
  group: GIT_CONSISTENCY,
  summary: 'No commit message names a completed phase.',
  reason:
    'GSD names the phase in every commit, so the work may be on another branch. It is checked only in a local clone whose history names other phases.',
  severity: { recommended: 'minor', strict: 'major' },
  examples: () => ({
    bad: { ...project(FINISHED), history: logOf('docs(02): research invoices') },
    good: {
      ...project(FINISHED),
      history: logOf('docs(02): research invoices', 'feat(01-01): add the ledger'),
    },
  }),

  needs: (workspace) => (phasesToTrace(workspace).length > 0 ? { log: 'if-local' } : {}),

  *check(workspace, { facts }) {
    const phases = phasesToTrace(workspace);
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
