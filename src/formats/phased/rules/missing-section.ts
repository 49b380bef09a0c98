import { code } from '../../../core/phrases.js';
import type { SectionName } from '../headings.js';
import type { PhasedPlan } from '../model.js';
import { lacksOrder } from '../order.js';
import { ownersIn } from '../ownership.js';
import { phasedRule } from './define.js';
import { spoiled } from './examples.js';
import { isOverADay } from './thin-pre-mortem.js';

const TEMPLATE: readonly (readonly [SectionName, heading: string, content: string])[] = [
  ['context', 'Context', 'why the change is needed'],
  ['criteria', 'Success Criteria', 'the measurable outcomes of the whole plan'],
  ['preMortem', 'Pre-Mortem', 'what could go wrong, and the mitigations'],
  ['tasks', 'Tasks', 'the phases and their tasks'],
  ['dependencies', 'Dependencies', 'the edges between the phases'],
  ['verification', 'Verification', 'the steps that test the result'],
  ['assignments', 'Agent Assignments', 'a table of the tasks and their agents'],
];

/** Whether the section has no use here, or another rule reports what its absence leads to. */
function isExcused(name: SectionName, plan: PhasedPlan, strict: boolean): boolean {
  const isOfLongerTemplate = ['preMortem', 'dependencies', 'verification'].includes(name);
  if (plan.shape === 'breakdown' && !strict && isOfLongerTemplate) return true;
  if (name === 'preMortem') return plan.risks.length > 0 || isOverADay(plan);
  if (name === 'dependencies') return plan.phases.length < 2 || lacksOrder(plan);
  if (name === 'tasks') return plan.sections.tasks !== undefined;
  return name === 'assignments' && ownersIn(plan).length === 0;
}

export const missingSection = phasedRule({
  id: 'phased/missing-section',
  summary: 'A section of the template is absent or empty.',
  reason:
    'Each of the seven sections answers a question that a reviewer or an agent will have. Under `recommended`, a plan with a "Task Breakdown" needs only the sections of that shorter template.',
  severity: 'minor',
  examples: () => spoiled(['## Verification\n1. Buy a card on staging and spend it.\n\n', '']),
  *check(plan, { strict }) {
    for (const [name, heading, content] of TEMPLATE) {
      const section = plan.sections[name];
      if ((section && section.blocks.length + section.sections.length > 0) || isExcused(name, plan, strict))
        continue;
      yield {
        at: section?.heading.at ?? plan.title.at,
        subject: name,
        message: section ? `The ${heading} section is empty.` : `The plan has no ${heading} section.`,
        hint: `Under ${code(`## ${heading}`)}, give ${content}.`,
      };
    }
  },
});
