import { describe, expect, test } from '@jest/globals';
import { resolveSettings } from '../../src/config/settings.js';
import { FORMATS } from '../../src/formats/index.js';
import { allRules } from '../../src/review/catalogue.js';
import { review } from '../../src/review/review.js';
import { RevisionTree } from '../../src/tree/revision.js';
import { Repository } from '../support/repository.js';
import { reviewFiles } from '../support/review.js';
import { alsoSaying, brief, PLAN, project, SOUND_PLAN, verdictsOn, verdictsWith } from './support.js';

const REPOSITORY = {
  '.gitignore': 'src/local/\n',
  'src/lib/index.ts': "export * from './dates.js';\n",
  'src/lib/dates.ts': 'export const today = () => new Date();\n',
  'src/store.ts': 'export class Store<Item> implements Shelf{}\n',
  'src/Shelf.kt': 'class Shelf: Base() {}\n',
  'src/db.ts': 'export default connect();\n',
  'src/users.ts': 'export class UserService {\n  find() {}\n}\nexport class Admins extends Base {}\n',
};
const saying = (sentence) => verdictsWith([alsoSaying(sentence)], REPOSITORY);

test.each([
  'Follow the pattern in `src/lib/gone.ts`.',
  'Follow the pattern of `getTeam` in src/lib/gone.ts (do NOT throw).',
  'Follow src/lib/gone.ts:45.',
  'Use the existing `parse()` helper from `src/lib/gone.ts` to read the amount.',
  'Use the existing `parse` helper in `src/lib/dates.ts`.',
  'Call the `parse` helper in `src/lib/gone.ts`.',
  'Extend `Parser` in `src/lib/gone.ts`.',
  'Delegate to `parse` from `src/lib/gone.ts`.',
  'Quote cells as `src/lib/gone.ts` does.',
  'Import `parse` from `./gone.ts`.',
  'Call `tomorrow()` from `src/lib/dates.ts` and return null if it fails.',
  'Import `today` and `tomorrow` from `src/lib/dates.ts`.',
  "Add `import { today, tomorrow } from './lib/dates.js'`.",
  'Call `Store.clear()` from `src/store.ts`.',
  'Call `UserService.getById` from `src/users.ts`.',
])('blocks: %s', async (sentence) => {
  expect(await saying(sentence)).toEqual(['phantom-reference blocker']);
});

test.each([
  'Import `parse` from `@/lib/gone`.',
  'Import `tomorrow` from `./lib/dates`.',
  'Follow the pattern in `Gone.ts`.',
  'Call `parse` in `src/lib/gone.ts`.',
  'Import `database` from `src/db.ts`.',
  'Call `BillingService.charge` first.',
])('is minor: %s', async (sentence) => {
  expect(await saying(sentence)).toEqual(['phantom-reference minor']);
});

test.each([
  'Import `today` from `@/lib/dates`, `~/lib/dates.js` or `./lib`.',
  'Import `today` from `src/lib/index.ts`.',
  'Call `Shelf.clear()` from `src/Shelf.kt`.',
  'Import `today` from `lib/dates.ts`.',
  'Import `z` from `zod/v4`, and import `swiper/css/bundle.css` and `@scope/kit/index.js`.',
  'Use Node.js and Next.js. Import `Chart` from `chart.js`.',
  'Call `https://example.com/src/api.json`, then call `/api/refunds.json`.',
  'Import `Client` from `src/generated/client.ts`, and `keys` from `src/local/keys.ts`.',
  'Create `src/lib/fees.ts`. Import `fee` from `src/lib/fees.ts`.',
  'Import `fee` from `src/lib/fees.ts` if it exists.',
  'Do not import from `src/lib/gone.ts`.',
  'Remove the import of `parse` from `src/lib/gone.ts`.',
  'Use `fs` to write the report to `src/report.json`.',
  'Follow `src/lib/*.ts` and `src/<layer>/index.ts`.',
  'Call `Admins.find` from `src/users.ts`. Call `UserService.find`.',
  'Task 2.1 will import it from `src/routes/refund.ts`.',
  'It is called from `src/routes/refund.ts`.',
  'This is imported by `src/routes/refund.ts`.',
  'Export it so that the route can call it from `src/routes/refund.ts`.',
  'Export it for use in `src/routes/refund.ts`.',
  "Add `import MyDates from './lib/dates.js'`.",
  'Import `tomorrow` from `./dates.js`.',
  'Import TypeScript types from `src/lib/dates.ts`.',
])('passes: %s', async (sentence) => {
  expect(await saying(sentence)).toEqual([]);
});

