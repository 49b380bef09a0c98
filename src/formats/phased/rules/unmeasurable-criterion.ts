import { quote } from '../../../core/phrases.js';
import { isUnobservable, namesSomethingExact, placeholderIn } from '../../../core/wording.js';
import { plain } from '../../../text/markdown-inline.js';
import { phasedRule } from './define.js';
import { spoiled } from './examples.js';

const LONGEST = 120;
const OPINION =
  /^(?:[\w'-]+ ){1,4}(?:(?:is|are|feels?|looks?) (?:(?:very|more|much|really) )?(?:(?:happy|satisfied|pleased)(?: with(?: [\w-]+){1,4})?|(?:(?:fast(?:er)?|snappy|intuitive|(?<=code is )clean|cleaner|good|better|improved|robust|maintainable|user-friendly|easy to use|polished|acceptable)(?: enough)?(?:,? and |, )?)+)|works? (?:well|properly|correctly|as expected)|(?:loves?|likes?) it)[.!]?$/i;
const CODE_METRIC =
  /^(?:(?:the|test|code|line|branch|unit|coverage|lint(?:er)?|eslint|warnings?|errors?|count|is|are|of|at|to|least|above|over|below|stays|reaches|no|zero|there|or|more|higher|[<>=≥≤]+|[<>=≥≤]*\d+ ?%?\+?)(?:[ .]|$))+$/i;

export const unmeasurableCriterion = phasedRule({
  id: 'phased/unmeasurable-criterion',
  summary: 'A success criterion names nothing that could be run, measured or observed.',
  reason:
    'It is met whenever someone says so. A criterion that is only a code metric, such as coverage, is info: it can be reached without helping a user.',
  severity: 'minor',
  blindSpot:
    'It knows placeholders and short English opinions. It cannot tell whether a number or a command measures the right thing.',
  examples: () => spoiled(['A card bought for 25 euros pays for an order of 25 euros', 'The user is happy']),
  *check(plan) {
    const ofPhases = plan.phases.flatMap(({ parts }) => parts.criteria);
    for (const criterion of [...plan.criteria, ...ofPhases]) {
      const { value, at } = criterion;
      if (value.length > LONGEST) continue;
      const text = plain(value);
      // A phase with only a placeholder has no criteria, which another rule reports.
      const isBlank = placeholderIn(text) !== undefined && plan.criteria.includes(criterion);
      if (isBlank || isUnobservable(value) || (OPINION.test(text) && !namesSomethingExact(value))) {
        yield {
          at,
          subject: text,
          message: `The criterion ${quote(text)} cannot be checked.`,
          hint: 'Give a command and its output, a number to reach, or a behaviour that someone can observe.',
        };
      } else if (/coverage|lint/i.test(text) && CODE_METRIC.test(text)) {
        yield {
          at,
          subject: text,
          message: `The criterion ${quote(text)} is only a code metric.`,
          hint: 'Prefer something that a user would notice, such as a response time or a task that succeeds.',
          atMost: 'info',
        };
      }
    }
  },
});
