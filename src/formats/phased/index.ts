import type { Format } from '../../core/format.js';
import { markdownPlanLoader, mayHoldMarkdownPlan } from '../markdown-plans.js';
import { phaseGraph } from './graph.js';
import { resemblesPhasedPlan } from './recognise.js';
import type { PhasedPlan } from './model.js';
import { outlineOf } from './outline.js';
import { readPlan } from './read/plan.js';
import { PHASED_RULES } from './rules/index.js';

const loadPlans = markdownPlanLoader(readPlan);

export const phased: Format<PhasedPlan> = {
  id: 'phased',
  homes: [],
  rules: PHASED_RULES,
  mayHold: mayHoldMarkdownPlan,
  resembles: resemblesPhasedPlan,
  load: (files, scope) => loadPlans(files, scope, { rules: PHASED_RULES, resembles: resemblesPhasedPlan }),
  documents: (plan) => (plan.completed ? [] : [plan]),
  outlines: (plan) => [outlineOf(plan)],
  sections: phaseGraph,
};
