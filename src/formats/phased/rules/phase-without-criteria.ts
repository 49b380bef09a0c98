import { phasedRule } from './define.js';
import { spoiled } from './examples.js';
import { checkPhasesFor } from './phase-parts.js';

export const phaseWithoutCriteria = phasedRule({
  id: 'phased/phase-without-criteria',
  summary: 'A phase has no success criteria of its own.',
  reason: `Nobody can tell when the phase is done and the next may start. They may stand in the phase, or under Success Criteria with the phase's number. Under \`recommended\`, it is minor in a plan with a "Task Breakdown" where no phase has this part.`,
  severity: 'major',
  examples: () => spoiled(['Success criteria: checkout shows the balance that is left.\n\n', '']),
  check: checkPhasesFor(
    'criteria',
    'success criteria',
    'Under the heading of the phase, add `Success criteria:` with a command to run or a behaviour to observe.',
  ),
});
