import { groupBy } from '../../../core/collections.js';
import { code, list } from '../../../core/phrases.js';
import { blocksIn, linesIn } from '../../../text/markdown-model.js';
import { ownersIn } from '../ownership.js';
import { phasedRule } from './define.js';
import { spoiled } from './examples.js';

export const unexplainedOwner = phasedRule({
  id: 'phased/unexplained-owner',
  summary: 'No role or reason stands beside an owner.',
  reason:
    'When the named agent is not at hand, the role tells who can stand in. Once for each agent is enough: in a task, in the agent table or in the text around it.',
  severity: 'info',
  examples: () => spoiled([' Knows the payment form |', ' |']),
  *check(plan) {
    const { assignments } = plan.sections;
    const notes = (assignments ? linesIn(blocksIn(assignments)) : [])
      .map(({ value }) => value)
      .join(' ')
      .toLowerCase();
    const bare = [...groupBy(ownersIn(plan), ({ name }) => name)]
      .filter(([name, mentions]) => !mentions.some(({ explained }) => explained) && !notes.includes(name))
      .flatMap(([, mentions]) => mentions.slice(0, 1));
    if (!bare[0]) return;
    yield {
      at: bare[0].at,
      subject: 'owners',
      message: `The plan does not say why it chose ${list(bare.map(({ name }) => code(name)))}.`,
      hint: 'Add a Reason column to the agent table, or a few words after the name.',
    };
  },
});
