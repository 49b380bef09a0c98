import { safeFix } from '../../../../core/fix.js';
import { nameOf } from '../../../../core/paths.js';
import { code } from '../../../../core/phrases.js';
import { livePlans } from '../../model.js';
import { isVisible } from '../../plan/schedule.js';
import { PHASE, project, SECOND_PLAN } from '../examples.js';
import { phaseRule } from './define.js';

export const invisible = phaseRule({
  id: 'plan/invisible',
  summary: 'A plan is named or placed so that the executor skips it.',
  reason:
    'The executor runs files that end in `-PLAN.md`, in capitals, directly in the phase directory, and `PLAN-NN` files in its `plans/` folder. It passes over any other without an error, so the phase ends with work undone.',
  severity: 'major',
  repair: { safety: 'safe', summary: 'Gives the file its standard name.' },
  examples: () => ({
    bad: project({ [SECOND_PLAN]: null, [`${PHASE}/01-02-plan.md`]: project().files[SECOND_PLAN] ?? '' }),
    good: project(),
  }),
  *check(_, { phase, files }) {
    for (const plan of livePlans(phase).filter((each) => !isVisible(each) && !each.executed)) {
      const standardName = code(nameOf(plan.standardPath));
      const step =
        plan.placement === 'buried'
          ? `Move it into the phase directory as ${standardName}`
          : `Rename it to ${standardName}`;
      yield {
        at: plan.source.line(1),
        subject: 'name',
        message: `GSD's executor skips ${code(plan.path.slice(phase.path.length + 1))}, because of ${plan.placement === 'buried' ? 'its folder' : 'its name'}.`,
        hint: files.has(plan.standardPath)
          ? `${standardName} is taken: give it the next free number, or remove it.`
          : `${step}.`,
        fix: files.has(plan.standardPath)
          ? undefined
          : safeFix(step, { kind: 'move', from: plan.path, to: plan.standardPath }),
      };
    }
  },
});
