import { describe, expect, test } from '@jest/globals';
import { delivered, LEDGER, LEDGER_TEST, SUMMARY } from '../../../src/formats/gsd/rules/delivery/examples.js';
import { FIRST_PLAN, PHASE, SECOND_PLAN } from '../../../src/formats/gsd/rules/examples.js';
import { findingsOf, reviewFiles } from '../../support/review.js';

const NO_WORK = { [LEDGER]: null, [LEDGER_TEST]: null };
const BLOCKED = ['nothing-delivered blocker'];

/** What the two rules about absent files say. `both` adds files to both sides. */
async function verdicts({ files, base }, both = {}, config?) {
  const findings = await findingsOf(
    'delivery/',
    { ...files, ...both },
    { base: { ...base, ...both }, config },
  );
  return findings
    .filter(({ rule }) => /nothing|missing/.test(rule))
    .map(({ rule, severity }) => `${rule.slice('delivery/'.length)} ${severity}`);
}
const mapFiles = (files, change) => Object.fromEntries(Object.entries(files).map(change));
const rewritten = ({ files, base }, found, put) => {
  const rewrite = (side) => mapFiles(side, ([path, text]) => [path, text.replaceAll(found, put)]);
  return { files: rewrite(files), base: rewrite(base) };
};

describe('nothing-delivered', () => {
  test('is the only finding about a plan that left nothing', async () => {
    expect(await verdicts(delivered(NO_WORK))).toEqual(BLOCKED);
  });

  test('leaves the artifact to missing-artifact when it is off', async () => {
    const config = 'rules:\n  delivery/nothing-delivered: off\n';
    expect(await verdicts(delivered(NO_WORK), {}, config)).toEqual(['missing-artifact major']);
  });

  test('judges a summary that goes from blocked to complete', async () => {
    const { files, base } = delivered(NO_WORK);
    expect(await verdicts({ files, base: { ...base, [SUMMARY]: '---\nstatus: blocked\n---\n' } })).toEqual(
      BLOCKED,
    );
  });

  test('is not put off by a plan that writes its tests first', async () => {
    const plan = [['</tasks>', '</tasks>\nThe tests fail, as ledger.js does not exist yet.']];
    const example = delivered({ [LEDGER]: null, [LEDGER_TEST]: null }, plan);
    expect(await verdicts(example)).toEqual(['nothing-delivered blocker']);
  });

  test.each([
    `Created ${LEDGER} and ${LEDGER_TEST}. No tasks were skipped.`,
    `- \`${LEDGER}\` - DELETE /refunds/:id\n- \`${LEDGER_TEST}\` - its test`,
  ])('takes no excuse from %j', async (summary) =>
    expect(await verdicts(delivered({ ...NO_WORK, [SUMMARY]: summary }))).toEqual(BLOCKED),
  );

  test('does not take the files of an example for the work', async () => {
    const others = ['src/app.js', 'test/app.js', `examples/${LEDGER}`, `examples/${LEDGER_TEST}`];
    expect(await verdicts(delivered(NO_WORK), Object.fromEntries(others.map((path) => [path, ''])))).toEqual(
      BLOCKED,
    );
  });

  test("does not take another project's files for the work", async () => {
    const nested = (files) => mapFiles(files, ([path, text]) => [`packages/b/${path}`, text]);
    const { files, base } = delivered(NO_WORK);
    const neighbour = { [`packages/a/${LEDGER}`]: '', [`packages/a/${LEDGER_TEST}`]: '' };
    expect(await verdicts({ files: nested(files), base: nested(base) }, neighbour)).toEqual(BLOCKED);
  });

  test('an excuse for one file does not cover the others', async () => {
    const plan = [['files_modified:\n', 'files_modified:\n  - src/audit.js\n']];
    const summary = '# Ledger\n\n`src/audit.js` was deferred to the next phase.\n';
    expect(await verdicts(delivered({ ...NO_WORK, [SUMMARY]: summary }, plan))).toEqual(BLOCKED);
  });

  test('is silent without a base', async () => {
    expect(await findingsOf('delivery/', delivered(NO_WORK).files)).toEqual([]);
  });

  test.each([
    ['is blocked', '---\nstatus: blocked\n---\n', []],
    ['was rebuilt', '---\nrebuilt_by: planvet\n---\n', []],
    ['is deferred', '---\nstatus: deferred\n---\n', ['missing-artifact minor']],
    [
      'is halted in its body',
      '# Ledger\n\n**Status:** Halted at the checkpoint\n',
      ['missing-artifact minor'],
    ],
    ['is skipped in its title', '# Ledger (skipped)\n', ['missing-artifact minor']],
    ['says that one task changed nothing', 'Task 3: approved, no code changes.\n', BLOCKED],
    ['says that nothing had to change', 'No code changes were needed.\n', ['missing-artifact major']],
    ['has "skipped" as a word of its title', '# Retry skipped refunds\n', BLOCKED],
  ])('a summary that %s', async (_, summary, expected) => {
    expect(await verdicts(delivered({ ...NO_WORK, [SUMMARY]: summary }))).toEqual(expected);
  });

  test.each([
    ['ignored at the root', { '.gitignore': 'src/\ntest/\n' }],
    ['ignored further down', { 'src/.gitignore': '*.js\n', 'test/.gitignore': '*.js\n' }],
    ['in a sub-package', { [`apps/shop/${LEDGER}`]: '', [`apps/shop/${LEDGER_TEST}`]: '' }],
    ['in another letter case', { 'src/Ledger.js': '' }],
    ['behind an entry that is no directory', { src: '', test: '' }],
    ['in sub-repositories', { '.planning/config.json': '{ "sub_repos": ["src", "test"] }' }],
  ])('files that are %s raise nothing', async (_, both) => {
    expect(await verdicts(delivered(NO_WORK), both)).toEqual([]);
  });

  test.each(['../shop/$&', '/srv/$&', '~/$&', '*/$&', '.planning/$&', 'XXXX_$&', 'scratchpad/$&'])(
    'paths of the form %s raise nothing',
    async (form) => {
      expect(await verdicts(rewritten(delivered(NO_WORK), /\b(?:src|test)\//g, form))).toEqual([]);
    },
  );

  test('a plan that deletes its files is not blocked', async () => {
    const { files, base } = rewritten(delivered(NO_WORK), 'Add the refund', 'Delete the refund');
    expect(await verdicts({ files, base: { ...base, [LEDGER]: 'old', [LEDGER_TEST]: 'old' } })).toEqual([]);
  });

  test('files that only a task lists are not owed', async () => {
    const notes = [
      [`  - ${LEDGER}\n  - ${LEDGER_TEST}`, `  - ${PHASE}/01-SPIKE.md`],
      [`path: ${LEDGER}`, `path: ${PHASE}/01-SPIKE.md`],
    ];
    expect(await verdicts(delivered(NO_WORK, notes))).toEqual([]);
  });

  test('work in a clone of another project is not checked, and the review says so', async () => {
    const { files, base } = delivered(NO_WORK, [['<tasks>', 'Working directory: /tmp/fork\n<tasks>']]);
    expect(await verdicts({ files, base })).toEqual([]);
    expect((await reviewFiles(files, { base })).skipped).toContainEqual({
      rule: 'delivery/missing-artifact',
      reason: 'the work of 01-01 seems to be kept outside this tree',
    });
  });

  test('work under other names is not blocked', async () => {
    const moved = delivered({ ...NO_WORK, 'lib/ledger.ts': 'work' });
    expect(await verdicts(moved)).toEqual(['missing-artifact minor']);
    const named = delivered({ ...NO_WORK, 'lib/books.js': 'work', [SUMMARY]: 'Wrote lib/books.js.\n' });
    expect(await verdicts(named)).toEqual(['missing-artifact major']);
  });

  test('a repository that has only ever held plans is not blocked', async () => {
    const { files, base } = delivered(NO_WORK);
    delete files['package.json'];
    const finished = (amount) =>
      Object.fromEntries(
        Array.from({ length: amount }, (_, index) =>
          ['PLAN', 'SUMMARY'].map((kind) => [`.planning/phases/00-setup/00-0${index}-${kind}.md`, '']),
        ).flat(),
      );
    expect(await verdicts({ files, base }, finished(3))).toEqual([]);
    expect(await verdicts({ files, base }, finished(1))).toEqual(BLOCKED);
  });

  test('a summary that is put back into a complete phase is no delivery', async () => {
    expect(await verdicts(rewritten(delivered(NO_WORK), '- [ ] **Phase 1', '- [x] **Phase 1'))).toEqual([]);
  });

  test.each([
    ['renamed', (path) => path.replace('01-refunds', '01-money')],
    ['renumbered', (path) => path.replaceAll('/01-', '/02-')],
    ['archived', (path) => path.replace('phases/', 'milestones/v1.0-phases/')],
  ])('a summary in a directory that is %s and edited does not arrive', async (_, move) => {
    const base = delivered(NO_WORK).files;
    const files = mapFiles(base, ([path, text]) => [move(path), path.startsWith(PHASE) ? `${text}\n` : text]);
    expect(await verdicts({ files, base })).toEqual([]);
  });

  test('starting to commit the planning directory is not blocked by plans whose code has gone since', async () => {
    const code = { 'src/route.js': '', 'test/route.test.js': '' };
    const { files } = delivered({ ...NO_WORK, [`${PHASE}/01-02-SUMMARY.md`]: '# Route\n' });
    expect(await verdicts({ files, base: {} }, code)).toEqual(['missing-artifact minor']);
  });
});

describe('missing-artifact', () => {
  test.each([
    ['Created `src/ledger.js`.', 'major'],
    ['- `src/ledger.js` - lists deleted refunds', 'major'],
    ['Removed a typo. Wrote src/ledger.js.', 'major'],
    ['`node --check src/ledger.js` → clean.', 'major'],
    ['Replace src/ledger.js with the full version.', 'major'],
    ['Deleted `old-ledger.js`.', 'major'],
    ['Created src/delete.js and src/ledger.js.', 'major'],
    ['- `src/ledger.js` - Removed the old `balance` flag', 'major'],
    ['Removed two constants from src/ledger.js.', 'major'],
    ['Merged the two totals in `ledger.js`.', 'major'],
    ['- `src/ledger.js` - removed in task 2', 'minor'],
    ['- `src/ledger.js` - Deleted entirely', 'minor'],
    ['Moved the totals from `ledger.js` to `books.js`.', 'minor'],
    ['Deferred the totals in `ledger.js`.', 'minor'],
    ['`src/ledger.js` was not created, as the route holds the balance.', 'minor'],
    ['The plan listed `ledger.js`, but the file is `books.js`.', 'minor'],
    ['Renamed `ledger.js` to `books.js`.', 'minor'],
    ['`src/ledger.js` → `src/books.js`', 'minor'],
    ['## Deferred\n\n- src/ledger.js', 'minor'],
    ['---\nkey-files:\n  deleted:\n    - src/ledger.js\n---', 'minor'],
  ])('a summary that says %j makes it %s', async (summary, severity) => {
    const example = delivered({ [LEDGER]: null, [SUMMARY]: `${summary}\n` });
    expect(await verdicts(example)).toEqual([`missing-artifact ${severity}`]);
  });

  test('is minor if a later plan deletes the file', async () => {
    const later = [['autonomous:', `files_deleted:\n  - ${LEDGER}\nautonomous:`]];
    expect(await verdicts(delivered({ [LEDGER]: null, [SECOND_PLAN]: later }))).toEqual([
      'missing-artifact minor',
    ]);
  });

  test.each([
    `${LEDGER} (deleted)`,
    `${LEDGER}\n      provides: "DELETED: the route holds the balance"`,
    `${LEDGER} or wherever the balance is kept`,
    `${LEDGER}\n      provides: The balance (or an extension of the route)`,
    `${LEDGER}\n      provides: The balance (Option B only)`,
    'prisma.refunds',
    'shop.example.com/refunds.html',
    'A ledger of refunds',
    `${LEDGER_TEST}::refund`,
  ])('the artifact %j is not missing', async (artifact) => {
    const example = delivered({ [LEDGER]: null }, [[`path: ${LEDGER}`, `path: ${artifact}`]]);
    expect(await verdicts(example)).toEqual([]);
  });

  test('is minor if a later plan of the change clears out files nearby', async () => {
    const { files, base } = delivered({
      [LEDGER]: null,
      [SECOND_PLAN]: [['files_modified:', 'files_modified:\n  - src/old.js']],
      [`${PHASE}/01-02-SUMMARY.md`]: '# Route\n',
      'src/route.js': '',
    });
    expect(await verdicts({ files, base })).toEqual(['missing-artifact major']);
    expect(await verdicts({ files, base: { ...base, 'src/old.js': 'old' } })).toEqual([
      'missing-artifact minor',
    ]);
  });

  test('a directory may be empty, or hold only ignored files', async () => {
    const example = delivered({}, [[`path: ${LEDGER}`, 'path: exports/']]);
    expect(await verdicts(example)).toEqual(['missing-artifact minor']);
    expect(await verdicts(example, { '.gitignore': 'exports/*\n' })).toEqual([]);
  });

  test('an unfinished plan has one finding for all that it lacks', async () => {
    const both = [[`- path: ${LEDGER}`, `- path: ${LEDGER}\n    - path: ${LEDGER_TEST}`]];
    const example = delivered({ ...NO_WORK, [SUMMARY]: '---\nstatus: partial\n---\n' }, both);
    expect(await verdicts(example)).toEqual(['missing-artifact minor']);
  });

  test('points at the artifact, in a project below the root too', async () => {
    const below = (side) => mapFiles(side, ([path, text]) => [`apps/shop/${path}`, text]);
    const { files, base } = delivered({ [LEDGER]: null });
    expect(await findingsOf('delivery/', below(files), { base: below(base) })).toMatchObject([
      { file: `apps/shop/${FIRST_PLAN}`, line: 15, subject: `apps/shop/${LEDGER}` },
    ]);
  });
});
