import { code } from '../../../../core/phrases.js';
import type { Rule } from '../../../../core/rule.js';
import { isLinked, isReworkedLater } from '../../delivery/contents.js';
import { deliveriesOf } from '../../delivery/deliveries.js';
import type { Workspace } from '../../model.js';
import { delivered, LEDGER, LEDGER_TEST } from './examples.js';

export const brokenLink: Rule<Workspace> = {
  id: 'delivery/broken-link',
  summary: 'A plan is marked as done, but the pattern of one of its `key_links` is in neither end.',
  reason:
    'Parts that exist but were never wired together are a common way for finished work to do nothing. Patterns run on RE2, without regard to letter case, quotation marks or line breaks. A pattern for an import is also met if one end imports the other by another path. A link is not checked if RE2 cannot compile its pattern or if an end cannot be read. Under `recommended` it is only info if a later plan in the same change worked on the file too.',
  severity: 'minor',
  judgesChange: true,
  examples: () => ({
    bad: delivered({ [LEDGER]: 'export const balance = 0;\n', [LEDGER_TEST]: '// To do.\n' }),
    good: delivered(),
  }),

  needs: (workspace, situation) => ({
    files: deliveriesOf(workspace, situation)
      .flatMap(({ links }) => links.filter(({ link }) => link.pattern))
      .flatMap(({ from, to }) => [from, to].flatMap((end) => end?.path ?? [])),
  }),

  *check(workspace, context) {
    for (const delivery of deliveriesOf(workspace, context)) {
      for (const promised of delivery.links) {
        const { link, from, to } = promised;
        if (!link.pattern || !from || isLinked(promised, context.facts) !== false) continue;
        const where =
          to?.exists && to.path !== from.path
            ? `in neither ${code(from.path)} nor ${code(to.path)}`
            : `not in ${code(from.path)}`;
        yield {
          at: link.pattern.at,
          subject: `${from.path} ${link.pattern.value}`,
          message: `${delivery.plan.name} is marked as done, but its key link ${code(link.pattern.value)} is ${where}.`,
          hint: 'Wire the two ends together. If they are joined another way, record the deviation in the summary.',
          atMost: !context.strict && isReworkedLater(delivery, from) ? 'info' : undefined,
        };
      }
    }
  },
};
