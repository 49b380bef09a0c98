import type { Scope } from '../../core/format.js';
import { refuseTooManyPlans } from '../../core/limits.js';
import { isWithin, nameOf } from '../../core/paths.js';
import type { FileNames, Snapshot } from '../../core/snapshot.js';
import type { Source } from '../../core/source.js';
import { isIgnoredBy } from '../../text/git-ignore.js';
import { rangesIn } from './documents/milestones.js';
import { readNote, type Note } from './documents/notes.js';
import { readRoadmap, type Roadmap } from './documents/roadmap.js';
import { readConfig, type GsdConfig } from './layout/config.js';
import {
  archivedDirectories,
  planDirectory,
  planFileFinder,
  quickTask,
  type PlanFileFinder,
} from './layout/directories.js';
import { leadingPhaseIds, type PhaseId } from './layout/phase-id.js';
import { isSummaryName } from './layout/plan-files.js';
import { survey, type Survey } from './layout/survey.js';
import { findWorkspaces, showsIgnoredFiles } from './layout/workspaces.js';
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
