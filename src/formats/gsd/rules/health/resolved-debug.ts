import { safeFix } from '../../../../core/fix.js';
import { nameOf } from '../../../../core/paths.js';
import { code } from '../../../../core/phrases.js';
import type { Rule } from '../../../../core/rule.js';
import type { Workspace } from '../../model.js';
import { project } from '../examples.js';
import { note } from './examples.js';
import { ORPHANED_WORK, vacantPath } from './shared.js';

export const resolvedDebug: Rule<Workspace> = {
  id: 'health/resolved-debug',
  group: ORPHANED_WORK,
  summary: 'A resolved debug session is still among the open ones.',
  reason: 'GSD lists every file in `debug/` as an active session.',
  severity: 'info',
  repair: {
    safety: 'safe',
    summary:
      'Moves it to `debug/resolved/`, which GSD reads. It uses `debug/.resolved/` if that exists, and under `strict`.',
  },
  examples: () => ({
    bad: project({ '.planning/debug/double-refund.md': note('status: resolved') }),
    good: project({ '.planning/debug/resolved/double-refund.md': note('status: resolved') }),
  }),

  *check({ debugSessions, directory }, { files, strict }) {
    const home =
      strict || files.hasDirectory(`${directory}/debug/.resolved`) ? 'debug/.resolved' : 'debug/resolved';
    for (const { source, status } of debugSessions) {
      if (status?.value !== 'resolved') continue;
      const name = nameOf(source.path);
      const to = vacantPath(files, `${directory}/${home}`, name);
      yield {
        at: status.at,
        subject: 'resolved',
        message: `The debug session ${code(name)} is resolved, but still among the open ones.`,
        hint: `Move it to \`${home}/\`.`,
        fix: safeFix(`Move ${code(name)} to \`${home}/\``, { kind: 'move', from: source.path, to }),
      };
    }
  },
};
