import { isWithin } from '../../../../core/paths.js';
import { code, count, list } from '../../../../core/phrases.js';
import type { Rule } from '../../../../core/rule.js';
import { topOf } from '../../../../core/source.js';
import type { Workspace } from '../../model.js';
import { project } from '../examples.js';
import { STATE } from './examples.js';
import { GIT_CONSISTENCY } from './shared.js';

export const uncommittedChanges: Rule<Workspace> = {
  id: 'health/uncommitted-changes',
  group: GIT_CONSISTENCY,
  summary: 'The working directory has planning files that are not committed.',
  reason:
    'Other clones and worktrees do not see them. A review of a change leaves this out, since those files are the change.',
  severity: 'info',
  examples: () => ({
    bad: { ...project(), history: { uncommitted: [STATE] } },
    good: { ...project(), history: { uncommitted: [] } },
  }),

  needs: ({ directory }, { change }) => (change ? {} : { uncommitted: [directory] }),

  *check({ directory, inner, config }, { facts, change }) {
    if (change ?? config.commitDocs === false) return;
    if (!facts.uncommitted) {
      yield { skipped: 'this is not a git working directory' };
      return;
    }
    const paths = facts.uncommitted.filter(
      (path) => isWithin(path, directory) && !inner.some((other) => isWithin(path, other)),
    );
    if (paths.length === 0) return;
    const names = paths.map((path) => code(path.slice(directory.length + 1)));
    yield {
      at: topOf(directory),
      subject: 'uncommitted',
      message: `${count(paths.length, 'planning file has', 'planning files have')} uncommitted changes: ${list(names, 'and', 3)}.`,
      hint: 'Commit them.',
    };
  },
};
