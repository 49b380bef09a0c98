import { phasedRule } from './define.js';
import { spoiled } from './examples.js';
import { checkPhasesFor } from './phase-parts.js';

export const phaseWithoutRollback = phasedRule({
  id: 'phased/phase-without-rollback',
  summary: 'A phase has no rollback or scope cut.',
  reason: `A plan with no way to stop halfway must be finished at any cost. The way out may stand in the phase, or in a Rollback section that names the phase. Under \`recommended\`, it is minor in a plan with a "Task Breakdown" where no phase has this part.`,
  severity: 'major',
  examples: () => spoiled(['Rollback: hide the code field.\n\n', '']),
  check: checkPhasesFor(
    'rollback',
    'rollback or scope cut',
    'In the phase, add `Rollback:` or `Scope cut:` and say how to undo it, or what to drop.',
  ),
});
