import type { Rule } from '../../../../core/rule.js';
import type { Workspace } from '../../model.js';
import { brokenLink } from './broken-link.js';
import { missingArtifact } from './missing-artifact.js';
import { nothingDelivered } from './nothing-delivered.js';
import { thinArtifact } from './thin-artifact.js';
import { unplannedChange } from './unplanned-change.js';
import { untouchedFile } from './untouched-file.js';
import { weakenedPlan } from './weakened-plan.js';

export const DELIVERY_RULES: readonly Rule<Workspace>[] = [
  nothingDelivered,
  missingArtifact,
  thinArtifact,
  brokenLink,
  weakenedPlan,
  untouchedFile,
  unplannedChange,
];
