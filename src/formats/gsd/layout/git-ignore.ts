import ignore, { type Ignore } from 'ignore';
import { directoryOf, isWithin } from '../../../core/paths.js';
import type { FileNames } from '../../../core/snapshot.js';
import { parseOnce, type Source } from '../../../core/source.js';

/** The `.gitignore` files from the repository's root down to a directory. */
export function ignoreFilesFor(directory: string): string[] {
  if (directory === '') return ['.gitignore'];
  return [...ignoreFilesFor(directoryOf(directory)), `${directory}/.gitignore`];
}

const patternsOf = parseOnce((source): Ignore =>
  ignore({ ignoreCase: false, allowRelativePaths: true }).add(source.text),
);

/** Whether the files, outermost first, make git ignore a path. */
export function isIgnoredBy(ignoreFiles: readonly Source[], path: string): boolean {
  return ignoreFiles.reduce((verdict, source) => {
    const home = directoryOf(source.path);
    if (path === home || !isWithin(path, home)) return verdict;
    const { ignored, unignored } = patternsOf(source).test(home === '' ? path : path.slice(home.length + 1));
    return ignored || (verdict && !unignored);
  }, false);
}

/** A working directory lists ignored planning files too, so what it lacks is really absent. */
export const showsIgnoredFiles = (files: FileNames, directory: string): boolean =>
  files.filesBelow(directory).some((path) => files.listing.get(path)?.ignored);
