import type { Rule } from '../../../core/rule.js';
import { problemOf } from '../../../text/markdown-faults.js';
import type { PlanFile } from '../model.js';
import { spoiled } from './examples.js';

export const unreadable: Rule<PlanFile> = {
  id: 'gan/unreadable',
  summary:
    'A plan is not UTF-8 text, or holds conflict markers or a code fence or comment that swallows its sections.',
  reason:
    "Nobody can tell what such a plan asks for, and what was not checked must not pass. It is the file's only finding.",
  severity: 'blocker',
  examples: () =>
    spoiled(['Sharing a search.', '<<<<<<< ours\nSharing a search.\n=======\nAlerts.\n>>>>>>> theirs']),

  check: ({ fault }) => (fault ? [problemOf(fault)] : []),
};
