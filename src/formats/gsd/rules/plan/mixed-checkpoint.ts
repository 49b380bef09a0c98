import { project } from '../examples.js';
import { CHECKPOINT, withCheckpoint } from './checkpoint-example.js';
import { nameOfPlan, planRule } from './define.js';

export const mixedCheckpoint = planRule({
  id: 'plan/mixed-checkpoint',
  summary: 'One plan holds both a checkpoint and implementation tasks.',
  reason:
    "The plan, and all that depend on it, cannot finish until a person answers. GSD's own templates do end plans with a checkpoint, so `recommended` only notes it.",
  severity: { recommended: 'info', strict: 'major' },
  examples: () => ({ bad: withCheckpoint(CHECKPOINT), good: project() }),
  *check(plan) {
    const { tasks } = plan.document;
    const checkpoint = tasks.find(({ kind }) => kind === 'checkpoint');
    if (!checkpoint || tasks.every(({ kind }) => kind === 'checkpoint')) return;
    yield {
      at: checkpoint.at,
      subject: 'checkpoint',
      message: `${nameOfPlan(plan)} mixes implementation with a checkpoint, ${checkpoint.label}, so it cannot finish unattended.`,
      hint: `Move ${checkpoint.shortLabel} to a plan of its own if other plans should not wait for a person.`,
    };
  },
});
