import { directoryOf, isWithin, nameOf } from '../../../core/paths.js';
import type { FileNames } from '../../../core/snapshot.js';
import type { WorkspaceLocation } from './workspaces.js';

/** The `.continue-here.md` files of a workspace, outside its archives. */
export const pauseFilesIn = ({ directory, inner }: WorkspaceLocation, files: FileNames): string[] =>
  [...files.listing.keys()].filter(
    (path) =>
      path.includes('/.continue-here') &&
      /^\.continue-here.*\.md$/.test(nameOf(path)) &&
      isWithin(path, directory) &&
      !inner.some((workspace) => isWithin(path, workspace)) &&
      !/\/(?:milestones|[._]?archived?)\//.test(`${directoryOf(path).slice(directory.length)}/`),
  );

/** The debug sessions that have not been filed as resolved. */
export const debugFilesIn = ({ directory }: WorkspaceLocation, files: FileNames): string[] =>
  files
    .filesIn(`${directory}/debug`)
    .filter((path) => path.endsWith('.md') && !/^(?:knowledge-base|readme)\.md$/i.test(nameOf(path)));

/** The phase's own verification among the files of its directory. With several, none is the last word. */
export function verificationAmong(paths: readonly string[]): string | undefined {
  const found = paths.filter((path) => /[/-]VERIFICATION\.md$/i.test(path));
  return found.length === 1 ? found[0] : undefined;
}
