import { directoryOf, nameOf } from '../../../core/paths.js';
import type { FileNames } from '../../../core/snapshot.js';

export const PLANNING = '.planning';

/** Where one roadmap and its phases lie. */
export interface WorkspaceLocation {
  /** `.planning` itself, a workstream in it, or a project that `GSD_PROJECT` put there. */
  readonly directory: string;
  readonly planning: string;
  /** The parent of `.planning`, to which the paths in plans are relative. */
  readonly root: string;
  /** The workspaces inside this one. Where there are any, it needs no roadmap or state of its own. */
  readonly inner: readonly string[];
}

export const isInPlanning = (path: string): boolean => `/${path}/`.includes(`/${PLANNING}/`);

export function findWorkspaces(files: FileNames): WorkspaceLocation[] {
  return files
    .directoriesNamed(PLANNING)
    .filter(
      (planning) => !isInPlanning(directoryOf(planning)) && !planning.split('/').includes('node_modules'),
    )
    .flatMap((planning) => {
      const inner = [
        ...files.directoriesIn(`${planning}/workstreams`),
        ...files.directoriesIn(planning).filter((directory) => isNamedProject(directory, files)),
      ];
      const root = directoryOf(planning);
      return [
        { directory: planning, planning, root, inner },
        ...inner.map((directory) => ({ directory, planning, root, inner: [] })),
      ];
    });
}

function isNamedProject(directory: string, files: FileNames): boolean {
  const isHistory = /^[._]|^v\d|^old|archive|backup|milestone/i.test(nameOf(directory));
  return !isHistory && files.has(`${directory}/ROADMAP.md`) && files.has(`${directory}/STATE.md`);
}

/** The archive that holds a path, such as `milestones/v1.0-phases`. */
export const archiveOf = (path: string): string | undefined =>
  /(?:^|\/)\.planning\/(?:.*?\/)?((?:milestones|\.?archived?)\/[^/]+)\//.exec(path)?.[1];

/** A working directory lists ignored planning files too, so what it lacks is really absent. */
export const showsIgnoredFiles = (files: FileNames, directory: string): boolean =>
  files.filesBelow(directory).some((path) => files.listing.get(path)?.ignored);
