import { count } from '../../../../core/phrases.js';
import { isInPlanning } from '../../layout/workspaces.js';
import { isNamedAsCheck } from '../../plan/task-content.js';
import type { Task } from '../../plan/tasks.js';
import { spoiled, task } from '../examples.js';
import { nameOfPlan, planRule } from './define.js';

export const tooManyTasks = planRule({
  id: 'plan/too-many-tasks',
  summary: 'A plan has more than three tasks.',
  reason:
    'One executor runs the whole plan in one context, and its work gets worse as that fills. `recommended` does not count checkpoints, and makes it major above six tasks that do more than run checks or keep planning notes, and info once the plan has run.',
  severity: { recommended: 'minor', strict: 'major' },
  options: {
    max: { default: 3, about: 'The most tasks that raise no finding.' },
    'major-above': { default: 6, about: 'The number of such tasks above which the finding is major.' },
  },
  examples: () =>
    spoiled([
      '</tasks>',
      `${task(3, 'Log refunds', 'src/route.js')}${task(4, 'Limit refunds', 'src/route.js')}</tasks>`,
    ]),
  *check(plan, { options, strict, lenient }) {
    const tasks = plan.document.tasks.filter(({ kind }) => strict || kind !== 'checkpoint');
    const firstTooMany = tasks[options.max];
    if (!firstTooMany) return;
    const extra = tasks.length - options.max;
    yield {
      at: firstTooMany.at,
      subject: 'tasks',
      message: `${nameOfPlan(plan)} has ${count(tasks.length, 'task')}, and a plan should have at most ${options.max}.`,
      hint: `Move ${extra > 1 ? `the last ${extra} tasks, from ${firstTooMany.shortLabel} on,` : firstTooMany.shortLabel} to a plan that depends on this one.`,
      atMost: plan.executed ? lenient('info') : undefined,
      raisedTo:
        tasks.filter(buildsSomething).length > options['major-above'] ? ('major' as const) : undefined,
    };
  },
});

const buildsSomething = (step: Task): boolean =>
  !isNamedAsCheck(step) && !(step.files.length > 0 && step.files.every(({ value }) => isInPlanning(value)));
