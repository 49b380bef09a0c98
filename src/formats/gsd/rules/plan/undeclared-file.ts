import { uniqueBy } from '../../../../core/collections.js';
import { safeFix } from '../../../../core/fix.js';
import { isPattern, isWithin, resolvePath } from '../../../../core/paths.js';
import { code, list } from '../../../../core/phrases.js';
import { isIgnoredBy } from '../../../../text/git-ignore.js';
import type { ListedPath } from '../../../../text/path-list.js';
import { isInPlanning } from '../../layout/workspaces.js';
import { filesWrittenBy, pathKey } from '../../plan/conflicts.js';
import { appendToList } from '../../plan/edits.js';
import { isNamedAsCheck } from '../../plan/task-content.js';
import { spoiled } from '../examples.js';
import { nameOfPlan, planRule } from './define.js';

export const undeclaredFile = planRule({
  id: 'plan/undeclared-file',
  summary: 'A task writes a file that `files_modified` does not list.',
  reason:
    'GSD keeps parallel plans apart by `files_modified` alone, so it cannot see a clash over any other file. Planning files, ignored files, directories, patterns, paths outside the repository and the files of a task that only runs checks are left out.',
  severity: 'minor',
  repair: { safety: 'safe', summary: 'Adds the files to `files_modified`.' },
  examples: () => spoiled(['  - test/route.test.js\nauto', 'auto']),
  *check(plan, { files, workspace }) {
    const { filesModified, filesDeleted, tasks } = plan.document;
    const field = plan.document.field('files_modified');
    if (!field || !filesModified) return;
    const declared = [...filesModified, ...filesDeleted].map(pathKey);
    const isFile = ({ value }: ListedPath): boolean => {
      const path = resolvePath(workspace.root, value);
      return (
        path !== undefined &&
        !isPattern(value) &&
        !value.endsWith('/') &&
        !isInPlanning(path) &&
        !files.hasDirectory(path) &&
        !isIgnoredBy(workspace.ignoreFiles, path)
      );
    };
    const undeclared = uniqueBy(
      tasks
        .filter((task) => !isNamedAsCheck(task))
        .flatMap((task) => filesWrittenBy(task).map((file) => ({ task, file }))),
      ({ file }) => pathKey(file),
    ).filter(({ file }) => !declared.some((entry) => covers(entry, pathKey(file))) && isFile(file));
    const [first] = undeclared;
    if (!first) return;

    const paths = undeclared.map(({ file }) => file.value);
    const step = `Add ${list(paths.map(code), 'and', 3)} to \`files_modified\``;
    const edit = appendToList(field, paths);
    const who = undeclared.every(({ task }) => task === first.task)
      ? `${first.task.label} of`
      : 'The tasks of';
    yield {
      at: first.file.at,
      subject: 'files_modified',
      message: `${who} ${nameOfPlan(plan)} would write ${list(paths.map(code), 'and', 3)}, which the plan does not declare.`,
      hint: `Add ${paths.length > 1 ? 'them' : 'it'} to \`files_modified\`.`,
      fix: edit && safeFix(step, edit),
    };
  },
});

/** Whether a declared entry is the path, its directory, a pattern over it, or the same path from another root. */
function covers(entry: string, path: string): boolean {
  if (isPattern(entry)) return path.startsWith(entry.split(/[*?{<…]|\.\.\./)[0] ?? '');
  return isWithin(path, entry) || entry.endsWith(`/${path}`) || path.endsWith(`/${entry}`);
}
