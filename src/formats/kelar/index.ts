import type { Format } from '../../core/format.js';
import { formerSelf } from '../former-self.js';
import { isPlanPath, KELAR, loadPlans } from './load.js';
import type { Plan } from './model.js';
import { outlineOf } from './outline.js';
import { KELAR_RULES } from './rules/index.js';
import { verdictBlock } from './sections/verdict.js';
import { waveGraph } from './sections/wave-graph.js';

export const kelar: Format<Plan> = {
  id: 'kelar',
  homes: [KELAR],
  rules: KELAR_RULES,
  mayHold: isPlanPath,
  load: loadPlans,
  documents: (plan) => [plan],
  outlines: (plan) => [outlineOf(plan)],
  archiveOf: (path) => /(?:^|\/)\.kelar\/(plans\/[^/]+)\//.exec(path)?.[1],

  sections(plan, context) {
    const { change, rules } = context;
    const { path } = plan.source;
    if (!KELAR_RULES.some(({ id }) => rules.has(id)) || (change && !context.statusOf(path))) return [];
    const former = formerSelf(plan, context);
    return [...(plan.tasks.length > 1 ? [waveGraph(plan, former)] : []), verdictBlock(plan, context)];
  },
};
