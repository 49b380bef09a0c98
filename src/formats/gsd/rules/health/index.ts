import type { Rule } from '../../../../core/rule.js';
import type { Workspace } from '../../model.js';
import { abandonedDebug } from './abandoned-debug.js';
import { corruptRoadmap } from './corrupt-roadmap.js';
import { corruptState } from './corrupt-state.js';
import { duplicatePhase } from './duplicate-phase.js';
import { emptyContextSection } from './empty-context-section.js';
import { ignoredPlanningFiles } from './ignored-planning-files.js';
import { invalidConfig } from './invalid-config.js';
import { invalidPhaseDirectory } from './invalid-phase-directory.js';
import { missingContext } from './missing-context.js';
import { missingPlan } from './missing-plan.js';
import { missingRoadmap } from './missing-roadmap.js';
import { missingState } from './missing-state.js';
import { missingSummary } from './missing-summary.js';
import { orphanSummary } from './orphan-summary.js';
import { phaseGap } from './phase-gap.js';
import { phaseNotInRoadmap } from './phase-not-in-roadmap.js';
import { phaseWithoutCommit } from './phase-without-commit.js';
import { phaseWithoutDirectory } from './phase-without-directory.js';
import { resolvedDebug } from './resolved-debug.js';
import { staleCheckpoint } from './stale-checkpoint.js';
import { stateDrift } from './state-drift.js';
import { uncommittedChanges } from './uncommitted-changes.js';
import { untrackedQuickTask } from './untracked-quick-task.js';
import { unverifiedPhase } from './unverified-phase.js';

export const HEALTH_RULES: readonly Rule<Workspace>[] = [
  missingState,
  missingRoadmap,
  missingContext,
  corruptState,
  corruptRoadmap,
  invalidConfig,
  invalidPhaseDirectory,
  duplicatePhase,
  phaseWithoutDirectory,
  phaseNotInRoadmap,
  missingSummary,
  missingPlan,
  unverifiedPhase,
  orphanSummary,
  phaseGap,
  stateDrift,
  staleCheckpoint,
  abandonedDebug,
  resolvedDebug,
  untrackedQuickTask,
  emptyContextSection,
  uncommittedChanges,
  phaseWithoutCommit,
  ignoredPlanningFiles,
];
