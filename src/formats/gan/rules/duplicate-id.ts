import { groupBy } from '../../../core/collections.js';
import { code } from '../../../core/phrases.js';
import type { Span } from '../../../core/source.js';
import { spoiled } from './examples.js';
import { planRule } from './plan-rule.js';

export const duplicateId = planRule({
  id: 'gan/duplicate-id',
  summary: 'A requirement id or a scenario id is defined twice.',
  reason: 'Tests and verdicts refer to ids. With two meanings for one id, one of them passes unchecked.',
  severity: 'blocker',
  examples: () =>
    spoiled(['- An independent', '- A2: a search can be removed (brief, section 4)\n- An independent']),

  *check({ requirements, scenarios, source }) {
    const definitions = requirements.filter(({ isDefinition, retired }) => isDefinition && !retired);
    const lists = [
      ...groupBy(definitions, ({ list }) => list).values(),
      scenarios.filter(({ state, title }) => state !== 'retired' && !/\b(?:continued|cont\.)/i.test(title)),
    ];
    for (const members of lists) {
      for (const [id, [first, second]] of groupBy<{ id: string; at: Span }, string>(
        members,
        (member) => member.id,
      )) {
        if (!first || !second) continue;
        yield {
          at: second.at,
          subject: id,
          message: `${code(id)} is defined again. It is first defined on line ${source.position(first.at.start).line}.`,
          hint: 'Give this one an id that is not in use, and update what refers to it.',
        };
      }
    }
  },
});
