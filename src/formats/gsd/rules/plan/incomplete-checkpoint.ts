import { list } from '../../../../core/phrases.js';
import { checkpointElement, checkpointGaps, type CheckpointPart } from '../../plan/task-content.js';
import { CHECKPOINT, withCheckpoint } from './checkpoint-example.js';
import { taskRule } from './define.js';

const QUESTIONS: Readonly<Record<CheckpointPart, string>> = {
  what: 'what it is about',
  how: 'what the person should do',
  resume: 'how to resume',
};

export const incompleteCheckpoint = taskRule({
  id: 'plan/incomplete-checkpoint',
  summary: 'Nothing in a checkpoint says what to check, how to check it, or how to resume.',
  reason:
    'A checkpoint stops the run and waits for a person, who has only its text to go on. It needs no `<name>`, `<files>`, `<verify>` or `<done>`.',
  severity: 'blocker',
  examples: () => ({
    bad: withCheckpoint(CHECKPOINT.replace(/ {2}<resume-signal>.*\n/, '')),
    good: withCheckpoint(CHECKPOINT),
  }),
  *check({ task, who, subject }) {
    const { unsaid } = checkpointGaps(task);
    if (unsaid.length === 0) return;
    yield {
      at: task.at,
      subject: subject('checkpoint'),
      message: `${who} is a checkpoint that does not say ${list(
        unsaid.map((part) => QUESTIONS[part]),
        'or',
      )}.`,
      hint: `Add ${list(unsaid.map((part) => `\`<${checkpointElement(task, part)}>\``))} to ${task.shortLabel}.`,
    };
  },
});
