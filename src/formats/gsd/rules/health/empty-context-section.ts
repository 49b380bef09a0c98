import { quote } from '../../../../core/phrases.js';
import type { Rule } from '../../../../core/rule.js';
import { bodyLines } from '../../documents/fields.js';
import type { Workspace } from '../../model.js';
import { project } from '../examples.js';
import { CRITICAL_FILES } from './shared.js';

export const emptyContextSection: Rule<Workspace> = {
  id: 'health/empty-context-section',
  group: CRITICAL_FILES,
  summary: 'A heading in the root `CONTEXT.md` has nothing under it.',
  reason: 'A planner cannot tell whether there is nothing to say, or nobody said it.',
  severity: 'info',
  examples: () => ({
    bad: project({ '.planning/CONTEXT.md': '# Context\n\n## Constraints\n' }),
    good: project({ '.planning/CONTEXT.md': '# Context\n\n## Constraints\n\nRefunds are in whole cents.\n' }),
  }),

  *check({ sources, directory }) {
    const source = sources.get(`${directory}/CONTEXT.md`);
    if (!source) return;
    const headings = bodyLines(source).flatMap(({ text, at }) => {
      const level = /^#{1,6}(?= )/.exec(text)?.[0].length;
      return level ? [{ level, title: text.slice(level).trim(), at }] : [];
    });
    for (const [index, { level, title, at }] of headings.entries()) {
      const next = headings[index + 1];
      const isEmpty = source.text.slice(at.end, next?.at.start).trim() === '';
      if (level === 1 || !isEmpty || (next && next.level > level)) continue;
      yield {
        at,
        subject: title,
        message: `The section ${quote(title)} of \`CONTEXT.md\` is empty.`,
        hint: 'Fill it in, or remove the heading.',
      };
    }
  },
};