describe('what another task creates', () => {
  test('may be used in a later wave', async () => {
    expect(
      await verdictsWith([['returns 201.', 'returns 201. Import `recordRefund` from `../ledger.js`.']]),
    ).toEqual([]);
  });

  test.each([
    ['Import `postRefund` from `src/routes/refund.ts`.', 'blocker'],
    ['Import `postRefund` from `@/routes/refund`.', 'blocker'],
    ['Import `receiptFor` from `./receipt`.', 'major'],
    ['Call `postRefund` in `src/routes/refund.ts`.', 'blocker'],
    ['Call `recordRefund` in `src/routes/refund.ts`.', 'minor'],
  ])('comes too late for: %s', async (sentence, severity) => {
    expect(await saying(sentence)).toEqual([`consumer-before-producer ${severity}`]);
  });

  test('counts for a symbol that a later task adds to an existing file', async () => {
    const use = alsoSaying('Import `postRefund` from `src/routes/refund.ts`.');
    expect(await verdictsWith([use], { 'src/routes/refund.ts': '' })).toEqual([
      'consumer-before-producer blocker',
    ]);
  });

  test('may be imported by a test that is written first', async () => {
    const first = [
      ['src/ledger.ts', 'test/refund.test.ts'],
      alsoSaying('Import `postRefund` from `src/routes/refund.ts`.'),
    ];
    expect(await verdictsWith(first)).toEqual(['consumer-before-producer minor']);
  });

  test('may come from another plan', async () => {
    const files = project([alsoSaying('Import `fee` from `src/fees.ts`.')], {
      '.kelar/plans/fees-plan.xml': SOUND_PLAN.replace('src/ledger.ts', 'src/fees.ts'),
    }).files;
    expect(await verdictsOn(files)).toEqual(['phantom-reference minor']);
  });

  test.each([
    ['file', 'Import `fee` from `src/fees.ts`.', 'src/fees.ts'],
    ['symbol', 'Import `roundUp` from `src/money.ts`.', 'src/money.ts'],
  ])('a %s may come from a plan that the change does not touch', async (_, sentence, written) => {
    const other = SOUND_PLAN.replace('src/ledger.ts', written).replace('recordRefund', 'roundUp');
    const { files } = project([alsoSaying(sentence)], { '.kelar/plans/fees-plan.xml': other });
    const base = Object.fromEntries(Object.entries(files).filter(([path]) => path !== PLAN));
    const { findings, plans } = await reviewFiles(files, { base });
    expect(plans).toEqual([PLAN]);
    expect(findings).toMatchObject([
      { severity: 'minor', message: expect.stringContaining('`fees-plan.xml` writes it') },
    ]);
  });

  test.each([
    ['minor', 'a committed plan in a shallow clone', { uncommitted: [] }],
    ['blocker', 'a plan still being written in a shallow clone', { uncommitted: [PLAN] }],
    ['blocker', 'a committed plan with full history', { uncommitted: [], formerVersions: new Map() }],
  ])('is %s for %s', async (severity, _, history) => {
    const { files } = project([alsoSaying('Import `fee` from `src/fees.ts`.')]);
    expect(await verdictsOn(files, { history })).toEqual([`phantom-reference ${severity}`]);
  });
});

describe.each([
  ['file', null],
  ['symbol', 'export const other = 1;\n'],
])('a %s that is removed later', (_, money) => {
  const base = project().files;
  const head = { [PLAN]: SOUND_PLAN, ...(money && { 'src/money.ts': money }) };

  test('does not fail the change that removes it', async () => {
    expect(await verdictsOn(head, { base })).toEqual([]);
    const reworded = { ...head, [PLAN]: SOUND_PLAN.replace('Partial', 'Split') };
    expect(await verdictsOn(reworded, { base })).toEqual(['phantom-reference minor']);
    const other = {
      ...head,
      '.kelar/plans/other-plan.xml': project([['Import `formatCents` from `src/money.ts`.', 'Return text.']])
        .files[PLAN],
    };
    expect(await verdictsOn(other, { base, config: 'gate: all' })).toEqual(['phantom-reference minor']);
  });

  test('fails a plan that arrives afterwards', async () => {
    const { verdict } = await reviewFiles(head, { base: { 'src/money.ts': base['src/money.ts'] } });
    expect(verdict).toBe('rejected');
  });

  test('does not fail a task that is logged as done', async () => {
    const logging = (line) => verdictsOn({ ...head, '.kelar/state/TASKS.md': line });
    expect(await logging('[09:30] ✅ done Task 1.2: Word the refund receipt — ok')).toEqual([
      'phantom-reference minor',
    ]);
    expect(await logging('[09:30] ✅ done Task 1.2: Something else — ok')).toEqual([
      'phantom-reference blocker',
    ]);
  });

  test('does not fail a whole tree whose history shows it', async () => {
    const repository = Repository.create();
    try {
      repository.commit(base);
      repository.commit({ 'src/money.ts': money });
      const { findings } = await review({
        formats: FORMATS,
        settings: await resolveSettings(undefined, {}, allRules(FORMATS)),
        now: new Date(),
        head: new RevisionTree(repository.dir, repository.git('rev-parse', 'HEAD')),
      });
      expect(findings.map(brief)).toEqual(['phantom-reference minor']);
    } finally {
      repository.remove();
    }
  });
});

test('a symbol from a missing file is noted, whatever the verb', async () => {
  expect(await verdictsWith([alsoSaying('Wrap it with `guard` from `src/guard.ts`.')])).toEqual([
    'phantom-reference minor',
  ]);
  expect(await verdictsWith([alsoSaying('Do not wrap it with `guard` from `src/guard.ts`.')])).toEqual([]);
});
