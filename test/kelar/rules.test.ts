import { expect, test } from '@jest/globals';
import { findingsOf, repairFiles } from '../support/review.js';
import {
  alsoSaying,
  FIRST_ACTION,
  PLAN,
  project,
  SOUND_PLAN,
  verdictsOn,
  verdictsWith,
  withTask,
} from './support.js';

const needing = (id) => ['<depends_on></depends_on>', `<depends_on>${id}</depends_on>`];
const routeTest = (dependsOn) =>
  withTask(
    'Test the refund route',
    'test/refund.test.ts',
    'Assert that `postRefund` returns 201.',
    dependsOn,
  );
const sequential = ['"Route" parallel="true"', '"Route" parallel="false"'];

test.each([
  ['no goal', [['<goal>A clerk can refund an order.</goal>', '']], ['incomplete-meta major']],
  ['no feature', [['>refunds<', '><']], ['incomplete-meta major']],
  ['an empty action', [[FIRST_ACTION, ' ']], ['incomplete-task blocker']],
  ['an empty file', [['src/ledger.ts', '']], ['incomplete-task blocker']],
  ['prose for a file', [['src/ledger.ts', 'various places']], ['incomplete-task major']],
  ['a file without an extension', [['src/ledger.ts', 'gradlew']], []],
  ['no title', [['<title>Record refunds</title>', '']], ['incomplete-task major']],
  ['no verify', [['<verify>npm test -- ledger</verify>', '']], ['incomplete-task major']],
  ['an empty done', [['An unknown order gets 404.', '']], ['incomplete-task major']],
  ['no depends_on', [['<depends_on></depends_on>', '']], ['incomplete-task major']],
  ['a repeated wave number', [['number="2"', 'number="1"']], ['wave-numbering major']],
  [
    'an empty wave',
    [
      ['>2</wave_count', '>3</wave_count'],
      ['  <out_of', '<wave number="3"></wave>\n<out_of'],
    ],
    ['wave-numbering minor'],
  ],
  [
    'a duplicate id',
    [
      ['id="1.2"', 'id="1.1"'],
      ['1.1, 1.2', '1.1'],
    ],
    ['invalid-task-id blocker'],
  ],
  [
    'a repeated id in place of one that is waited for',
    [['id="1.2"', 'id="1.1"']],
    ['invalid-task-id blocker'],
  ],
  ['no id', [[' id="1.2"', '']], ['invalid-task-id major']],
  ["a repair agent's id", [['id="2.1"', 'id="2.1.prereq"']], []],
  ['single quotes', [['id="1.2"', "id='1.2'"]], ['invisible-task major']],
  [
    'a wave whose number is not first',
    [['number="2" title="Route"', 'title="Route" number="2"']],
    ['invisible-task major'],
  ],
  ["the generator's path", [['routes/refund.ts', 'routes/[feature].ts']], ['placeholder major']],
  ['a new top-level directory', [['<file>src/routes/', '<file>source/web/']], ['unexpected-location minor']],
  ['a customary one', [['<file>src/routes/', '<file>scripts/']], []],
  ['a route parameter', [['routes/refund.ts', 'routes/[id].ts']], []],
  ['a path and nothing else', [[FIRST_ACTION, 'Add a function to `src/ledger.ts`.']], ['vague-action minor']],
  ['a symbol and nothing else', [[FIRST_ACTION, 'Add `recordRefund`.']], ['vague-action minor']],
  ['a vague phrase in a message', [alsoSaying('Log "retry as needed".')], []],
  ['another language', [[FIRST_ACTION, 'Buat fungsi pengembalian dana.']], []],
  ['a further edit that is spelled out', [alsoSaying('Also update the `balance` field.')], []],
  ['1.10 for 1.1', [['1.1, 1.2', '1.10']], ['unknown-dependency blocker']],
  ['a word for a dependency', [['1.1, 1.2', 'ledger']], ['unknown-dependency minor']],
  ['a task that needs itself', [['1.1, 1.2', '2.1']], ['dependency-cycle blocker']],
  ['a cycle across waves', [needing('2.1')], ['dependency-cycle blocker']],
  ['a dependency within wave 1', [needing('1.2')], ['wave-order blocker']],
  ['a dependency in a parallel wave', [routeTest('2.1')], ['parallel-dependency blocker']],
  ['a backward dependency in a sequential wave', [routeTest('2.1'), sequential], []],
  [
    'a forward dependency in a sequential wave',
    [routeTest(''), sequential, ['1.1, 1.2', '2.2']],
    ['wave-order blocker'],
  ],
  ['one file under two spellings', [['src/receipt.ts', './src/ledger.ts']], ['parallel-file-conflict major']],
  [
    'one file in a sequential wave',
    [
      ['src/receipt.ts', 'src/ledger.ts'],
      ['parallel="true"', 'parallel="false"'],
    ],
    [],
  ],
  ['an absolute path', [['src/ledger.ts', '/etc/ledger.conf']], ['outside-project blocker']],
  ['a Windows path', [['src/ledger.ts', 'C:\\shop\\ledger.ts']], ['outside-project blocker']],
  ['"None" out of scope', [['Partial refunds.', 'None']], ['missing-out-of-scope minor']],
  ['a long list of fields', [alsoSaying('\n- `field`: string'.repeat(12))], []],
  ['a breaking change', [alsoSaying('This is a breaking change.')], ['undocumented-risk minor']],
  ['no breaking change', [alsoSaying('This is not a breaking change.')], []],
  [
    'a risk that names the task',
    [alsoSaying('This is a breaking change.'), ['A double', 'In 1.1, a double']],
    [],
  ],
])('%s', async (_, replacements, expected) => {
  expect(await verdictsWith(replacements)).toEqual(expected);
});

