import type { KelarRule } from '../model.js';
import { saysNothing } from '../plan/fields.js';
import { spoiled } from './examples.js';

export const missingOutOfScope: KelarRule = {
  id: 'kelar/missing-out-of-scope',
  group: 'Goal tracing',
  severity: 'minor',
  summary: 'The plan does not say what it leaves out.',
  reason: '`<out_of_scope>` is what stops an executor from building the neighbouring feature too.',
  blindSpot: 'Any text passes. It cannot tell whether the things that matter are listed.',
  examples: () => spoiled(['  <out_of_scope>Partial refunds.</out_of_scope>\n', '']),
  *check({ opening, outOfScope }) {
    if (!opening || !saysNothing(outOfScope?.value ?? '')) return;
    yield {
      at: outOfScope?.openTag ?? opening,
      subject: 'out_of_scope',
      message: outOfScope ? '`<out_of_scope>` lists nothing.' : 'The plan has no `<out_of_scope>`.',
      hint: 'List the nearby work that this plan does not do.',
    };
  },
};
