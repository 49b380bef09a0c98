import type { Rule } from '../../../../core/rule.js';
import type { Workspace } from '../../model.js';
import { uncoveredDecision } from './uncovered-decision.js';
import { uncoveredRequirement } from './uncovered-requirement.js';
import { unknownRequirement } from './unknown-requirement.js';

export const COVERAGE_RULES: readonly Rule<Workspace>[] = [
  uncoveredRequirement,
  unknownRequirement,
  uncoveredDecision,
];
