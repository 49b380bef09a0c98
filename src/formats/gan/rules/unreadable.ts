import { nameOf } from '../../../core/paths.js';
import { code } from '../../../core/phrases.js';
import type { Rule } from '../../../core/rule.js';
import type { PlanFile } from '../model.js';
import { spoiled } from './examples.js';

const CAUSES = {
  binary: ['holds NUL bytes, as UTF-16 and binary files do', 'Save it as UTF-8 text.'],
  conflict: ['holds an unresolved merge conflict', 'Keep one side and remove the markers.'],
  fence: ['opens a code fence that is not closed and hides the headings after it', 'Close the fence.'],
} as const;

export const unreadable: Rule<PlanFile> = {
  id: 'gan/unreadable',
  summary: 'A plan is not UTF-8 text, or holds conflict markers or a code fence that swallows its sections.',
  reason:
    "Nobody can tell what such a plan asks for, and what was not checked must not pass. It is the file's only finding.",
  severity: 'blocker',
  examples: () =>
    spoiled(['Sharing a search.', '<<<<<<< ours\nSharing a search.\n=======\nAlerts.\n>>>>>>> theirs']),

  *check({ source, failure }) {
    if (!failure) return;
    const [fault, hint] = CAUSES[failure.cause];
    const message = `${code(nameOf(source.path))} ${fault}, so it was not checked.`;
    yield { at: failure.at, subject: failure.cause, message, hint };
  },
};
