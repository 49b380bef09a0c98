import type { Rule } from '../../../core/rule.js';
import type { PhasedPlan } from '../model.js';
import { badEstimate } from './bad-estimate.js';
import { codeInPlan } from './code-in-plan.js';
import { dependencyCycle } from './dependency-cycle.js';
import { diamond } from './diamond.js';
import { missingDependencies } from './missing-dependencies.js';
import { missingSection } from './missing-section.js';
import { openEndedResearch } from './open-ended-research.js';
import { phaseWithoutCriteria } from './phase-without-criteria.js';
import { phaseWithoutRollback } from './phase-without-rollback.js';
import { riskRegister } from './risk-register.js';
import { taskWithoutFiles } from './task-without-files.js';
import { taskWithoutOwner } from './task-without-owner.js';
import { thinPreMortem } from './thin-pre-mortem.js';
import { uncoveredRequirement } from './uncovered-requirement.js';
import { unexplainedOwner } from './unexplained-owner.js';
import { unknownOwner } from './unknown-owner.js';
import { unknownPhase } from './unknown-phase.js';
import { unmeasurableCriterion } from './unmeasurable-criterion.js';
import { unreadable } from './unreadable.js';

export const PHASED_RULES: readonly Rule<PhasedPlan>[] = [
  unreadable,
  dependencyCycle,
  unknownPhase,
  missingDependencies,
  missingSection,
  taskWithoutFiles,
  taskWithoutOwner,
  unknownOwner,
  unexplainedOwner,
  phaseWithoutCriteria,
  phaseWithoutRollback,
  unmeasurableCriterion,
  uncoveredRequirement,
  thinPreMortem,
  riskRegister,
  badEstimate,
  openEndedResearch,
  diamond,
  codeInPlan,
];
