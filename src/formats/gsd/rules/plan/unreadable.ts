import type { Problem } from '../../../../core/finding.js';
import { replace, safeFix, type Fix } from '../../../../core/fix.js';
import { lineAround, textOf } from '../../../../core/source.js';
import type { FrontMatterFault } from '../../../../text/front-matter.js';
import { requote } from '../../../../text/requote.js';
import type { Plan } from '../../model.js';
import { spoiled } from '../examples.js';
import { fileRule, nameOfPlan, type PlanContext } from './define.js';

const CONSEQUENCE = 'GSD sees none of its fields, and runs it in wave 1 with no dependencies.';

export const unreadable = fileRule({
  id: 'plan/unreadable',
  summary:
    'A plan is a symlink, is binary, holds a merge conflict, or has front matter that GSD cannot read.',
  reason:
    'GSD does not stop on broken front matter. It runs the plan in the first wave, as autonomous, with no dependencies and no declared files. A slip that GSD tolerates, such as a repeated key, is minor. Under `recommended`, a document in prose that no other plan has to be ordered against is major.',
  severity: 'blocker',
  repair: {
    safety: 'safe',
    summary: 'Quotes the offending values properly, and removes blanks around the opening fence.',
  },
  examples: () => spoiled(['pattern: "refund"', 'pattern: "refund\\.cents"']),
  *check(plan, context) {
    const { conflictMarker, frontMatter, overLimit } = plan.document;
    const name = nameOfPlan(plan);
    const refusal = { at: plan.source.span(0), subject: 'file' };
    if (plan.source.unreadable === 'symlink') {
      yield {
        ...refusal,
        message: `${name} is a symlink, which is not followed.`,
        hint: 'Commit the plan itself in its place.',
      };
    } else if (plan.source.unreadable === 'binary') {
      yield {
        ...refusal,
        message: `${name} holds NUL bytes: it is binary data or UTF-16.`,
        hint: 'Save the plan as UTF-8 text.',
      };
    } else if (conflictMarker) {
      const hint = 'Keep one side of the conflict and remove the markers.';
      yield {
        at: conflictMarker,
        subject: 'conflict',
        message: `${name} holds an unresolved merge conflict.`,
        hint,
      };
    } else if (frontMatter.fault && !overLimit && !plan.source.unreadable && !context.phase.isQuickTask) {
      yield {
        at: frontMatter.fault.at,
        subject: 'front matter',
        ...describe(frontMatter.fault, plan, context),
      };
    }
  },
});

function describe(
  fault: FrontMatterFault,
  plan: Plan,
  context: PlanContext,
): Omit<Problem, 'at' | 'subject'> {
  const name = nameOfPlan(plan);
  switch (fault.kind) {
    case 'absent': {
      const isProse =
        plan.document.tasks.every((task) => task.kind === 'heading') && !/^wave:/m.test(plan.source.text);
      const standsAlone = plan.number === undefined || context.phase.planFiles.length === 1;
      return {
        message: `${name} has no front matter, so GSD runs it in wave 1 with no dependencies.`,
        hint: `Start the file with a \`---\` block that gives \`wave\`, \`depends_on\` and \`files_modified\`${isProse ? ', or rename it if it is not a plan to execute' : ''}.`,
        atMost:
          isProse && standsAlone && plan.source.text.trim() !== '' ? context.lenient('major') : undefined,
      };
    }
    case 'misplaced':
      return {
        message: `The front matter of ${name} does not open the file with a bare \`---\`. ${CONSEQUENCE}`,
        hint: 'Make `---` the whole first line, and move anything before it below the front matter.',
        fix: trimOpening(fault),
      };
    case 'not-yaml':
      return {
        message: `The opening \`---\` of ${name} is followed by other text. ${CONSEQUENCE}`,
        hint: 'Put `---` on a line of its own, and write the fields as YAML.',
      };
    case 'unclosed':
      return {
        message: `The front matter of ${name} is never closed. ${CONSEQUENCE}`,
        hint: 'Add a `---` line after its last field.',
      };
    case 'anchor':
      return {
        message: `The front matter of ${name} has a YAML anchor or alias. ${CONSEQUENCE}`,
        hint: 'Write the value out, or quote it if it only starts with `*` or `&`.',
        fix: requoteFix(plan),
      };
    case 'invalid':
      return {
        message: `The front matter of ${name} is not valid YAML: ${plainReason(fault)}. ${CONSEQUENCE}`,
        hint: requoteFix(plan)
          ? 'Put the whole value in single quotes.'
          : 'Mend the indentation, brackets or quotes on this line or the one before.',
        fix: requoteFix(plan),
      };
    case 'tolerated':
      return {
        message: `The front matter of ${name} is not strict YAML, though GSD reads it: ${plainReason(fault)}.`,
        hint: requoteFix(plan)
          ? 'Put the whole value in single quotes.'
          : 'Give each key once, and indent its value below it.',
        atMost: 'minor',
        fix: requoteFix(plan),
      };
  }
}

function plainReason({ reason = '' }: FrontMatterFault): string {
  const escape = /^Invalid escape sequence (\\[^`\s])/.exec(reason)?.[1];
  if (escape) return `\`${escape}\` is not an escape that double quotes allow`;
  if (reason.startsWith('Invalid escape')) return 'a backslash in double quotes starts no known escape';
  if (reason.startsWith('Nested mappings')) return 'this value holds an unquoted colon';
  if (/^Unexpected .* at node end|^Unexpected scalar token/.test(reason))
    return 'text follows a closing quote or bracket';
  return reason
    .replace(/^./, (first) => first.toLowerCase())
    .replace(/[`\s]+/g, ' ')
    .slice(0, 100);
}

function requoteFix({ document: { frontMatter } }: Plan): Fix | undefined {
  const edits = frontMatter.yaml && requote(frontMatter.yaml);
  return edits && safeFix('Quote the front matter values that are not valid YAML', ...edits);
}

function trimOpening({ at }: FrontMatterFault): Fix | undefined {
  const { source } = at;
  const opening = source.span(source.firstOffset, lineAround(at).end);
  return textOf(opening).trim() === '---'
    ? safeFix('Remove the blanks around the opening `---`', replace(opening, '---'))
    : undefined;
}
