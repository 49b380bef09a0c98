import { nameOf } from '../../../../core/paths.js';
import { code } from '../../../../core/phrases.js';
import type { Example, Rule } from '../../../../core/rule.js';
import { readNote } from '../../documents/notes.js';
import type { RoadmapPhase } from '../../documents/roadmap.js';
import { verificationAmong } from '../../layout/notes.js';
import type { Workspace } from '../../model.js';
import { PHASE, project } from '../examples.js';
import { FINISHED, note } from './examples.js';
import { completedPhases, PHASE_CONSISTENCY, titleOf, withRoadmap } from './shared.js';

/** A change that leaves both the roadmap and the phase alone cannot alter the answer, so it reads nothing. */
const verifiable = (workspace: Workspace): { phase: RoadmapPhase; path: string }[] =>
  completedPhases(workspace).flatMap(({ phase, directory }) => {
    const isAffected =
      workspace.isAffected(`${workspace.directory}/ROADMAP.md`) || workspace.isAffected(directory.path);
    const path = isAffected && verificationAmong(directory.files);
    return path ? [{ phase, path }] : [];
  });

export const unverifiedPhase: Rule<Workspace> = {
  id: 'health/unverified-phase',
  group: PHASE_CONSISTENCY,
  summary: 'A phase is ticked, but its verification found gaps or waits for a person.',
  reason:
    'Later phases build on a tick. Either the gaps are still open, or the verification was not run again.',
  severity: 'minor',
  examples() {
    const verified = (status: string): Example =>
      project({ ...FINISHED, [`${PHASE}/01-VERIFICATION.md`]: note(`status: ${status}`) });
    return { bad: verified('gaps_found'), good: verified('passed') };
  },

  needs: (workspace) => ({ files: verifiable(workspace).map(({ path }) => path) }),

  check: (workspace, { facts }) =>
    withRoadmap(workspace, function* () {
      for (const { phase, path } of verifiable(workspace)) {
        const source = facts.sources.get(path);
        const status =
          source && /gaps.found|human.needed/i.test(source.text) && readNote(source).status?.value;
        if (status !== 'gaps_found' && status !== 'human_needed') continue;
        yield {
          at: phase.at,
          subject: phase.id.key,
          message: `${titleOf(phase)} is marked complete, but ${code(nameOf(path))} says ${code(status)}.`,
          hint:
            status === 'gaps_found'
              ? 'Close the gaps and verify the phase again.'
              : 'Do the checks that it lists, and record the result there.',
        };
      }
    }),
};
