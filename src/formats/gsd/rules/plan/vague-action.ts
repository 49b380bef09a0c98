import { quote } from '../../../../core/phrases.js';
import { isBareInstruction, placeholderIn } from '../../../../core/wording.js';
import { isCheckpointLike } from '../../plan/task-content.js';
import { filled, plainText } from '../../plan/tasks.js';
import { spoiled } from '../examples.js';
import { taskRule } from './define.js';

export const vagueAction = taskRule({
  id: 'plan/vague-action',
  summary: 'An action is a placeholder, or a few general words with no path, symbol or command.',
  reason: 'The executor starts with a fresh context and makes up whatever the action leaves out.',
  severity: 'major',
  blindSpot:
    'A long action can be just as vague. Only short English ones are judged, and not where `<behavior>` gives the detail.',
  options: {
    'max-words': {
      default: 5,
      about: 'The most words of a vague action, not counting those such as "the" and "properly".',
    },
  },
  examples: () =>
    spoiled(['Add the refund route in src/route.js, with amounts in whole cents.', 'Implement refunds.']),
  *check({ task, who, subject }, { options }) {
    const action = isCheckpointLike(task) ? undefined : filled(task, ['action']);
    if (!action) return;
    const text = plainText(action);
    const isPlaceholder = placeholderIn(text) !== undefined;
    const hasDetail = filled(task, ['behavior', 'implementation', 'steps', 'details']) !== undefined;
    if (!isPlaceholder && (hasDetail || !isBareInstruction(text, options['max-words']))) return;
    yield {
      at: action.content,
      subject: subject('action'),
      message: `The action of ${who} is ${isPlaceholder ? 'a placeholder' : 'too general to execute'}: ${quote(text)}.`,
      hint: `Say in \`<action>\` of ${task.shortLabel} which functions, routes or commands to write, and how they behave.`,
    };
  },
});
