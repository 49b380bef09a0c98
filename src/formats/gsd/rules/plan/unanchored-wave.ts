import { list } from '../../../../core/phrases.js';
import { waveOf } from '../../plan/schedule.js';
import { spoiled } from '../examples.js';
import { nameOfPlan, phaseRule } from './define.js';

export const unanchoredWave = phaseRule({
  id: 'plan/unanchored-wave',
  summary: 'A plan is in a late wave that none of its dependencies explains.',
  reason:
    'GSD computes waves from `depends_on` and overrides the declared one, so the plan starts earlier than its author meant.',
  severity: { recommended: 'info', strict: 'minor' },
  examples: () => spoiled(['depends_on: [01-01]', 'depends_on: []']),
  *check(schedule) {
    // A plan that is in too early a wave is the cause, and has a finding of its own.
    const misplaced = new Set(schedule.intended.outOfOrder(waveOf).map(({ node }) => node));
    for (const plan of schedule.plans) {
      if (schedule.intended.dependenciesOf(plan).some((dependency) => misplaced.has(dependency))) continue;
      const { wave, dependsOn } = plan.document;
      const isSettled = schedule.dependenciesOf(plan).every(({ kind }) => kind !== 'foreign');
      if (!wave || !dependsOn || !isSettled || plan.executed || schedule.intended.stuck.has(plan)) continue;
      const after = schedule.intended
        .dependenciesOf(plan)
        .map((dependency) => (waveOf(dependency) ?? Infinity) + 1);
      const earliest = Math.max(schedule.firstWave, ...after);
      if (wave.value <= earliest) continue;
      const overtaken = schedule.plans.filter((other) => {
        const otherWave = waveOf(other) ?? Infinity;
        return !other.executed && otherWave >= earliest && otherWave < wave.value;
      });
      const isUnstarted = schedule.plans.every((other) => !other.executed);
      if (overtaken.length === 0 && !isUnstarted) continue;
      yield {
        at: wave.at,
        subject: 'wave',
        message: `${nameOfPlan(plan)} says wave ${wave.value}, but its dependencies let GSD start it in wave ${earliest}.`,
        hint: `${overtaken.length > 0 ? `If it must wait for ${list(overtaken.map(nameOfPlan), 'or')}, add that to \`depends_on\`. Otherwise set` : 'Set'} \`wave\` to ${earliest}.`,
      };
    }
  },
});
