import { quote } from '../../../core/phrases.js';
import type { KelarRule } from '../model.js';
import { findIn } from '../plan/fields.js';
import { actionsOf, withoutCode } from '../plan/prose.js';
import { alsoSaying, spoiled } from './examples.js';

export const scopeCreep: KelarRule = {
  id: 'kelar/scope-creep',
  group: 'Action quality',
  severity: 'minor',
  summary: 'An action adds open-ended work on the side.',
  reason: '"Also update the related files" is a second task with no file, check or limit of its own.',
  blindSpot: 'It knows a few English phrases. Extra work that is spelled out in full passes.',
  examples: () => spoiled(alsoSaying('Also update the related reports and exports.')),
  *check({ tasks }) {
    for (const { task, action } of actionsOf(tasks)) {
      const phrase = findIn({ ...action, value: withoutCode(action.value) }, ON_THE_SIDE);
      if (!phrase) continue;
      yield {
        at: phrase.at,
        subject: task.name,
        message: `${task.label} takes on further work: ${quote(phrase.value)}.`,
        hint: 'Make that a task of its own, or list it under `<out_of_scope>`.',
      };
    }
  },
};

const ON_THE_SIDE =
  /(?<!(?:not|n't|never) )\b(?:also,?\s+(?:update|fix|refactor|change|adjust|clean\s+up)\s+(?:(?:the|all|any)\s+){0,2}(?:related|other|affected|relevant|remaining|similar)(?:\s+\w+)?|while\s+(?:you(?:'re|\s+are)\s+)?(?:at\s+it|(?:in\s+)?there(?=,)))/i;
