import type { Span } from '../../../../core/source.js';
import { proseLines } from '../../../../text/lines.js';
import type { Plan } from '../../model.js';
import { project, SECOND_PLAN } from '../examples.js';
import { fileRule, nameOfPlan } from './define.js';

export const noTasks = fileRule({
  id: 'plan/no-tasks',
  summary: 'A plan has no `<task>`, no `<feature>` and no `## Task N` heading.',
  reason:
    'The executor works, verifies and commits task by task. Under `recommended`, a plain list under a Tasks heading is minor, and so is a quick task written as prose.',
  severity: { recommended: 'major', strict: 'blocker' },
  examples: () => ({
    bad: project({
      [SECOND_PLAN]: (project().files[SECOND_PLAN] ?? '').replace(/<tasks>.*/s, 'Add the refund route.\n'),
    }),
    good: project(),
  }),
  *check(plan, context) {
    const { legible, tasks, frontMatter, body } = plan.document;
    // A file with neither front matter nor tasks has one fault: it is not a plan.
    const isReported = !context.phase.isQuickTask && !frontMatter.yaml;
    if (!legible || tasks.length > 0 || isReported) return;
    const heading = taskListHeading(plan);
    yield {
      at: heading ?? plan.source.line(plan.source.position(body.start).line),
      subject: 'tasks',
      message: `${nameOfPlan(plan)} ${heading ? 'lists its tasks as plain Markdown, which GSD does not count' : 'has no tasks'}.`,
      hint: 'Write each step as a `<task>` with `<name>`, `<files>`, `<action>`, `<verify>` and `<done>`.',
      atMost: (heading ?? context.phase.isQuickTask) ? context.lenient('minor') : undefined,
    };
  },
});

function taskListHeading({ source, document }: Plan): Span | undefined {
  const lines = proseLines(source, document.body.start);
  const index = lines.findIndex(({ text }) => /^#{1,4} .{0,30}\b(?:tasks?|steps?)\b|^<tasks>/i.test(text));
  const hasItems = lines
    .slice(index + 1)
    .some(({ text }) => /^ {0,3}(?:[-*+] |\d+[.)] |#{3,4} |\|)/.test(text));
  return hasItems ? lines[index]?.at : undefined;
}
