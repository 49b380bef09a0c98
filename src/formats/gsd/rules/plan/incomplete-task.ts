import { list } from '../../../../core/phrases.js';
import type { Severity } from '../../../../core/severity.js';
import { textOf } from '../../../../core/source.js';
import { livePlans, type Phase, type Plan } from '../../model.js';
import { gapsOf, onlyRunsChecks, type Gap } from '../../plan/task-content.js';
import { ACCEPTANCE_TAGS, type RequiredElement } from '../../plan/task-elements.js';
import { elementOf, filled, plainText, type Task } from '../../plan/tasks.js';
import { spoiled } from '../examples.js';
import { taskRule, type PlannedTask } from './define.js';

const CONTENT: Readonly<Record<RequiredElement, string>> = {
  name: 'a short title that starts with a verb',
  files: 'the paths that it creates or changes',
  action: 'what to build and how',
  verify: 'the command that proves it works',
  done: 'the result that can be observed when it is finished',
};

/** From this many gaps on, the task is a stub and gets one finding. */
const STUB_GAPS = 3;

export const incompleteTask = taskRule({
  id: 'plan/incomplete-task',
  summary: 'A task lacks its `<name>`, `<files>`, `<action>`, `<verify>` or `<done>`, or leaves one empty.',
  reason:
    'Without them the executor guesses what to build or when to stop. Under `recommended`, absent `<files>` is major if the plan names its files elsewhere, and minor if the task only runs checks or if the plan lists `files_modified` and gives `<files>` for none of its tasks. A task with neither `<verify>` nor `<done>` is major if its `<acceptance_criteria>` hold a command.',
  severity: 'blocker',
  examples: () => spoiled(['  <verify>node --check test/route.test.js</verify>\n', '']),
  *check(planned, context) {
    const { task, plan, who, subject } = planned;
    const gaps = gapsOf(task, plan.document).filter(
      (gap) => !gap.instead && !(gap.name === 'files' && gap.empty && onlyRunsChecks(task, plan.document)),
    );
    if (gaps.length >= STUB_GAPS) {
      const tags = gaps.map(({ name }) => `\`<${name}>\``);
      yield {
        at: task.at,
        subject: subject('stub'),
        message: `${who} has no ${list(tags, 'or')}.`,
        hint: `Add ${list(tags)} to ${task.shortLabel}.`,
      };
      return;
    }
    for (const gap of gaps) {
      const tag = `\`<${gap.name}>\``;
      yield {
        at: gap.empty ? task.at.source.span(task.at.start, gap.empty.openTag.end) : task.at,
        subject: subject(gap.name),
        message: `${who} has ${gap.empty ? 'an empty' : 'no'} ${tag}.`,
        hint: `${gap.empty ? `Fill in ${tag} of` : `Add ${tag} to`} ${task.shortLabel}, with ${CONTENT[gap.name]}.`,
        atMost: context.strict ? undefined : ceilingOf(gap, planned, context.phase),
      };
    }
  },
});

/** A code span or a well-known program, in the criteria that a task gives in place of `<verify>`. */
const COMMAND = /`[\w./-]+ [^`\n]{1,300}`|\b(?:grep|npm|npx|pnpm|pytest|cargo|curl|go test) \S/;

function ceilingOf({ name, empty }: Gap, { task, plan }: PlannedTask, phase: Phase): Severity | undefined {
  const { document } = plan;
  if (name === 'verify') return COMMAND.test(plainText(filled(task, ACCEPTANCE_TAGS))) ? 'major' : undefined;
  if (name !== 'files') return undefined;
  if (onlyRunsChecks(task, document) || (document.filesModified && neverListsFiles(plan, phase)))
    return 'minor';
  const namesAPath = /\w\/\w|\w\.[a-z]{1,4}\b/.test(textOf(task.content));
  return (empty ?? (!document.lacks('files_modified') || namesAPath)) ? 'major' : undefined;
}

/** Whether leaving `<files>` out is the planner's habit, and not a slip in one task. */
function neverListsFiles(plan: Plan, phase: Phase): boolean {
  const workOf = ({ document }: Plan): Task[] => document.tasks.filter(({ kind }) => kind === 'work');
  const omitsAll = (other: Plan): boolean =>
    workOf(other).length > 0 && workOf(other).every((task) => !elementOf(task, 'files'));
  return (
    omitsAll(plan) &&
    (workOf(plan).length > 1 || livePlans(phase).some((other) => other !== plan && omitsAll(other)))
  );
}
