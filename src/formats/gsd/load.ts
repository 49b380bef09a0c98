import type { Scope } from '../../core/format.js';
import { refuseTooManyPlans } from '../../core/limits.js';
import { directoryOf, isWithin, nameOf } from '../../core/paths.js';
import type { FileNames, Snapshot } from '../../core/snapshot.js';
import type { Source } from '../../core/source.js';
import { readConfig, type GsdConfig } from './layout/config.js';
import { ignoreFilesFor, isIgnoredBy } from './layout/git-ignore.js';
import { leadingPhaseIds } from './layout/phase-id.js';
import { isPlanName, isSummaryName, planFilesIn } from './layout/plan-files.js';
import { findWorkspaces, type WorkspaceLocation } from './layout/workspaces.js';
import type { Phase, PlanDirectory, Workspace } from './model.js';
import { planOf } from './plan/plan.js';

export async function loadWorkspaces(files: Snapshot, scope: Scope): Promise<Workspace[]> {
  const touched = scope.touched && [...scope.touched];
  const surveys = findWorkspaces(files)
    .filter(
      ({ directory, planning }) =>
        !scope.settings.ignores(directory) && (touched?.some((path) => isWithin(path, planning)) ?? true),
    )
    .map((location) => survey(location, files, scope));
  refuseTooManyPlans(surveys.reduce((sum, { planCount }) => sum + planCount, 0));
  const sources = await files.read(surveys.flatMap(({ wanted, ignoreFiles }) => [...wanted, ...ignoreFiles]));
  return surveys.map((surveyed) => assemble(surveyed, files, sources));
}

/** What names alone say about a workspace, and so which of its files to read. */
interface Survey {
  readonly location: WorkspaceLocation;
  readonly opened: ReadonlySet<string>;
  readonly wanted: readonly string[];
  readonly ignoreFiles: readonly string[];
  readonly planCount: number;
}

const ROOT_DOCUMENTS = ['ROADMAP.md', 'STATE.md', 'REQUIREMENTS.md', 'config.json'];

function survey(location: WorkspaceLocation, files: FileNames, scope: Scope): Survey {
  const { directory, planning } = location;
  const directories = ['phases', 'quick'].flatMap((home) => files.directoriesIn(`${directory}/${home}`));
  const contents = directories.map((path) => {
    const below = files.filesBelow(path);
    const plans = below.filter((file) => isPlanName(nameOf(file)));
    return { path, below, plans, summaries: below.filter((file) => isSummaryName(nameOf(file))) };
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
  const opened = contents.filter(
    (content) => !touched || touchedDirectories.has(content.path) || (reachesPending && hasPending(content)),
  );
  return {
    location,
    opened: new Set(opened.map(({ path }) => path)),
    wanted: [
      `${planning}/config.json`,
      ...ROOT_DOCUMENTS.map((name) => `${directory}/${name}`),
      ...opened.flatMap(({ plans, summaries }) => [...plans, ...summaries]),
    ],
    ignoreFiles: ignoreFilesFor(planning),
    planCount: contents.reduce(
      (sum, { path, plans }) => sum + (scope.settings.ignores(path) ? 0 : plans.length),
      0,
    ),
  };
}

function assemble(surveyed: Survey, files: FileNames, read: ReadonlyMap<string, Source>): Workspace {
  const { location, opened } = surveyed;
  const { directory, planning } = location;
  const config = [planning, directory]
    .flatMap((home) => read.get(`${home}/config.json`) ?? [])
    .reduce<GsdConfig>((merged, source) => ({ ...merged, ...readConfig(source) }), {});

  const phaseDirectory = (path: string): PlanDirectory => {
    const ids = leadingPhaseIds(nameOf(path), config.customPhaseNames);
    return planDirectory(path, config.milestonePrefixed ? ids.at(-1) : ids[0], files);
  };
  const withPlans = (found: PlanDirectory, isQuickTask: boolean): Phase => ({
    ...found,
    isQuickTask,
    plans: opened.has(found.path) ? found.planFiles.flatMap((file) => planOf(file, read) ?? []) : undefined,
  });
  const ignoreFiles = surveyed.ignoreFiles.flatMap((path) => read.get(path) ?? []);
  let archivedPhases: PlanDirectory[] | undefined;
  return {
    ...location,
    config,
    phases: files.directoriesIn(`${directory}/phases`).map((path) => withPlans(phaseDirectory(path), false)),
    quickTasks: files
      .directoriesIn(`${directory}/quick`)
      .map((path) => withPlans(quickTask(path, files), true)),
    get archivedPhases() {
      return (archivedPhases ??= archivedDirectories(directory, files).map(phaseDirectory));
    },
    sources: new Map(
      surveyed.wanted.flatMap((path) => (read.has(path) ? [[path, read.get(path) as Source]] : [])),
    ),
    ignoreFiles,
    get partlyTracked() {
      return (
        isIgnoredBy(ignoreFiles, `${directory}/phases/01-any/01-01-PLAN.md`) &&
        !files.filesBelow(planning).some((path) => files.listing.get(path)?.ignored)
      );
    },
  };
}

function planDirectory(path: string, id: PlanDirectory['id'], files: FileNames): PlanDirectory {
  const below = files.filesBelow(path);
  return { path, name: nameOf(path), id, files: below, planFiles: planFilesIn(path, below, id) };
}

/** A quick task has one plan, so any summary in its directory is that plan's. */
function quickTask(path: string, files: FileNames): PlanDirectory {
  const found = planDirectory(path, undefined, files);
  const summaryPath = found.files.find((file) => isSummaryName(nameOf(file)));
  const planFiles = found.planFiles.map((plan) => ({
    ...plan,
    name: plan.id || found.name,
    summaryPath: plan.summaryPath ?? summaryPath,
  }));
  return { ...found, planFiles };
}

/** Phase directories lie in `milestones/vX.Y-phases/`, or in `milestones/vX.Y/phases/` where people archive by hand. */
const archivedDirectories = (directory: string, files: FileNames): string[] =>
  files
    .directoriesIn(`${directory}/milestones`)
    .filter((archive) => !/-quick$|\/ws-[^/]*$/.test(archive))
    .flatMap((archive) =>
      files.directoriesIn(files.hasDirectory(`${archive}/phases`) ? `${archive}/phases` : archive),
    );
