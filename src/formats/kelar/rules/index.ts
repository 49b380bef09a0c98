import type { KelarRule } from '../model.js';
import { consumerBeforeProducer } from './consumer-before-producer.js';
import { conventionConflict } from './convention-conflict.js';
import { dependencyCycle } from './dependency-cycle.js';
import { incompleteMeta } from './incomplete-meta.js';
import { incompleteTask } from './incomplete-task.js';
import { invalidTaskId } from './invalid-task-id.js';
import { invisibleTask } from './invisible-task.js';
import { lateFoundation } from './late-foundation.js';
import { lateSchemaChange } from './late-schema-change.js';
import { malformed } from './malformed.js';
import { missingOutOfScope } from './missing-out-of-scope.js';
import { noPatternReference } from './no-pattern-reference.js';
import { orphanTask } from './orphan-task.js';
import { outsideProject } from './outside-project.js';
import { oversizedAction } from './oversized-action.js';
import { parallelDependency } from './parallel-dependency.js';
import { parallelFileConflict } from './parallel-file-conflict.js';
import { phantomReference } from './phantom-reference.js';
import { placeholder } from './placeholder.js';
import { scopeCreep } from './scope-creep.js';
import { tooManyFiles } from './too-many-files.js';
import { tooManyWaves } from './too-many-waves.js';
import { undocumentedRisk } from './undocumented-risk.js';
import { unescapedText } from './unescaped-text.js';
import { unexpectedLocation } from './unexpected-location.js';
import { unknownDependency } from './unknown-dependency.js';
import { untracedGoal } from './untraced-goal.js';
import { unverifiableDone } from './unverifiable-done.js';
import { vagueAction } from './vague-action.js';
import { waveNumbering } from './wave-numbering.js';
import { waveOrder } from './wave-order.js';

export const KELAR_RULES: readonly KelarRule[] = [
  malformed,
  unescapedText,
  incompleteMeta,
  incompleteTask,
  waveNumbering,
  invalidTaskId,
  invisibleTask,
  placeholder,
  vagueAction,
  noPatternReference,
  scopeCreep,
  unknownDependency,
  dependencyCycle,
  waveOrder,
  parallelDependency,
  parallelFileConflict,
  consumerBeforeProducer,
  lateFoundation,
  outsideProject,
  tooManyFiles,
  unexpectedLocation,
  untracedGoal,
  orphanTask,
  missingOutOfScope,
  unverifiableDone,
  phantomReference,
  tooManyWaves,
  oversizedAction,
  conventionConflict,
  undocumentedRisk,
  lateSchemaChange,
];
