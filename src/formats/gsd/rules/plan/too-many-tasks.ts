import { count } from '../../../../core/phrases.js';
import { spoiled, task } from '../examples.js';
import { nameOfPlan, planRule } from './define.js';

export const tooManyTasks = planRule({
  id: 'plan/too-many-tasks',
  summary: 'A plan has more than three tasks.',
  reason:
    'One executor runs the whole plan in one context, and its work gets worse as that fills. `recommended` does not count checkpoints, and makes it major from five tasks.',
  severity: { recommended: 'minor', strict: 'major' },
  options: {
    max: { default: 3, about: 'The most tasks that raise no finding.' },
    'major-from': { default: 5, about: 'The number of tasks from which the finding is major.' },
  },
  examples: () =>
    spoiled([
      '</tasks>',
      `${task(3, 'Log refunds', 'src/route.js')}${task(4, 'Limit refunds', 'src/route.js')}</tasks>`,
    ]),
  *check(plan, { options, strict }) {
    const tasks = plan.document.tasks.filter(({ kind }) => strict || kind !== 'checkpoint');
    const firstTooMany = tasks[options.max];
    if (!firstTooMany) return;
    yield {
      at: firstTooMany.at,
      subject: 'tasks',
      message: `${nameOfPlan(plan)} has ${count(tasks.length, 'task')}, and a plan should have at most ${options.max}.`,
      hint: `Move ${firstTooMany.shortLabel}${tasks.length > options.max + 1 ? ' and those after it' : ''} to a plan that depends on this one.`,
      raisedTo: tasks.length >= options['major-from'] ? ('major' as const) : undefined,
    };
  },
});
