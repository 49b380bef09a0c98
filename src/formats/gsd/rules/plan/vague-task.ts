import { quote } from '../../../../core/phrases.js';
import { placeholderIn } from '../../../../core/wording.js';
import { isCheckpointLike } from '../../plan/task-content.js';
import { filled, plainText } from '../../plan/tasks.js';
import { spoiled } from '../examples.js';
import { taskRule } from './define.js';

const UNNAMED_FILES =
  /^\(?(?:all |any |the )?(?:various|multiple|several|many|some|relevant|related|affected|necessary|whatever|misc|as needed|source files|files\b)/i;

export const vagueTask = taskRule({
  id: 'plan/vague-task',
  summary: '`<files>` names no path, or the name of a task is only its number.',
  reason: 'Exact paths are what keeps parallel plans apart, and the name becomes the commit message.',
  severity: { recommended: 'minor', strict: 'major' },
  blindSpot:
    'It knows English words such as "various". "None" is accepted, and so is any text that holds a path.',
  examples: () => spoiled(['<files>src/route.js</files>', '<files>various</files>']),
  *check({ task, who, subject }) {
    if (isCheckpointLike(task)) return;
    const files = filled(task, ['files']);
    const text = plainText(files);
    if (files && !/[\w*][/.][\w*]/.test(text) && (UNNAMED_FILES.test(text) || placeholderIn(text))) {
      yield {
        at: files.content,
        subject: subject('files'),
        message: `\`<files>\` of ${who} names no path: ${quote(text)}.`,
        hint: `List the exact paths that ${task.shortLabel} creates or changes.`,
      };
    }
    const name = filled(task, ['name']);
    if (name && (task.title === '' || placeholderIn(task.title))) {
      yield {
        at: name.content,
        subject: subject('name'),
        message: `The name of ${who} does not say what it does.`,
        hint: `Name ${task.shortLabel} after its work, such as "Add the refund route".`,
      };
    }
  },
});
