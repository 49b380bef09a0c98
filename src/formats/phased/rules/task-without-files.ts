import type { PhasedPlan } from '../model.js';
import { tasksOf } from '../ownership.js';
import { ceilingForShape, labelOfTask, phasedRule } from './define.js';
import { oneOrEach, shareOf, type Tally } from './tally.js';
import { spoiled } from './examples.js';

const ONLY_LOOKS =
  /^(?:re-?)?(?:run|read|review|verify|confirm|check|audit|monitor|watch|announce)\b|\b(?:review|audit)\b/i;

export const taskWithoutFiles = phasedRule({
  id: 'phased/task-without-files',
  summary: 'A task names no file that it affects.',
  reason:
    'Its agent has to guess where the work goes, and nobody can see which tasks collide. A path, a glob or a filled `Files:` label will do. It is minor for a task that only runs or reviews something and, under `recommended`, in a plan with a "Task Breakdown" that names files nowhere.',
  severity: 'major',
  examples: () => spoiled([' — `src/checkout/pay.ts`', '']),
  check(reviewed, context) {
    const tallyOf = (plan: PhasedPlan): Tally => ({
      outOf: tasksOf(plan).length,
      problems: (plan.assignments.some(({ namesFiles }) => namesFiles) ? [] : plan.phases)
        .filter(({ parts }) => parts.files.length === 0)
        .flatMap((phase) =>
          phase.tasks
            .filter(({ namesFiles }) => !namesFiles)
            .map((task) => ({
              at: task.at,
              subject: task.title,
              message: `${labelOfTask(task, phase)} names no file.`,
              hint: 'Add the paths that the task creates or changes, or `Files: none` if it changes none.',
              atMost: ONLY_LOOKS.test(task.title) ? ('minor' as const) : undefined,
            })),
        ),
    });
    return oneOrEach(
      reviewed,
      context,
      tallyOf,
      (tally) => `${shareOf(tally, 'tasks')} name no file.`,
      ceilingForShape(reviewed, context),
    );
  },
});
