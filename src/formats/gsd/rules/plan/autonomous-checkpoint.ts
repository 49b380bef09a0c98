import { safeFix } from '../../../../core/fix.js';
import { setScalar } from '../../plan/edits.js';
import { CHECKPOINT, withCheckpoint } from './checkpoint-example.js';
import { nameOfPlan, planRule } from './define.js';

export const autonomousCheckpoint = planRule({
  id: 'plan/autonomous-checkpoint',
  summary: 'A plan says `autonomous: true`, but has a checkpoint.',
  reason: 'GSD runs an autonomous plan unattended, and does not expect it to stop and ask.',
  severity: 'major',
  repair: { safety: 'safe', summary: 'Sets `autonomous` to `false`.' },
  examples: () => ({ bad: withCheckpoint(CHECKPOINT, true), good: withCheckpoint(CHECKPOINT) }),
  *check(plan) {
    const { autonomous, tasks } = plan.document;
    const checkpoint = tasks.find(({ kind }) => kind === 'checkpoint');
    if (!checkpoint || !autonomous?.value) return;
    const step = 'Set `autonomous` to `false`';
    yield {
      at: autonomous.at,
      subject: 'autonomous',
      message: `${nameOfPlan(plan)} says \`autonomous: true\`, but ${checkpoint.label} is a checkpoint.`,
      hint: `${step}.`,
      fix: safeFix(step, setScalar(autonomous.at, 'false')),
    };
  },
});
