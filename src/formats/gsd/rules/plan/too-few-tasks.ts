import { spoiled, task } from '../examples.js';
import { nameOfPlan, planRule } from './define.js';

export const tooFewTasks = planRule({
  id: 'plan/too-few-tasks',
  summary: 'A plan has only one task.',
  reason:
    'Each plan costs a fresh executor and a summary. A test-driven plan with one `<feature>` is exempt.',
  severity: { recommended: 'off', strict: 'minor' },
  options: { min: { default: 2, about: 'The fewest tasks that raise no finding.' } },
  examples: () => spoiled([task(2, 'Test the refund route', 'test/route.test.js'), '']),
  *check(plan, { options }) {
    const { tasks } = plan.document;
    const [first] = tasks;
    if (!first || first.kind === 'feature' || tasks.length >= options.min) return;
    yield {
      at: first.at,
      subject: 'tasks',
      message: `${nameOfPlan(plan)} has fewer than ${options.min} tasks.`,
      hint: `Move ${first.shortLabel} into a related plan, or split it into steps that can each be verified.`,
    };
  },
});
