import { insertLinesAfter, replace, safeFix, type Fix } from '../../../../core/fix.js';
import { list } from '../../../../core/phrases.js';
import { lineAround, textOf } from '../../../../core/source.js';
import {
  checkpointElement,
  checkpointGaps,
  gapsOf,
  onlyRunsChecks,
  type Gap,
} from '../../plan/task-content.js';
import type { Task } from '../../plan/tasks.js';
import { spoiled } from '../examples.js';
import { taskRule } from './define.js';

export const nonstandardTask = taskRule({
  id: 'plan/nonstandard-task',
  summary: "A task's content is there, but not in the element where GSD looks for it.",
  reason:
    "The executor is a model and will cope with `<title>` for `<name>`, with `<acceptance_criteria>` for one of `<verify>` and `<done>`, or with a checkpoint written like an ordinary task. GSD's own validator reports them as missing.",
  severity: { recommended: 'minor', strict: 'blocker' },
  repair: {
    safety: 'safe',
    summary: 'Renames a tag that means just the same, and copies a name from its attribute.',
  },
  examples: () =>
    spoiled(['<name>Task 1: Add the refund route</name>', '<title>Task 1: Add the refund route</title>']),
  *check({ task, plan, who, subject }) {
    const { nonstandard, unsaid } = checkpointGaps(task);
    if (nonstandard.length > 0 && unsaid.length === 0) {
      const tags = nonstandard.map((part) => `\`<${checkpointElement(task, part)}>\``);
      yield {
        at: task.at,
        subject: subject('checkpoint'),
        message: `${who} is a checkpoint without ${list(tags, 'or')}, though its other elements say as much.`,
        hint: `Add ${list(tags)} to ${task.shortLabel}.`,
      };
    }
    for (const gap of gapsOf(task, plan.document)) {
      const tag = `\`<${gap.name}>\``;
      if (gap.instead) {
        yield {
          at: task.at.source.span(task.at.start, (gap.synonym?.openTag ?? task.at).end),
          subject: subject(gap.name),
          message: `${who} has no ${tag}, and gives that ${gap.instead}.`,
          hint: gap.synonym
            ? `Rename \`<${gap.synonym.name}>\` to ${tag}.`
            : `Add ${tag} to ${task.shortLabel}.`,
          fix: gap.empty ? undefined : standardise(gap, task),
        };
      } else if (gap.name === 'files' && gap.empty && onlyRunsChecks(task, plan.document)) {
        yield {
          at: task.at.source.span(task.at.start, gap.empty.openTag.end),
          subject: subject(gap.name),
          message: `${who} leaves ${tag} empty, and seems only to run commands.`,
          hint: `Write "none" in ${tag} of ${task.shortLabel}, or name the files that it checks.`,
        };
      }
    }
  },
});

function standardise({ name, synonym }: Gap, task: Task): Fix | undefined {
  if (synonym?.closeTag) {
    const { openTag, closeTag } = synonym;
    const isOnlyOne = task.element?.children.filter((child) => child.name === synonym.name).length === 1;
    const renamed = [openTag, closeTag].map((tag) => replace(tag, textOf(tag).replace(/[\w-]+/, name)));
    return isOnlyOne ? safeFix(`Rename \`<${synonym.name}>\` to \`<${name}>\``, ...renamed) : undefined;
  }
  const attribute = task.element?.attributes.get('name') ?? task.element?.attributes.get('title');
  const endsItsLine =
    task.at.source.text.slice(task.at.end, lineAround(task.at.source.span(task.at.end)).end).trim() === '';
  if (name !== 'name' || !attribute || !endsItsLine) return undefined;
  const indent = /\n([ \t]*)\S/.exec(textOf(task.content).slice(0, 200))?.[1] ?? '  ';
  return safeFix(
    'Copy the name into `<name>`',
    insertLinesAfter(task.at, `${indent}<name>${attribute}</name>`),
  );
}
