import type { Format } from '../../core/format.js';
import { mayHoldMarkdownPlan } from '../markdown-plans.js';
import { loadPlans } from './load.js';
import type { PlanFile } from './model.js';
import { outlineOf } from './outline.js';
import { isPlan } from './recognise.js';
import { readRubricFile } from './rubric/file.js';
import { isNamedLikeRubric } from './rubric/locate.js';
import { RULES } from './rules/index.js';
import { traceabilityOf } from './traceability.js';

export const gan: Format<PlanFile> = {
  id: 'gan',
  homes: ['.gan'],
  rules: RULES,
  mayHold: (path, settings) => mayHoldMarkdownPlan(path, settings) || isNamedLikeRubric(path),
  resembles: (source) =>
    isPlan(source) || (isNamedLikeRubric(source.path) && readRubricFile(source).rows.length > 0),
  load: (files, scope) => loadPlans(files, scope, RULES),
  documents: ({ source, overLimit }) => [{ source, overLimit }],
  outlines: (file) => [outlineOf(file)],

  sections: ({ source, plan }, context) =>
    plan && (!context.change || context.statusOf(source.path)) ? traceabilityOf(plan) : [],

  ceiling: ({ plan }) =>
    plan?.status?.kind === 'blocked'
      ? { severity: 'minor', reason: 'the plan is BLOCKED and says why' }
      : undefined,
};
