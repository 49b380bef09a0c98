import type { Rule } from '../../../core/rule.js';
import type { PhasedPlan } from '../model.js';
import { spoiled } from './examples.js';

const WORDING = {
  binary: ['The file holds NUL bytes, as UTF-16 and binary files do', 'Save it as UTF-8 text.'],
  conflict: ['A merge conflict starts here', 'Keep one side and remove the conflict markers.'],
  fence: [
    'This code fence is not closed and hides the sections after it',
    'Close the fence where its code ends.',
  ],
  comment: ['This comment is not closed and hides the rest of the file', 'Close it with `-->`.'],
} as const;

export const unreadable: Rule<PhasedPlan> = {
  id: 'phased/unreadable',
  summary:
    'The plan is not UTF-8 text, or has conflict markers or a code fence or comment that is never closed.',
  reason:
    "An agent would follow both sides of a conflict. An open fence or comment is major: the text is there, but it is not shown or checked as a plan. It is the plan's only finding.",
  severity: 'blocker',
  examples: () =>
    spoiled([
      'Rollback: hide the code field.',
      `${'<'.repeat(7)} ours\nRollback: hide the code field.\n=======\nRollback: refuse every code.\n${'>'.repeat(7)} theirs`,
    ]),
  *check({ fault, completed }) {
    if (!fault || completed) return;
    const [cause, hint] = WORDING[fault.kind];
    yield {
      at: fault.at,
      subject: fault.kind,
      message: `${cause}, so the plan was not checked.`,
      hint,
      atMost: fault.kind === 'fence' || fault.kind === 'comment' ? 'major' : undefined,
    };
  },
};
