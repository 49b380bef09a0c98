import { code, list } from '../../../../core/phrases.js';
import type { Rule } from '../../../../core/rule.js';
import { topOf, Source } from '../../../../core/source.js';
import { areAlike } from '../../documents/names.js';
import { readRoadmap } from '../../documents/roadmap.js';
import { liveDirectories, slugOf, wasShipped } from '../../liveness.js';
import type { Workspace } from '../../model.js';
import { project } from '../examples.js';
import { ROADMAP } from './examples.js';
import { hasMilestoneEnded } from './milestone-end.js';
import { restoring } from './restore.js';
import { CRITICAL_FILES, ifAbsent, isProject, mayBeUntracked } from './shared.js';

export const missingRoadmap: Rule<Workspace> = {
  id: 'health/missing-roadmap',
  group: CRITICAL_FILES,
  summary: 'There is no `ROADMAP.md`.',
  reason:
    "GSD takes each phase's goal and requirements from it. Under `recommended` it is only info while no phase is live, since completing a milestone moves the roadmap to the archive. A change that did not delete the file gets at most a major.",
  severity: 'blocker',
  repair: { safety: 'safe', summary: 'Restores the file, if history has it. A roadmap is never made up.' },
  examples() {
    const good = project();
    const formerVersions = new Map([[ROADMAP, new Source(ROADMAP, good.files[ROADMAP] ?? '')]]);
    return { bad: { ...project({ [ROADMAP]: null }), history: { formerVersions } }, good };
  },

  needs: ({ roadmap, directory }, { repairing }) =>
    repairing && !roadmap ? { formerVersions: [`${directory}/ROADMAP.md`] } : {},

  *check(workspace, context) {
    if (workspace.roadmap || !isProject(workspace, context.files)) return;
    const path = `${workspace.directory}/ROADMAP.md`;
    const live = liveDirectories(workspace);
    const isNeeded = live.length > 0 && !hasMilestoneEnded(workspace, context);
    const waiting = live.map(({ name }) => code(name));
    // The last roadmap in history may be the one that a finished milestone took to the archive.
    const former = context.facts.formerVersions?.get(path);
    const earlier = former && readRoadmap(former, workspace.config.customPhaseNames);
    const isOfThisMilestone = live.some(
      (directory) =>
        directory.id &&
        earlier
          ?.phasesWith(directory.id)
          .some(({ id, name }) => !wasShipped(workspace, id) || areAlike(slugOf(directory), name)),
    );
    yield {
      at: topOf(path),
      subject: 'absent',
      message: `There is no \`ROADMAP.md\`${isNeeded ? `, so nothing gives the goal of ${list(waiting, 'and', 2)}` : ''}.`,
      hint: isNeeded
        ? 'Restore it, or archive the phases with their milestone.'
        : 'Create it before you plan the next phase.',
      atMost: ifAbsent(workspace, context, path, isNeeded ? undefined : 'info'),
      fix:
        isNeeded && isOfThisMilestone && !mayBeUntracked(workspace, context.files, path)
          ? restoring(path, context.facts)
          : undefined,
    };
  },
};
