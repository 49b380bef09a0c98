import { safeFix } from '../../../../core/fix.js';
import type { Rule } from '../../../../core/rule.js';
import { topOf } from '../../../../core/source.js';
import { liveDirectories } from '../../liveness.js';
import type { Workspace } from '../../model.js';
import { project } from '../examples.js';
import { STATE } from './examples.js';
import { historyOfState, replacementState } from './rebuild-state.js';
import { CRITICAL_FILES, ifAbsent, isProject, mayBeUntracked, stateOf } from './shared.js';

export const missingState: Rule<Workspace> = {
  id: 'health/missing-state',
  group: CRITICAL_FILES,
  summary: 'There is no `STATE.md`.',
  reason:
    'Every GSD command starts by reading the position and the decisions from it. Under `recommended` it is only info while no phase is live, as in a new project or between milestones, and a change that did not delete the file gets at most a major.',
  severity: 'blocker',
  repair: {
    safety: 'safe',
    summary:
      'Restores the file from history, or else rebuilds it from the roadmap, the summaries, the quick tasks and the git log.',
  },
  examples: () => ({ bad: project({ [STATE]: null }), good: project() }),

  needs: (workspace, { repairing }) => (repairing && !stateOf(workspace) ? historyOfState(workspace) : {}),

  *check(workspace, context) {
    if (stateOf(workspace) || !isProject(workspace, context.files)) return;
    const path = `${workspace.directory}/STATE.md`;
    const atMost = ifAbsent(
      workspace,
      context,
      path,
      liveDirectories(workspace).length > 0 ? undefined : 'info',
    );
    // A new project has nothing to rebuild from, and GSD will write the file itself.
    const isWanted =
      (!atMost || context.facts.formerVersions?.has(path)) && !mayBeUntracked(workspace, context.files, path);
    const replacement = isWanted ? replacementState(workspace, context) : undefined;
    yield {
      at: topOf(path),
      subject: 'absent',
      message: 'There is no `STATE.md`, so GSD cannot tell where the project stands.',
      hint: 'Restore or write the file, and commit it.',
      atMost,
      fix: replacement && safeFix(replacement.how, { kind: 'create', path, text: replacement.text }),
    };
  },
};