test('an edit of a shared file is a risk, and a new one is not', async () => {
  const shared = [['src/ledger.ts', 'src/shared/ledger.ts']];
  expect(await verdictsWith(shared, { 'src/shared/ledger.ts': '' })).toEqual(['undocumented-risk minor']);
  expect(await verdictsWith(shared)).toEqual([]);
});

test.each([
  ['- Rejected: moment (too large)', 'Format the date with moment.', ['convention-conflict minor']],
  ['Do not use `axios`.', "Import the client from 'axios'.", ['convention-conflict minor']],
  ['Do not use `axios`.', 'Do not use axios here.', []],
  ['Never use raw SQL', 'Use raw amounts.', []],
  ['Package manager: [pnpm / npm / yarn]', '', []],
])('the convention %j against %j', async (line, sentence, expected) => {
  expect(await verdictsWith([alsoSaying(sentence)], { '.kelar/state/PATTERNS.md': line })).toEqual(expected);
});

test('a directory that STATE.md describes is expected', async () => {
  const moved = [['src/routes/refund', 'routes/refund']];
  const layout = { '.kelar/state/STATE.md': 'Routes : src/routes/' };
  expect(await verdictsWith(moved, layout)).toEqual(['unexpected-location minor']);
  expect(await verdictsWith(moved, { '.kelar/state/STATE.md': 'Old: src/routes/\nNew: routes/' })).toEqual(
    [],
  );
});

test('a project in a monorepo has its own root, and may reach a sibling package', async () => {
  const { files } = project([['src/ledger.ts', '../billing/ledger.ts']]);
  const nested = Object.fromEntries(Object.entries(files).map(([path, text]) => [`apps/shop/${path}`, text]));
  expect(await verdictsOn(nested)).toEqual(['outside-project minor']);
  expect(await verdictsOn(nested, { preset: 'strict' })).toEqual(['outside-project blocker']);
});

test.each(['<wave_count>7</wave_count>', '<wave_count></wave_count>', '<wave_count/>'])(
  'repairs %s and nothing else',
  async (written) => {
    const { result } = await repairFiles(project([['<wave_count>2</wave_count>', written]]).files);
    expect(result[PLAN]).toBe(SOUND_PLAN);
  },
);

test('adds a wave count that is absent', async () => {
  const { result } = await repairFiles(project([['    <wave_count>2</wave_count>\n', '']]).files);
  expect(result[PLAN]).toContain('</feature>\n    <wave_count>2</wave_count>\n    <goal>');
});

test('a clause that only qualifies the goal needs no task of its own', async () => {
  const { files } = project([['refund an order.', 'refund an order, at most twice.']]);
  expect(await findingsOf('kelar/', files)).toEqual([]);
});
