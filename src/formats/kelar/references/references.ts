import { oncePer, uniqueBy } from '../../../core/collections.js';
import { directoriesAbove, directoryOf, isPattern, isWithin, resolvePath } from '../../../core/paths.js';
import type { Facts } from '../../../core/rule.js';
import type { FileNames } from '../../../core/snapshot.js';
import { ignoreFilesAbove, isIgnoredBy } from '../../../text/git-ignore.js';
import type { Plan, Task } from '../model.js';
import { actionsOf } from '../plan/prose.js';
import { taskFiles } from '../plan/tasks.js';
import { hasExtension } from './extensions.js';
import { mentionsIn, type Mention } from './mentions.js';
import { PathIndex } from './path-index.js';

/** A path that an action builds on, set against the repository and the plan. */
export interface Reference extends Mention {
  readonly task: Task;
  /** Where it would lie, if it is written as a path of this project and could not be a package's. */
  readonly path: string | undefined;
  /** The files of the repository that it may mean. */
  readonly existing: readonly string[];
  /** The tasks that list it under `<file>`. */
  readonly writers: readonly Task[];
  /** Whether an action's words, or a `<file>` that is a directory or a pattern, may account for it. */
  readonly mayBeCreated: boolean;
}

const indexOf = oncePer((files: FileNames) => new PathIndex(files.listing.keys(), (path) => path));

/** Each path once for each task that builds on it. A plan is loaded for one tree, so the result is kept. */
export const referencesOf = oncePer(findReferences);

function findReferences(plan: Plan, files: FileNames): Reference[] {
  const written = taskFiles(plan.root, plan.tasks);
  const mentions = actionsOf(plan.tasks).flatMap(({ task, action }) =>
    mentionsIn(action).map((mention) => ({ ...mention, task })),
  );
  const writers = new PathIndex(written, ({ path }) => path);
  const created = new PathIndex(
    mentions.filter(({ role }) => role === 'creates'),
    ({ value }) => value,
  );
  const areas = written
    .filter(({ path }) => isPattern(path) || !/\.\w+$/.test(path))
    .map(({ path }) => path.replace(/\/?[^/]*[*?{<…].*$/, ''));
  const tops = new Set(['src', ...written.map(({ value }) => value.replace(/^\.\//, '').split('/')[0])]);

  const locate = ({ value, task }: (typeof mentions)[number]): string | undefined => {
    const [top = ''] = value.split('/');
    if (top === '@' || top === '~') return resolvePath(plan.root, `src${value.slice(1)}`);
    if (top === '.' || top === '..') {
      // It may start from any of the task's files, or from the root.
      const homes = [...taskFiles(plan.root, [task]).map(({ path }) => directoryOf(path)), plan.root];
      const paths = homes.flatMap((home) => resolvePath(home, value) ?? []);
      return paths.find((path) => files.has(path)) ?? paths[0];
    }
    const isOwn =
      value.includes('/') && (tops.has(top) || files.hasDirectory(resolvePath(plan.root, top) ?? top));
    return isOwn ? resolvePath(plan.root, value) : undefined;
  };

  const needed = mentions.filter(({ role }) => role === 'needs' || role === 'may-need');
  return uniqueBy(needed, ({ task, value, symbols, role }) =>
    [task.openTag.start, value, role, ...symbols].join(' '),
  ).map((mention) => {
    const path = locate(mention);
    return {
      ...mention,
      path,
      existing: path !== undefined && files.has(path) ? [path] : indexOf(files).find(mention.value),
      writers: [...new Set(writers.find(mention.value).map(({ task }) => task))],
      mayBeCreated:
        created.find(mention.value).length > 0 ||
        (path !== undefined && areas.some((area) => isWithin(path, area))),
    };
  });
}

/** Whether it names one file beyond doubt, and the action cannot do without it. */
export const isExact = ({ role, path, value }: Reference): boolean =>
  role === 'needs' && path !== undefined && hasExtension(value) && !/^[@~]/.test(value);

/** Whether the tree would not show the file: it is built, installed, git-ignored, or behind a submodule or link. */
export function isOutOfSight(path: string, files: FileNames, { sources }: Facts): boolean {
  const isBuilt =
    /(?:^|\/)(?:node_modules|vendor|dist|build|out|target|gen|\.next|\.kelar)\/|generated|[._](?:gen|pb|pb2|g)\.\w+$|\$types/i;
  const ignoreFiles = ignoreFilesAbove(path).flatMap((file) => sources.get(file) ?? []);
  return (
    isBuilt.test(path) ||
    directoriesAbove(path).some((parent) => files.has(parent)) ||
    isIgnoredBy(ignoreFiles, path)
  );
}
