import { directoriesAbove, nameOf, resolvePath } from '../../../core/paths.js';
import type { FileNames } from '../../../core/snapshot.js';

const HOMES = ['packages/gan/rubrics', '.gan/rubrics', '.claude/rubrics'];

export const KIT_RUBRICS = ['ui-quality', 'functionality'];

export const stemOf = (path: string): string => nameOf(path).replace(/\.md$/i, '').toLowerCase();

/** Whether, by its name alone, a file may be a rubric. */
export const isNamedLikeRubric = (path: string): boolean =>
  /\.md$/i.test(path) && (/rubric/i.test(path) || KIT_RUBRICS.includes(stemOf(path)));

/** The files with this name in any `rubrics` directory. */
export const copiesOf = (written: string, files: FileNames): string[] =>
  files
    .directoriesNamed('rubrics')
    .map((directory) => `${directory}/${nameOf(written)}`)
    .filter((path) => files.has(path));

/** Where a plan's rubric is. A path is tried from each directory above the plan; a bare name, in the usual homes. */
export function locateRubric(written: string, planPath: string, files: FileNames): string | undefined {
  const isBare = !/[/\\]/.test(written);
  const relative = isBare
    ? [...HOMES.map((home) => `${home}/${written}`), written]
    : [written.replace(/^\//, '')];
  const tried = directoriesAbove(planPath).flatMap((root) =>
    relative.flatMap((path) => resolvePath(root, path) ?? []),
  );
  return tried.find((path) => files.has(path)) ?? (isBare ? copiesOf(written, files)[0] : undefined);
}

/** Whether the repository cannot show the file: it lies outside, in a package, or behind a link or a submodule. */
export function isOutOfSight(written: string, files: FileNames): boolean {
  const path = resolvePath('', written);
  if (path === undefined || path.includes('node_modules/')) return true;
  return directoriesAbove(path).some((directory) => files.has(directory));
}
