import { isWithin, resolvePath } from '../../../core/paths.js';
import { code } from '../../../core/phrases.js';
import type { KelarRule } from '../model.js';
import { spoiled } from './examples.js';

export const outsideProject: KelarRule = {
  id: 'kelar/outside-project',
  group: 'File scope',
  severity: 'blocker',
  summary: "A task's file is an absolute path, or lies outside the project.",
  reason:
    "The executor would write where no review or commit sees it. A path that leaves the project but stays in the repository, as between a monorepo's packages, is minor under `recommended`.",
  examples: () => spoiled(['<file>src/ledger.ts', '<file>../billing/ledger.ts']),
  *check({ root, tasks }, { strict }) {
    for (const { files, label, name } of tasks) {
      for (const { value, at } of files) {
        const path = resolvePath(root, value);
        if (path !== undefined && isWithin(path, root)) continue;
        yield {
          at,
          subject: `${name} ${value}`,
          message: `${label} writes ${code(value)}, which is not a path inside the project.`,
          hint: 'Give the path from the directory that holds `.kelar`, or take the work out of this plan.',
          atMost: path === undefined || strict ? undefined : 'minor',
        };
      }
    }
  },
};
