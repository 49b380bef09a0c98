import type { Rule } from '../../../core/rule.js';
import { problemOf } from '../../../text/markdown-faults.js';
import type { PhasedPlan } from '../model.js';
import { spoiled } from './examples.js';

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
    yield {
      ...problemOf(fault),
      atMost: fault.kind === 'fence' || fault.kind === 'comment' ? 'major' : undefined,
    };
  },
};
