import { oncePer } from '../../../core/collections.js';
import type { Scope } from '../../../core/format.js';
import { nameOf } from '../../../core/paths.js';
import type { FileNames } from '../../../core/snapshot.js';
import type { PlanDirectory } from '../model.js';
import { isSummaryName, planFilesIn, type PlanFile } from './plan-files.js';

export type PlanFileFinder = typeof planFilesIn;

/** Most directories hold the same names on both sides of a change, so those are worked out once. */
export const planFileFinder: (scope: Scope) => PlanFileFinder = oncePer((): PlanFileFinder => {
  const found = new Map<string, PlanFile[]>();
  return (path, below, id) => {
    const key = `${id?.text ?? ''}\0${id?.key ?? ''}\0${below.join('\0')}`;
    const planFiles = found.get(key) ?? planFilesIn(path, below, id);
    found.set(key, planFiles);
    return planFiles;
  };
});

export function planDirectory(
  path: string,
  id: PlanDirectory['id'],
  files: FileNames,
  find: PlanFileFinder,
): PlanDirectory {
  const below = files.filesBelow(path);
  let planFiles: PlanDirectory['planFiles'] | undefined;
  return {
    path,
    name: nameOf(path),
    id,
    files: below,
    get planFiles() {
      return (planFiles ??= find(path, below, id));
    },
  };
}

/** A quick task has one plan, so any summary in its directory is that plan's. */
export function quickTask(path: string, files: FileNames, find: PlanFileFinder): PlanDirectory {
  const found = planDirectory(path, undefined, files, find);
  const summaryPath = found.files.find((file) => isSummaryName(nameOf(file)));
  const planFiles = found.planFiles.map((plan) => ({
    ...plan,
    name: plan.id || found.name,
    summaryPath: plan.summaryPath ?? summaryPath,
  }));
  return { ...found, planFiles };
}

/** Phase directories lie in `milestones/vX.Y-phases/`, or in `milestones/vX.Y/phases/` where people archive by hand. */
export const archivedDirectories = (directory: string, files: FileNames): string[] =>
  files
    .directoriesIn(`${directory}/milestones`)
    .filter((archive) => !/-quick$|\/ws-[^/]*$/.test(archive))
    .flatMap((archive) =>
      files.directoriesIn(files.hasDirectory(`${archive}/phases`) ? `${archive}/phases` : archive),
    );
