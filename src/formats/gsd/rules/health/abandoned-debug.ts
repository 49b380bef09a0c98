import { replace, safeFix } from '../../../../core/fix.js';
import { nameOf } from '../../../../core/paths.js';
import { code, count } from '../../../../core/phrases.js';
import type { Example, Rule } from '../../../../core/rule.js';
import type { Note } from '../../documents/notes.js';
import type { Workspace } from '../../model.js';
import { project } from '../examples.js';
import { ageOf, datesOf } from './age.js';
import { note } from './examples.js';
import { ORPHANED_WORK } from './shared.js';

const investigations = ({ debugSessions }: Workspace): Note[] =>
  debugSessions.filter(({ status }) => status?.value === 'investigating');

export const abandonedDebug: Rule<Workspace, 'days'> = {
  id: 'health/abandoned-debug',
  group: ORPHANED_WORK,
  summary: 'A debug session has been `investigating` for more than 3 days.',
  reason:
    'Either the bug is still there and forgotten, or it was fixed and the session misleads the next reader.',
  severity: 'major',
  options: { days: { default: 3, about: 'The most days that an investigation may go without an update.' } },
  repair: { safety: 'safe', summary: 'Sets its status to `stale`.' },
  examples() {
    const updatedOn = (day: string): Example =>
      project({ '.planning/debug/double-refund.md': note('status: investigating', `updated: ${day}`) });
    return { bad: updatedOn('2026-06-10'), good: updatedOn('2026-06-14') };
  },

  needs: (workspace) => datesOf(investigations(workspace)),

  *check(workspace, context) {
    for (const session of investigations(workspace)) {
      const { source, status } = session;
      const age = ageOf(session, context);
      if (age === undefined)
        yield { skipped: 'a debug session has no date, and there is no history to date it by' };
      if (!status || age === undefined || age <= context.options.days) continue;
      yield {
        at: status.at,
        subject: 'abandoned',
        message: `The debug session ${code(nameOf(source.path))} is still \`investigating\`, with no update for ${count(Math.round(age), 'day')}.`,
        hint: 'Resume it, or close it.',
        fix: safeFix('Set its status to `stale`', replace(status.at, 'stale')),
      };
    }
  },
};
