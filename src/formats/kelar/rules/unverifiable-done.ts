import { quote } from '../../../core/phrases.js';
import { isUnobservable } from '../../../core/wording.js';
import type { KelarRule } from '../model.js';
import { filled } from '../plan/prose.js';
import { spoiled } from './examples.js';

export const unverifiableDone: KelarRule = {
  id: 'kelar/unverifiable-done',
  group: 'Goal tracing',
  severity: 'minor',
  summary: '`<done>` names nothing that could be observed.',
  reason: 'An executor can claim "it works" of anything, so the task ends whenever it says so.',
  blindSpot: 'It knows short English praise only. A longer condition passes even if nobody could check it.',
  examples: () => spoiled(['An unknown order gets 404.', 'Refunds work correctly.']),
  *check({ tasks }) {
    for (const { fields, label, name } of tasks) {
      const done = filled(fields.done);
      if (!done || !isUnobservable(done.value)) continue;
      yield {
        at: done.at,
        subject: name,
        message: `${label} is done when ${quote(done.value)}, which cannot be checked.`,
        hint: 'Name a result: a return value, a status code or a test that passes.',
      };
    }
  },
};
