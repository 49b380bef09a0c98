import { groupBy } from '../../../../core/collections.js';
import { safeFix } from '../../../../core/fix.js';
import { list } from '../../../../core/phrases.js';
import { postpone } from '../../plan/edits.js';
import { waveOf } from '../../plan/schedule.js';
import { spoiled } from '../examples.js';
import { nameOfPlan, phaseRule, placeOfField } from './define.js';

export const waveOrder = phaseRule({
  id: 'plan/wave-order',
  summary: 'A plan depends on one in the same or a later wave.',
  reason:
    'The plans of a wave run side by side. Older versions of GSD trust the declared wave and start the plan too early; newer ones override it, so the schedule that people reviewed is not the one that runs. Under `recommended` it is minor if the dependency has already been executed.',
  severity: { recommended: 'major', strict: 'blocker' },
  repair: {
    safety: 'safe',
    summary:
      'Moves the plan to the wave after its dependencies, and the plans that wait for it as far as needed.',
  },
  examples: () => spoiled(['wave: 2', 'wave: 1']),
  *check(schedule, context) {
    for (const [plan, breaches] of groupBy(schedule.intended.outOfOrder(waveOf), ({ node }) => node)) {
      const dependencies = breaches.map(({ dependency }) => dependency);
      const entries = schedule
        .dependenciesOf(plan)
        .filter(({ targets }) => targets.some((target) => dependencies.includes(target)));
      const key = placeOfField(plan, 'depends_on');
      const wave = Math.max(...breaches.map(({ dependencyWave }) => dependencyWave)) + 1;
      const named = breaches.map(
        ({ dependency, dependencyWave }) => `${nameOfPlan(dependency)} (wave ${dependencyWave})`,
      );
      const step = `Move ${nameOfPlan(plan)} to wave ${wave}`;
      const isMovable = !plan.executed && !schedule.intended.stuck.has(plan);
      yield {
        at: key.source.span(key.start, (entries.at(-1)?.entry.at ?? key).end),
        subject: 'wave',
        message: `${nameOfPlan(plan)} is in wave ${waveOf(plan) ?? ''}, but depends on ${list(named)}.`,
        hint: `${step}.`,
        atMost: dependencies.every(({ executed }) => executed) ? context.lenient('minor') : undefined,
        fix: isMovable ? safeFix(step, ...postpone(plan, wave, schedule)) : undefined,
      };
    }
  },
});
