import type { Problem } from '../../../../core/finding.js';
import { nameOf } from '../../../../core/paths.js';
import { quote } from '../../../../core/phrases.js';
import type { Skip } from '../../../../core/rule.js';
import type { Severity } from '../../../../core/severity.js';
import type { FileNames } from '../../../../core/snapshot.js';
import type { Source } from '../../../../core/source.js';
import type { RoadmapPhase } from '../../documents/roadmap.js';
import { damageOf, readState, type State } from '../../documents/state.js';
import { isIgnoredBy } from '../../../../text/git-ignore.js';
import { showsIgnoredFiles } from '../../layout/workspaces.js';
import { isSentinel, parsePhaseId, type PhaseId } from '../../layout/phase-id.js';
import { liveDirectories, roadmapPhaseOf } from '../../liveness.js';
import type { Phase, Workspace } from '../../model.js';

export const CRITICAL_FILES = 'Critical Files';
export const PHASE_CONSISTENCY = 'Phase Consistency';
export const ORPHANED_WORK = 'Orphaned Work';
export const GIT_CONSISTENCY = 'Git Consistency';

/** False for a `.planning/` that holds only notes or other plans, and for one that only holds workstreams. */
export const isProject = (workspace: Workspace, files: FileNames): boolean =>
  workspace.phases.some((phase) => phase.id && phase.planFiles.length > 0) ||
  (workspace.inner.length === 0 &&
    ['ROADMAP.md', 'STATE.md', 'PROJECT.md'].some((name) => files.has(`${workspace.directory}/${name}`)));

/** Why a file's text is not there to judge. A file with NUL bytes is corrupt, which is a finding instead. */
export const unreadReason = ({ path, unreadable }: Source): string | undefined =>
  unreadable === 'symlink' || unreadable === 'too-large'
    ? `${nameOf(path)} is ${unreadable === 'symlink' ? 'a symlink' : 'too large'}`
    : undefined;

/** Why phases cannot be compared with the roadmap, if they cannot. */
export function roadmapFault(workspace: Workspace): string | undefined {
  const { roadmap } = workspace;
  if (!roadmap) return 'there is no ROADMAP.md';
  const isBlank = roadmap.source.text.trim() === '';
  const isEmptied =
    roadmap.phases.length + roadmap.shippedRanges.length === 0 &&
    (isBlank ? workspace.phases : liveDirectories(workspace)).length > 0;
  const isCorrupt = isEmptied || roadmap.conflictMarker !== undefined || roadmap.source.unreadable;
  return unreadReason(roadmap.source) ?? (isCorrupt ? 'ROADMAP.md is corrupt' : undefined);
}

/** Runs a check only if the roadmap can be relied on. Its fault is another rule's finding. */
export function withRoadmap(
  workspace: Workspace,
  check: () => Iterable<Problem | Skip>,
): Iterable<Problem | Skip> {
  const skipped = roadmapFault(workspace);
  return skipped ? [{ skipped }] : check();
}

export function stateOf({ sources, directory }: Workspace): State | undefined {
  const source = sources.get(`${directory}/STATE.md`);
  return source && readState(source);
}

/** The state, or why it cannot be relied on. Broken front matter leaves the body to read. */
export function usableState(workspace: Workspace): State | Skip {
  const state = stateOf(workspace);
  if (!state) return { skipped: 'there is no STATE.md' };
  const isCorrupt = (damageOf(state)?.kind ?? 'front-matter') !== 'front-matter';
  const skipped = unreadReason(state.source) ?? (isCorrupt ? 'STATE.md is corrupt' : undefined);
  return skipped ? { skipped } : state;
}

/** The phase that `STATE.md` says is being executed, if it says so clearly. */
export function executingPhase(workspace: Workspace): PhaseId | undefined {
  const state = usableState(workspace);
  if ('skipped' in state || state.executing.length === 0) return undefined;
  const ids = state.currentPhase.map(({ value }) => parsePhaseId(value, workspace.config.customPhaseNames));
  return ids.every((id) => id?.key === ids[0]?.key) ? ids[0] : undefined;
}

/** The phases that the roadmap still owes or has just finished: not shipped, retired or in the backlog. */
export const currentPhases = ({ roadmap }: Workspace): RoadmapPhase[] =>
  roadmap?.phases.filter(({ shipped, retired, id }) => !shipped && !retired && !isSentinel(id)) ?? [];

export interface MatchedPhase {
  readonly directory: Phase;
  readonly phase: RoadmapPhase;
}

export const matchedPhases = (workspace: Workspace): MatchedPhase[] =>
  liveDirectories(workspace).flatMap((directory) => {
    const phase = roadmapPhaseOf(workspace, directory);
    return phase && !phase.retired ? [{ directory, phase }] : [];
  });

export const completedPhases = (workspace: Workspace): MatchedPhase[] =>
  roadmapFault(workspace) ? [] : matchedPhases(workspace).filter(({ phase }) => phase.done);

/** `Phase 3 "Refunds"`. */
export const titleOf = ({ id, name }: RoadmapPhase): string => `Phase ${id.text}${name && ` ${quote(name)}`}`;

/** Whether a file that is absent here may well exist on its author's disk. */
export const mayBeUntracked = (workspace: Workspace, files: FileNames, path: string): boolean =>
  workspace.partlyTracked ||
  (isIgnoredBy(workspace.ignoreFiles, path) && !showsIgnoredFiles(files, workspace.planning));

/** The ceiling of a finding that a planning file is absent. */
export const ifAbsent = (
  workspace: Workspace,
  { strict, files }: { strict: boolean; files: FileNames },
  path: string,
  otherwise?: Severity,
): Severity | undefined => (strict ? undefined : mayBeUntracked(workspace, files, path) ? 'info' : otherwise);

/** A path in an archive directory that nothing has taken yet. */
export function vacantPath(files: FileNames, archive: string, name: string): string {
  let path = `${archive}/${name}`;
  for (let copy = 2; files.exists(path); copy++)
    path = `${archive}/${name.replace(/(\.md)?$/, `-${copy}$1`)}`;
  return path;
}
