import { isCutOff, lacksOpeningTag } from '../../plan/task-content.js';
import { CHECKPOINT_ELEMENTS, REQUIRED_ELEMENTS } from '../../plan/task-elements.js';
import { spoiled } from '../examples.js';
import { taskRule } from './define.js';

const NEEDED: readonly string[] = [...REQUIRED_ELEMENTS, ...Object.values(CHECKPOINT_ELEMENTS).flat()];

export const unclosedTag = taskRule({
  id: 'plan/unclosed-tag',
  summary: 'A task or one of its elements is never closed.',
  reason:
    "GSD's tools find a task and its elements by their closing tags, so an unclosed one swallows its neighbour or is not seen. It often means that the planner's output was cut off. Under `recommended`, an optional element in a task that does close is minor.",
  severity: { recommended: 'major', strict: 'blocker' },
  examples: () => spoiled(['whole cents.</action>', 'whole cents.']),
  *check({ task, who, subject }, { lenient }) {
    if (!task.element) return;
    const open =
      task.element.children.find((child) => !child.closed) ??
      (task.element.closed ? undefined : task.element);
    if (open) {
      yield {
        at: open.openTag,
        subject: subject(open.name),
        message: `${who} ${isCutOff(task) ? 'breaks off: it ' : ''}never closes its \`<${open.name}>\`.`,
        hint: isCutOff(task)
          ? `Finish ${task.shortLabel}, and close it with \`</${task.element.name}>\`.`
          : `Add \`</${open.name}>\` at the end of ${open === task.element ? '' : 'that element of '}${task.shortLabel}.`,
        atMost: task.element.closed && !NEEDED.includes(open.name) ? lenient('minor') : undefined,
      };
      return;
    }
    const unopened = NEEDED.find((name) => lacksOpeningTag(task, name));
    if (!unopened) return;
    yield {
      at: task.at,
      subject: subject(unopened),
      message: `${who} has a \`</${unopened}>\` that closes nothing.`,
      hint: `Add \`<${unopened}>\` where that element of ${task.shortLabel} begins.`,
    };
  },
});
