import ignore, { type Ignore } from 'ignore';
import { directoriesAbove, directoryOf, isWithin } from '../core/paths.js';
import { parseOnce, type Source } from '../core/source.js';

/** The `.gitignore` files from the repository's root down to a directory. */
export const ignoreFilesFor = (directory: string): string[] =>
  directoriesAbove(`${directory}/.gitignore`)
    .reverse()
    .map((home) => (home === '' ? '.gitignore' : `${home}/.gitignore`));

/** Those that can ignore a file. */
export const ignoreFilesAbove = (path: string): string[] => ignoreFilesFor(directoryOf(path));

/** No file system has paths this long, and the library cannot compile a pattern that is much longer. */
const LONGEST_PATTERN = 4_096;

const patternsOf = parseOnce((source): Ignore =>
  ignore({ ignoreCase: false, allowRelativePaths: true }).add(
    source.text.split(/\r?\n/).filter((line) => line.length <= LONGEST_PATTERN),
  ),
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
