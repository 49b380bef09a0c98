import { quote } from '../../../core/phrases.js';
import { entriesOf, liveScenarios } from '../plan/document.js';
import { clausesOf, flatten, textIn } from '../plan/entry.js';
import { idsIn } from '../plan/ids.js';
import { isNegated, WAIVED_PERSISTENCE } from '../plan/wording.js';
import { spoiled } from './examples.js';
import { describe, planRule } from './plan-rule.js';

const MOCK = /\b(?:mock(?:s|ed)?|stub(?:s|bed)?|faked?|page\.route|route\.fulfill|msw)\b/i;
const OWN_BACKEND = /\b(?:api|back-?end|server|responses?|endpoint|POST|PUT|PATCH|20[01])\b/i;
const EXTERNAL = /\b(?:external|third-party|provider|gateway|vendor|e?mail|sms|payment|webhook|clock)\b/i;
const REAL = /\b(?:real|live|actual|unmocked|unstubbed)\b/i;

export const mockedHappyPath = planRule({
  id: 'gan/mocked-happy-path',
  summary: 'The happy path changes state, and is proved only against a mock.',
  reason:
    "A mocked success shows that the page can draw a response. It cannot show that the project's backend accepts the request or keeps the data.",
  blindSpot:
    'It sees a mock only where the scenario says so in English. It stays silent if the scenario, or a line on it under Verification environment, also speaks of the real backend, and for mocks of outside services.',
  severity: 'major',
  contracts: ['current', 'rework'],
  examples: () => spoiled(['the real backend is running', 'the API is mocked to answer 201']),

  *check(plan) {
    const happy = liveScenarios(plan).filter(({ slots }) => slots.includes('happy path'));
    const environment = clausesOf(textIn(entriesOf(plan, 'Verification environment')));
    const isReal = (clause: string): boolean =>
      REAL.test(clause) &&
      !/\b(?:no|not|never|without|instead of)\b[^,]{0,30}\b(?:real|live|actual)\b/i.test(clause);
    const isProved = happy.some(({ id, body }) =>
      [...clausesOf(textIn(body)), ...environment.filter((clause) => idsIn(clause, 'S').includes(id))].some(
        isReal,
      ),
    );
    for (const scenario of isProved ? [] : happy) {
      if (WAIVED_PERSISTENCE.test(textIn(scenario.body))) continue;
      const mocks = flatten(scenario.body)
        .filter(({ text }) => !/^fail/i.test(text))
        .flatMap(({ text, at }) => clausesOf(text).map((value) => ({ value, at })))
        .filter(
          ({ value }) =>
            MOCK.test(value) && OWN_BACKEND.test(value) && !EXTERNAL.test(value) && !isNegated(value),
        );
      for (const { value, at } of mocks.slice(0, 1)) {
        yield {
          at,
          subject: scenario.id,
          message: `${describe(scenario)} proves the happy path against a mock: ${quote(value, 100)}.`,
          hint: 'Run it against the real backend in the test environment, and check the result after a reload.',
        };
      }
    }
  },
});
