import type { Example } from '../../../../core/rule.js';
import { project, SECOND_PLAN } from '../examples.js';

export const CHECKPOINT = `<task type="checkpoint:human-verify">
  <what-built>The refund form.</what-built>
  <how-to-verify>Refund 250 cents at /orders/1 and read the balance.</how-to-verify>
  <resume-signal>Reply "approved", or describe what is wrong.</resume-signal>
</task>
`;

/** The example project, with a checkpoint at the end of its second plan. */
export const withCheckpoint = (checkpoint: string, autonomous = false): Example =>
  project({
    [SECOND_PLAN]: [
      ['</tasks>', `${checkpoint}</tasks>`],
      ['autonomous: true', `autonomous: ${String(autonomous)}`],
    ],
  });
