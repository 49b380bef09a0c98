import { count } from '../../../core/phrases.js';
import type { Fence } from '../../../text/markdown-model.js';
import { phasedRule } from './define.js';
import { spoiled } from './examples.js';

const PROGRAMMING =
  /^(?:[jt]sx?|javascript|typescript|py(?:thon)?|go(?:lang)?|rust|rs|java|kotlin|kt|swift|c|cpp|c\+\+|cs|csharp|php|ruby|rb|dart|scala|elixir|vue|svelte)$/;

const isPatch = ({ language, lines }: Fence): boolean =>
  language === 'diff' ||
  language === 'patch' ||
  lines.some(({ value }) => /^(?:diff --git |@@ -\d)/.test(value));

export const codeInPlan = phasedRule({
  id: 'phased/code-in-plan',
  summary: 'The plan holds a patch, or a long block of source code.',
  reason: 'A plan says what to reach. Code in it is not tested, and the agent will paste it anyway.',
  severity: 'info',
  blindSpot:
    'It goes by the language of a fence and its length. It cannot tell new code from a quotation of code that exists.',
  options: { lines: { default: 10, about: 'The most lines in one block of source code.' } },
  examples: () =>
    spoiled([
      'Rollback: hide',
      '```diff\n-const methods = [card];\n+const methods = [card, giftCard];\n```\n\nRollback: hide',
    ]),
  *check({ fences, source }, { options }) {
    const found = fences.filter(
      (fence) => isPatch(fence) || (PROGRAMMING.test(fence.language) && fence.lines.length > options.lines),
    );
    const [first] = found;
    if (!first) return;
    const what = isPatch(first) ? 'a patch' : `${count(first.lines.length, 'line')} of source code`;
    yield {
      at: source.line(source.position(first.at.start).line),
      subject: 'code',
      message: `The plan holds ${what} here${found.length > 1 ? `, and ${count(found.length - 1, 'more such block')}` : ''}.`,
      hint: 'Describe the outcome and leave the code to the agent that owns the task.',
    };
  },
});
