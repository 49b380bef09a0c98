import type { Scope } from '../../core/format.js';
import { refuseTooManyPlans } from '../../core/limits.js';
import { directoryOf, isWithin, nameOf } from '../../core/paths.js';
import type { FileNames, Snapshot } from '../../core/snapshot.js';
import type { Source } from '../../core/source.js';
import { ignoreFilesFor, isIgnoredBy } from '../../text/git-ignore.js';
import { rangesIn } from './documents/milestones.js';
import { readNote, type Note } from './documents/notes.js';
import { readRoadmap, type Roadmap } from './documents/roadmap.js';
import { readConfig, type GsdConfig } from './layout/config.js';
import { debugFilesIn, pauseFilesIn } from './layout/notes.js';
import { leadingPhaseIds, type PhaseId } from './layout/phase-id.js';
import { isPlanName, isSummaryName, planFilesIn, type PlanFile } from './layout/plan-files.js';
import { findWorkspaces, showsIgnoredFiles, type WorkspaceLocation } from './layout/workspaces.js';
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
  const sources = await files.read(
    surveys.flatMap(({ wanted, ignoreFiles, records }) => [...wanted, ...ignoreFiles, ...records]),
  );
  return surveys.map((surveyed) => assemble(surveyed, files, sources, planFileFinder(scope)));
}

type PlanFileFinder = typeof planFilesIn;

const foundByScope = new WeakMap<Scope, Map<string, PlanFile[]>>();

/** Most directories hold the same names on both sides of a change, so those are worked out once. */
function planFileFinder(scope: Scope): PlanFileFinder {
  const found = foundByScope.get(scope) ?? new Map<string, PlanFile[]>();
  foundByScope.set(scope, found);
  return (path, below, id) => {
    const key = `${id?.text ?? ''}\0${id?.key ?? ''}\0${below.join('\0')}`;
    const planFiles = found.get(key) ?? planFilesIn(path, below, id);
    found.set(key, planFiles);
    return planFiles;
  };
}

/** What names alone say about a workspace, and so which of its files to read. */
interface Survey {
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

function survey(location: WorkspaceLocation, files: FileNames, scope: Scope): Survey {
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

function assemble(
  surveyed: Survey,
  files: FileNames,
  read: ReadonlyMap<string, Source>,
  find: PlanFileFinder,
): Workspace {
  const { location, opened } = surveyed;
  const { directory, planning } = location;
  const config = [planning, directory]
    .flatMap((home) => read.get(`${home}/config.json`) ?? [])
    .reduce<GsdConfig>((merged, source) => ({ ...merged, ...readConfig(source) }), {});

  const roadmapAt = (path: string): Roadmap | undefined => {
    const source = read.get(path);
    return source && readRoadmap(source, config.customPhaseNames);
  };
  const roadmap = roadmapAt(`${directory}/ROADMAP.md`);
  const [milestones = '', ...archived] = surveyed.records;
  const phaseDirectory = (path: string): PlanDirectory =>
    planDirectory(path, phaseIdOf(nameOf(path), config, roadmap), files, find);
  // Spreading would work out the plan files of every directory.
  const withPlans = (found: PlanDirectory, isQuickTask: boolean): Phase =>
    Object.assign(found, {
      isQuickTask,
      plans: opened.has(found.path) ? found.planFiles.flatMap((file) => planOf(file, read) ?? []) : undefined,
    });
  const notesAt = (paths: readonly string[]): Note[] =>
    paths.flatMap((path) => read.get(path) ?? []).map(readNote);
  const ignoreFiles = surveyed.ignoreFiles.flatMap((path) => read.get(path) ?? []);
  let archivedPhases: PlanDirectory[] | undefined;
  let partlyTracked: boolean | undefined;
  return {
    ...location,
    config,
    roadmap,
    get archivedRoadmaps() {
      return archived.flatMap((path) => roadmapAt(path) ?? []);
    },
    recordedRanges: (read.get(milestones)?.text.match(/^[*\- ]{0,4}Phases.{0,200}/gim) ?? []).flatMap(
      rangesIn,
    ),
    phases: files.directoriesIn(`${directory}/phases`).map((path) => withPlans(phaseDirectory(path), false)),
    quickTasks: files
      .directoriesIn(`${directory}/quick`)
      .map((path) => withPlans(quickTask(path, files, find), true)),
    get archivedPhases() {
      return (archivedPhases ??= archivedDirectories(directory, files).map(phaseDirectory));
    },
    sources: new Map(
      surveyed.wanted.flatMap((path) => (read.has(path) ? [[path, read.get(path) as Source]] : [])),
    ),
    pauses: notesAt(surveyed.pauses),
    debugSessions: notesAt(surveyed.debugSessions),
    isAffected: surveyed.isAffected,
    ignoreFiles,
    get partlyTracked() {
      return (partlyTracked ??=
        (config.commitDocs === false ||
          holdsOnlySummaries(surveyed, files) ||
          isIgnoredBy(ignoreFiles, `${directory}/phases/01-any/01-01-PLAN.md`)) &&
        !showsIgnoredFiles(files, planning));
    },
  };
}

/** `02-01-setup` is phase 2-01 if the roadmap has one, and `14-2026-photos` is otherwise phase 14. */
function phaseIdOf(name: string, config: GsdConfig, roadmap: Roadmap | undefined): PhaseId | undefined {
  const ids = leadingPhaseIds(name, config.customPhaseNames);
  const isNamed = (id: PhaseId): boolean => roadmap?.phasesWith(id).some((phase) => phase.declared) ?? false;
  return ids.findLast(isNamed) ?? (config.milestonePrefixed ? ids.at(-1) : ids[0]);
}

/** Where the planning files are kept out of git, an executor in a worktree still commits its summary. */
const holdsOnlySummaries = ({ location, planCount }: Survey, files: FileNames): boolean =>
  planCount === 0 &&
  !['PROJECT.md', 'config.json'].some((name) => files.has(`${location.planning}/${name}`)) &&
  files.filesBelow(`${location.directory}/phases`).some((path) => isSummaryName(nameOf(path)));

function planDirectory(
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
function quickTask(path: string, files: FileNames, find: PlanFileFinder): PlanDirectory {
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
const archivedDirectories = (directory: string, files: FileNames): string[] =>
  files
    .directoriesIn(`${directory}/milestones`)
    .filter((archive) => !/-quick$|\/ws-[^/]*$/.test(archive))
    .flatMap((archive) =>
      files.directoriesIn(files.hasDirectory(`${archive}/phases`) ? `${archive}/phases` : archive),
    );
