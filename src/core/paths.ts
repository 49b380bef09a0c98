import { posix } from 'node:path';

/** The root is the empty string. */
export const directoryOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf('/'), 0));

/** The directory of a path and those above it, nearest first. */
export function directoriesAbove(path: string): string[] {
  const directories = [directoryOf(path)];
  for (let last = directoryOf(path); last !== '';) directories.push((last = directoryOf(last)));
  return directories;
}

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** Whether `path` is `directory` or lies below it. */
export const isWithin = (path: string, directory: string): boolean =>
  directory === '' || path === directory || path.startsWith(`${directory}/`);

/** A relative path with nothing to normalise, as most are. */
const PLAIN_PATH = /^\w[\w.-]*(?:\/\w[\w.-]*)*$/;

/**
 * The tree path for one that a plan gives relative to its project's root.
 * Undefined if it is absolute, starts from a home directory or a variable, or leaves the repository.
 */
export function resolvePath(root: string, written: string): string | undefined {
  if (PLAIN_PATH.test(written)) return root === '' ? written : `${root}/${written}`;
  const slashed = written.replaceAll('\\', '/');
  if (/^(?:[/~$%]|[a-z]+:\/)/i.test(slashed)) return undefined;
  const path = posix.join(root, slashed).replace(/\/$/, '');
  if (path === '..' || path.startsWith('../')) return undefined;
  return path === '.' ? '' : path;
}

/** Whether a path stands for many files, or has a blank to fill in. Brackets are not: routes use them. */
export const isPattern = (path: string): boolean => /[*?{<…]|(?:^|\/)\.\.\.(?:\/|$)/.test(path);
