import type { Rule } from '../../../core/rule.js';
import type { PlanFile } from '../model.js';
import { duplicateId } from './duplicate-id.js';
import { incompleteScenario } from './incomplete-scenario.js';
import { invalidStatus } from './invalid-status.js';
import { missingRubric } from './missing-rubric.js';
import { missingScenario } from './missing-scenario.js';
import { missingSection } from './missing-section.js';
import { mockedHappyPath } from './mocked-happy-path.js';
import { readyWithBlockers } from './ready-with-blockers.js';
import { retryBudget } from './retry-budget.js';
import { rubricArithmetic } from './rubric-arithmetic.js';
import { rubricBinding } from './rubric-binding.js';
import { rubricRows } from './rubric-rows.js';
import { selfReview } from './self-review.js';
import { uncoveredRequirement } from './uncovered-requirement.js';
import { unjustifiedNa } from './unjustified-na.js';
import { unknownRequirement } from './unknown-requirement.js';
import { unnamedTest } from './unnamed-test.js';
import { unreadable } from './unreadable.js';
import { unsourcedRequirement } from './unsourced-requirement.js';
import { untestedScenario } from './untested-scenario.js';
import { unverifiedNpx } from './unverified-npx.js';
import { vaguePath } from './vague-path.js';
import { weakenedRubric } from './weakened-rubric.js';

export const RULES: readonly Rule<PlanFile>[] = [
  unreadable,
  invalidStatus,
  readyWithBlockers,
  missingSection,
  missingScenario,
  unjustifiedNa,
  incompleteScenario,
  duplicateId,
  unknownRequirement,
  uncoveredRequirement,
  unsourcedRequirement,
  untestedScenario,
  vaguePath,
  unnamedTest,
  mockedHappyPath,
  missingRubric,
  rubricBinding,
  rubricArithmetic,
  rubricRows,
  weakenedRubric,
  retryBudget,
  selfReview,
  unverifiedNpx,
];
