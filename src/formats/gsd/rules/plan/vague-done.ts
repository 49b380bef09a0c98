import { quote } from '../../../../core/phrases.js';
import { isUnobservable, placeholderIn } from '../../../../core/wording.js';
import { isCheckpointLike } from '../../plan/task-content.js';
import { filled, plainText } from '../../plan/tasks.js';
import { spoiled } from '../examples.js';
import { taskRule } from './define.js';

const REMEDIES = {
  verify: 'a command to run and what it should print',
  done: 'a result that someone could observe',
};

export const vagueDone = taskRule({
  id: 'plan/vague-done',
  summary: '`<done>` or `<verify>` names nothing that could be observed.',
  reason:
    'The executor decides by these whether a task is finished. "It works" is true whenever it says so. A placeholder such as "TODO" is major.',
  severity: { recommended: 'minor', strict: 'major' },
  blindSpot:
    'It knows placeholders and short English praise. It cannot tell whether a command really tests the task.',
  examples: () => spoiled(['A refund of 250 cents leaves a balance of 750.', 'It works.']),
  *check({ task, who, subject }) {
    if (isCheckpointLike(task)) return;
    for (const name of ['verify', 'done'] as const) {
      const element = filled(task, [name]);
      const text = plainText(element);
      if (!element || !(placeholderIn(text) ?? isUnobservable(text))) continue;
      yield {
        at: element.content,
        raisedTo: placeholderIn(text) ? ('major' as const) : undefined,
        subject: subject(name),
        message: `\`<${name}>\` of ${who} names nothing observable: ${quote(text)}.`,
        hint: `Give ${REMEDIES[name]} in \`<${name}>\` of ${task.shortLabel}.`,
      };
    }
  },
});
