import type { Rule } from '../../../../core/rule.js';
import type { Workspace } from '../../model.js';
import { autonomousCheckpoint } from './autonomous-checkpoint.js';
import { dependencyCycle } from './dependency-cycle.js';
import { duplicateId } from './duplicate-id.js';
import { fileConflict } from './file-conflict.js';
import { idMismatch } from './id-mismatch.js';
import { incompleteCheckpoint } from './incomplete-checkpoint.js';
import { incompleteMustHaves } from './incomplete-must-haves.js';
import { incompleteTask } from './incomplete-task.js';
import { invisible } from './invisible.js';
import { manySubsystems } from './many-subsystems.js';
import { missingField } from './missing-field.js';
import { missingMustHaves } from './missing-must-haves.js';
import { misspelledDependency } from './misspelled-dependency.js';
import { mixedCheckpoint } from './mixed-checkpoint.js';
import { noTasks } from './no-tasks.js';
import { nonstandardTask } from './nonstandard-task.js';
import { taskLikeTruth } from './task-like-truth.js';
import { tooFewTasks } from './too-few-tasks.js';
import { tooManyFiles } from './too-many-files.js';
import { tooManyTasks } from './too-many-tasks.js';
import { unanchoredWave } from './unanchored-wave.js';
import { unclosedTag } from './unclosed-tag.js';
import { undeclaredFile } from './undeclared-file.js';
import { unknownDependency } from './unknown-dependency.js';
import { unplannedArtifact } from './unplanned-artifact.js';
import { unreadable } from './unreadable.js';
import { vagueAction } from './vague-action.js';
import { vagueDone } from './vague-done.js';
import { vagueTask } from './vague-task.js';
import { waveOrder } from './wave-order.js';

export const PLAN_RULES: readonly Rule<Workspace>[] = [
  unreadable,
  missingField,
  idMismatch,
  duplicateId,
  invisible,
  noTasks,
  unclosedTag,
  incompleteTask,
  incompleteCheckpoint,
  nonstandardTask,
  vagueAction,
  vagueDone,
  vagueTask,
  unknownDependency,
  misspelledDependency,
  dependencyCycle,
  waveOrder,
  unanchoredWave,
  fileConflict,
  undeclaredFile,
  tooManyTasks,
  tooFewTasks,
  tooManyFiles,
  manySubsystems,
  mixedCheckpoint,
  autonomousCheckpoint,
  missingMustHaves,
  incompleteMustHaves,
  taskLikeTruth,
  unplannedArtifact,
];
