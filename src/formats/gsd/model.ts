import { oncePer } from '../../core/collections.js';
import type { Change } from '../../core/rule.js';
import type { Source } from '../../core/source.js';
import type { PhaseRange } from './documents/milestones.js';
import type { Note } from './documents/notes.js';
import type { Roadmap } from './documents/roadmap.js';
import type { GsdConfig } from './layout/config.js';
import type { PhaseId } from './layout/phase-id.js';
import type { PlanFile } from './layout/plan-files.js';
import type { WorkspaceLocation } from './layout/workspaces.js';
import type { PlanDocument } from './plan/document.js';

/** A phase or quick-task directory, as far as names tell. */
export interface PlanDirectory {
  readonly path: string;
  readonly name: string;
  /** Undefined for a quick task, and for a name that holds no phase id. */
  readonly id: PhaseId | undefined;
  /** At any depth. */
  readonly files: readonly string[];
  readonly planFiles: readonly PlanFile[];
}

export interface Phase extends PlanDirectory {
  readonly isQuickTask: boolean;
  /** Superseded ones included. Undefined where the review had no reason to read them. */
  readonly plans: readonly Plan[] | undefined;
}

export interface Plan extends PlanFile {
  readonly source: Source;
  /** Parsed on first use. */
  readonly document: PlanDocument;
  readonly summary: Source | undefined;
  /** It has a summary, and that does not say `pending`, `skipped` or `blocked`. */
  readonly executed: boolean;
  readonly superseded: boolean;
}

/** One roadmap with its state, phases and quick tasks. */
export interface Workspace extends WorkspaceLocation {
  readonly config: GsdConfig;
  /** Undefined if there is no `ROADMAP.md`. */
  readonly roadmap: Roadmap | undefined;
  /** Those under `milestones/`, parsed on first use. */
  readonly archivedRoadmaps: readonly Roadmap[];
  /** The phases that `MILESTONES.md` records as shipped. */
  readonly recordedRanges: readonly PhaseRange[];
  readonly phases: readonly Phase[];
  readonly quickTasks: readonly Phase[];
  /** The phase directories under `milestones/`. */
  readonly archivedPhases: readonly PlanDirectory[];
  /** The `.continue-here.md` files. */
  readonly pauses: readonly Note[];
  readonly debugSessions: readonly Note[];
  /** Every planning document that was read, by path. */
  readonly sources: ReadonlyMap<string, Source>;
  readonly ignoreFiles: readonly Source[];
  /** The plans are kept out of git, by `.gitignore` or `commit_docs`, so this tree may hold only some of them. */
  readonly partlyTracked: boolean;
  /** Whether the review covers a root file, or a phase or quick-task directory. Both sides of a change agree. */
  readonly isAffected: (path: string) => boolean;
}

export const directoriesOf = ({ phases, quickTasks }: Workspace): Phase[] => [...phases, ...quickTasks];

/** The same workspace before the change. */
export const formerWorkspace = (
  workspace: Workspace,
  change: Change<Workspace> | undefined,
): Workspace | undefined => change?.baseModels.find(({ directory }) => directory === workspace.directory);

const executedPaths = oncePer(
  (phase: Phase) => new Set(phase.plans?.flatMap((plan) => (plan.executed ? plan.path : []))),
);

/** Whether a path is that of a plan of this phase which has run. */
export const isExecuted = (phase: Phase, path: string): boolean => executedPaths(phase).has(path);

/** The plans that were read and are not superseded. */
export const livePlans = (phase: Phase): Plan[] => phase.plans?.filter((plan) => !plan.superseded) ?? [];
