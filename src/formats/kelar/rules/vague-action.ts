import { quote } from '../../../core/phrases.js';
import { ambiguousPhraseIn, isBareInstruction } from '../../../core/wording.js';
import type { KelarRule } from '../model.js';
import { partOf } from '../plan/fields.js';
import { actionsOf, withoutCode } from '../plan/prose.js';
import { FIRST_ACTION, spoiled } from './examples.js';

export const vagueAction: KelarRule = {
  id: 'kelar/vague-action',
  group: 'Action quality',
  severity: 'minor',
  summary:
    'An action names no path or symbol, gives no behaviour, or uses words that leave the decision to the executor.',
  reason:
    'The executor starts from the action alone, and invents whatever it leaves open. The finding says which of these is lacking.',
  blindSpot:
    'It reads English only. An action that is exact and wrong passes, and so does a long one in general words.',
  examples: () => spoiled([FIRST_ACTION, 'Implement refunds and handle errors appropriately.']),
  *check({ tasks }) {
    for (const { task, action } of actionsOf(tasks)) {
      const phrase = ambiguousPhraseIn(withoutCode(action.value));
      const lack = lackIn(action.value);
      const faults = [lack, phrase && `says ${quote(phrase)}`].filter((fault) => fault !== undefined);
      if (faults.length === 0) continue;
      yield {
        at: phrase ? partOf(action, withoutCode(action.value).indexOf(phrase), phrase).at : action.at,
        subject: task.name,
        message: `${task.label} has an action that ${faults.join(', and ')}.`,
        hint: 'Name the functions and files, and say what is returned, what fails and what else changes.',
      };
    }
  },
};

const MOST_BARE_WORDS = 7;

function lackIn(action: string): string | undefined {
  if (isBareInstruction(action, MOST_BARE_WORDS))
    return `names no path, symbol or concrete behaviour: ${quote(action)}`;
  // "Add a function to `src/a.ts`" has a path and nothing else.
  const rest = action.slice(0, 400).replace(/\S*\/\S*/g, '');
  if (rest !== action && isBareInstruction(rest, 3))
    return `names no symbol or concrete behaviour: ${quote(action)}`;
  return /^(?:add|create|implement|write) (?:an? |the )?`\w+(?:\(\))?`(?: \w+)?\.?$/i.test(action)
    ? `gives no concrete behaviour: ${quote(action)}`
    : undefined;
}
