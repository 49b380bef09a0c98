import { code, list } from '../../../core/phrases.js';
import type { PhasedPlan } from '../model.js';
import { ownershipOf, tasksOf } from '../ownership.js';
import { labelOfTask, phasedRule } from './define.js';
import { oneOrEach, shareOf, type Tally } from './tally.js';
import { spoiled } from './examples.js';

const unowned = (plan: PhasedPlan): Tally => ({
  outOf: tasksOf(plan).length,
  problems: ownershipOf(plan)
    .filter(({ owners }) => owners?.length === 0)
    .map(({ task, phase }) => ({
      at: task.at,
      subject: task.title,
      message: `${labelOfTask(task, phase)} has no owner.`,
      hint: 'Name one agent or skill after `Owner:` in the task, or in a row for the task under Agent Assignments.',
    })),
});

export const taskWithoutOwner = phasedRule({
  id: 'phased/task-without-owner',
  summary: 'A task has no owner, or several.',
  reason:
    "A task is handed to one agent. The owner may stand in the task, under its phase's heading or in the agent table. Where a row of that table might mean the task, the task counts as owned. The row must fit more closely if three quarters of the tasks name their own owner.",
  severity: 'major',
  examples: () =>
    spoiled(
      [' Owner: `frontend-specialist`.', ''],
      ['| Accept a code at checkout | frontend-specialist | Knows the payment form |\n', ''],
    ),
  *check(plan, context) {
    yield* oneOrEach(plan, context, unowned, (tally) => `${shareOf(tally, 'tasks')} have no owner.`);
    for (const { task, phase, owners = [] } of ownershipOf(plan)) {
      if (owners.length < 2) continue;
      yield {
        at: owners[0]?.at ?? task.at,
        subject: `${task.title} shared`,
        message: `${labelOfTask(task, phase)} has ${owners.length} owners: ${list(owners.map(({ name }) => code(name)))}.`,
        hint: 'Keep one owner, or split the task.',
      };
    }
  },
});
