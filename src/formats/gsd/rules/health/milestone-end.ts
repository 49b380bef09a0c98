import { isWithin } from '../../../../core/paths.js';
import type { Situation } from '../../../../core/rule.js';
import { liveDirectories } from '../../liveness.js';
import type { Workspace } from '../../model.js';
import { stateOf } from './shared.js';

/**
 * Whether a milestone has just ended, even if its record leaves out some phase directories:
 * the change adds to the archive, or the state says so and no plan is waiting.
 */
export function hasMilestoneEnded(workspace: Workspace, { change, files }: Situation<Workspace>): boolean {
  const isArchived = (path: string): boolean =>
    files.has(path) &&
    !change?.baseFiles.has(path) &&
    (path === `${workspace.directory}/MILESTONES.md` ||
      (isWithin(path, `${workspace.directory}/milestones`) && /ROADMAP/i.test(path)));
  if ([...(change?.paths ?? [])].some(isArchived)) return true;
  return (
    stateOf(workspace)?.betweenMilestones === true &&
    liveDirectories(workspace).every(({ planFiles }) => planFiles.every(({ summaryPath }) => summaryPath))
  );
}
