import type { Scope } from '../../../core/format.js';
import { directoryOf, isWithin, nameOf } from '../../../core/paths.js';
import type { FileNames } from '../../../core/snapshot.js';
import { ignoreFilesFor } from '../../../text/git-ignore.js';
import type { Workspace } from '../model.js';
import { debugFilesIn, pauseFilesIn } from './notes.js';
import { isPlanName, isSummaryName, planFilesIn } from './plan-files.js';
import type { WorkspaceLocation } from './workspaces.js';

/** What names alone say about a workspace, and so which of its files to read. */
export interface Survey {
  readonly location: WorkspaceLocation;
  readonly opened: ReadonlySet<string>;
  readonly wanted: readonly string[];
  readonly pauses: readonly string[];
  readonly debugSessions: readonly string[];
  readonly isAffected: Workspace['isAffected'];
  readonly ignoreFiles: readonly string[];
  /** What tells which phases have shipped. It is history, so it is read but not checked. */
  readonly records: readonly string[];
  readonly planCount: number;
}

const ROOT_DOCUMENTS = ['ROADMAP.md', 'STATE.md', 'REQUIREMENTS.md', 'CONTEXT.md', 'config.json'];

export function survey(location: WorkspaceLocation, files: FileNames, scope: Scope): Survey {
  const { directory, planning } = location;
  const directories = ['phases', 'quick'].flatMap((home) => files.directoriesIn(`${directory}/${home}`));
  const contents = directories.map((path) => {
    const below = files.filesBelow(path);
    const plans = below.filter((file) => isPlanName(nameOf(file)));
    return { path, below, plans };
  });

  const touched = scope.touched && [...scope.touched].filter((path) => isWithin(path, directory));
  const touchedDirectories = new Set(
    touched?.map((path) => path.split('/', directory.split('/').length + 2).join('/')),
  );
  // A pending plan anywhere can lose its dependency or gain a requirement.
  const reachesPending = touched?.some(
    (path) =>
      (scope.removed.has(path) && isPlanName(nameOf(path))) ||
      (directoryOf(path) === directory && /^(?:ROADMAP|REQUIREMENTS)\.md$/.test(nameOf(path))),
  );
  const hasPending = ({ path, below }: { path: string; below: string[] }): boolean =>
    directoryOf(path).endsWith('/phases') && planFilesIn(path, below).some((plan) => !plan.summaryPath);
  const isAffected = (path: string): boolean => !touched || touchedDirectories.has(path);
  // Health goes by names, and asks for the few plans that it needs.
  const judgesPlans = [...scope.rules].some((rule) => /^(?:plan|delivery)\//.test(rule));
  const opened = contents.filter(
    (content) => judgesPlans && (isAffected(content.path) || (reachesPending && hasPending(content))),
  );
  const [pauses, debugSessions] = [pauseFilesIn(location, files), debugFilesIn(location, files)];
  return {
    location,
    opened: new Set(opened.map(({ path }) => path)),
    isAffected,
    pauses,
    debugSessions,
    wanted: [
      ...pauses,
      ...debugSessions,
      `${planning}/config.json`,
      ...ROOT_DOCUMENTS.map((name) => `${directory}/${name}`),
      ...opened.flatMap(({ plans, below }) => [
        ...plans,
        ...below.filter((file) => isSummaryName(nameOf(file))),
      ]),
      ...opened.flatMap(({ below }) => below.filter((path) => /[/-]CONTEXT\.md$/i.test(path))),
    ],
    ignoreFiles: ignoreFilesFor(planning),
    records: [
      `${directory}/MILESTONES.md`,
      ...['milestones', 'archive']
        .flatMap((home) => files.filesBelow(`${directory}/${home}`))
        .filter(
          (path) => /ROADMAP[^/]*\.md$/i.test(path) && !/\/ws-|phases\//.test(path.slice(directory.length)),
        ),
    ],
    planCount: contents.reduce(
      (sum, { path, plans }) => sum + (scope.settings.ignores(path) ? 0 : plans.length),
      0,
    ),
  };
}
