import { safeFix } from '../../../../core/fix.js';
import { directoryOf, nameOf } from '../../../../core/paths.js';
import { code, count } from '../../../../core/phrases.js';
import type { Example, Rule } from '../../../../core/rule.js';
import type { Workspace } from '../../model.js';
import { PHASE, project } from '../examples.js';
import { ageOf, datesOf } from './age.js';
import { note } from './examples.js';
import { ORPHANED_WORK, vacantPath } from './shared.js';

export const staleCheckpoint: Rule<Workspace, 'days'> = {
  id: 'health/stale-checkpoint',
  group: ORPHANED_WORK,
  summary: 'A `.continue-here.md` is more than 7 days old.',
  reason:
    'GSD offers to resume from it, though the work has moved on or was abandoned. Its age is that of its own date field, or else of its last commit. The health report lists a younger one as resumable.',
  severity: 'major',
  options: { days: { default: 7, about: 'The most days that work may stay paused.' } },
  repair: { safety: 'safe', summary: 'Moves it to `.archived/` in its directory.' },
  examples() {
    const keptIn = (directory: string): Example =>
      project({ [`${directory}/.continue-here.md`]: note('task: 2', 'last_updated: 2026-06-06') });
    return { bad: keptIn(PHASE), good: keptIn(`${PHASE}/.archived`) };
  },

  needs: ({ pauses }) => datesOf(pauses),

  *check({ pauses }, context) {
    for (const pause of pauses) {
      const { path } = pause.source;
      const age = ageOf(pause, context);
      if (age === undefined)
        yield { skipped: 'a checkpoint has no date, and there is no history to date it by' };
      if (age === undefined || age <= context.options.days) continue;
      const to = vacantPath(context.files, `${directoryOf(path)}/.archived`, nameOf(path));
      yield {
        at: pause.updated?.at ?? pause.source.line(1),
        subject: 'stale',
        message: `The checkpoint in ${code(nameOf(directoryOf(path)))} is ${count(Math.round(age), 'day')} old, and GSD still offers to resume from it.`,
        hint: 'Resume the work, or archive the file.',
        fix: safeFix('Move the checkpoint to `.archived/`', { kind: 'move', from: path, to }),
      };
    }
  },
};
