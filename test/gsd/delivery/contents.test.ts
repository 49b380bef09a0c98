import { describe, expect, test } from '@jest/globals';
import { delivered, LEDGER, LEDGER_TEST, SUMMARY } from '../../../src/formats/gsd/rules/delivery/examples.js';
import { FIRST_PLAN, PHASE, project, SECOND_PLAN, task } from '../../../src/formats/gsd/rules/examples.js';
import { findingsOf, reviewFiles } from '../../support/review.js';

const found = (rule, { files, base }, preset?) => findingsOf(`delivery/${rule}`, files, { base, preset });
const severities = async (...request) => (await found(...request)).map(({ severity }) => severity);

describe('broken-link', () => {
  const linked = (pattern, text) =>
    delivered({ [LEDGER]: '// Empty.\n', [LEDGER_TEST]: text }, [['"refund"', `'${pattern}'`]]);

  test.each([
    ['a wrapped import', 'import.*refund.*ledger', "import {\n  refund,\n} from './ledger.js';"],
    ['a wrapped call', String.raw`refund\(balance, cents`, 'refund(\n  balance,\n  cents,\n)'],
    ['other quotation marks', 'on\\("paid"', "bus.on('paid')"],
    ['another letter case', 'ledger\\.refund', 'Ledger.Refund()'],
    ['literal text', 'amounts[0]', 'amounts[0]'],
    ['doubled backslashes', String.raw`ledger\\.refund`, 'ledger.refund()'],
    ["grep's alternation", String.raw`refund\|repay`, 'repay()'],
    ['plain code around a wildcard', 'post("/refunds/.*", $body)', "post('/refunds/7', $body)"],
    ['an import by another path', 'from shop.ledger import', 'from .ledger import refund'],
    ['an import through an alias', 'import.*src/ledger', "import {\n  refund,\n} from '@/ledger.js';"],
    ['quotation marks in a notebook', 'load\\("refunds"', String.raw`"load(\"refunds\")"`],
    ['an end in Git LFS', 'refund', 'version https://git-lfs.github.com/spec/v1\n'],
    ['a pattern that RE2 cannot compile', 'refund(?=s)', 'nothing'],
    ['a sentence', 'calls the ledger for each refund', 'nothing'],
    ['a binary end', 'refund', '\0'],
    ['an end that is too large', 'refund', 'x'.repeat(1_100_000)],
  ])('does not report %s', async (_, pattern, text) => {
    expect(await found('broken-link', linked(pattern, text))).toEqual([]);
  });

  test('reports an import of another module', async () => {
    const example = linked('import.*src/ledger', "import { refund } from './old-ledger.js';");
    expect(await severities('broken-link', example)).toEqual(['minor']);
  });

  test('ends on a pattern that would make a backtracking engine hang', async () => {
    expect(await found('broken-link', linked('(a+)+b$', 'a'.repeat(5_000)))).toMatchObject([{ line: 19 }]);
  });

  test("looks in the plan's file that a symbol names, and leaves a link with several ends alone", async () => {
    const to = (end) => [[`to: ${LEDGER}`, `to: ${end}`]];
    const reported = (head, end) =>
      severities('broken-link', delivered({ [LEDGER_TEST]: '', ...head }, to(end)));
    expect(await reported({}, 'Ledger.balance')).toEqual([]);
    expect(await reported({}, 'node:assert')).toEqual(['minor']);
    expect(await reported({ [LEDGER]: '' }, `${LEDGER} + src/books.js`)).toEqual([]);
  });

  test('leaves a link alone whose end is absent or is no file', async () => {
    expect(await found('broken-link', delivered({ [LEDGER]: null, [LEDGER_TEST]: '' }))).toEqual([]);
    const symbol = [[`from: ${LEDGER_TEST}`, 'from: the checkout page']];
    expect(await found('broken-link', delivered({ [LEDGER]: '' }, symbol))).toEqual([]);
  });
});

describe('thin-artifact', () => {
  const expecting = (field, text, head = {}) =>
    delivered({ [LEDGER]: text, ...head }, [[`path: ${LEDGER}`, `path: ${LEDGER}\n      ${field}`]]);

  test.each([
    ['min_lines: 3', 'a\nb\nc\n', []],
    ['min_lines: 3', 'a\nb\n', ['info']],
    ['min_lines: 3', 'a\n', ['minor']],
    ['min_lines: 3', '\0', []],
    ['contains: refund', 'repay', ['minor']],
    ['contains: "class Ledger"', 'class Books {}', ['minor']],
    ['contains: "refund|repay"', 'repay', []],
    ['contains: "maxRefund guard"', 'if (cents > maxRefund) return;', []],
    ['contains: "a guard against negative amounts"', 'if (cents < 0) return;', []],
    ['exports: [Ledger.refund(), default]', 'class Ledger { refund() {} }', []],
    ['exports: [refund]', "export * from './books.js';", []],
    ['exports: [refund]', "module.exports = require('./books.js');", []],
    ['exports: [refund]', "import * as books from './books.js';", ['minor']],
    ['exports: [Ledger]', 'export default class {}', []],
    [String.raw`contains: "\brefund\b"`, 'refund()', []],
    ['exports: "refund, balance"', 'export const refund = 1;', ['minor']],
  ])('%s against %j gives %j', async (field, text, expected) => {
    expect(await severities('thin-artifact', expecting(field, text))).toEqual(expected);
  });

  test('holds min_lines to the letter under strict', async () => {
    expect(await severities('thin-artifact', expecting('min_lines: 3', 'a\nb\n'), 'strict')).toEqual([
      'minor',
    ]);
  });

  test('is info if a later plan of the change reworked the file', async () => {
    const later = { [`${PHASE}/01-02-SUMMARY.md`]: `Slimmed ${LEDGER}.\n` };
    expect(await severities('thin-artifact', expecting('contains: refund', 'repay', later))).toEqual([
      'info',
    ]);
  });
});

describe('weakened-plan', () => {
  const TRUTH = '    - A customer sees the refund on their statement\n';
  const LIMIT = '    - A refund never exceeds the payment\n';
  const REWORDED = '    - The statement shows a customer the refund\n';
  const edited = (truths, others = {}) => {
    const { files, base } = delivered(others, [[TRUTH, TRUTH + LIMIT]]);
    return { base, files: { ...files, [FIRST_PLAN]: files[FIRST_PLAN].replace(TRUTH + LIMIT, truths) } };
  };

  test('names the truth that went, not the one that was reworded', async () => {
    expect(await found('weakened-plan', edited(REWORDED))).toMatchObject([
      {
        message: 'This change marks 01-01 as done and drops the truth "A refund never exceeds the payment".',
      },
    ]);
  });

  test('passes rewording, and a move to another plan', async () => {
    expect(await found('weakened-plan', edited(REWORDED + LIMIT))).toEqual([]);
    expect(await found('weakened-plan', edited(TRUTH, { [SECOND_PLAN]: [[TRUTH, LIMIT]] }))).toEqual([]);
  });

  test('judges a plan whose phase was ticked before its summary came', async () => {
    const ticked = { '.planning/ROADMAP.md': [['- [ ]', '- [x]']] };
    const trimmed = {
      [FIRST_PLAN]: [[`  <verify>node --check ${LEDGER}</verify>\n`, '']],
      [SUMMARY]: 'Done.\n',
    };
    const example = { base: project(ticked).files, files: project({ ...ticked, ...trimmed }).files };
    expect(await severities('weakened-plan', example)).toEqual(['major']);
  });

  test('is minor for a plan that was planned afresh', async () => {
    const { files, base } = edited(TRUTH);
    const notes = Array.from({ length: 12 }, (_, index) => `Note ${index} from the review.\n`).join('');
    const replanned = { base, files: { ...files, [FIRST_PLAN]: files[FIRST_PLAN] + notes } };
    expect(await severities('weakened-plan', { files, base })).toEqual(['major']);
    expect(await severities('weakened-plan', replanned)).toEqual(['minor']);
  });

  test('does not take broken front matter for a loss', async () => {
    expect(await found('weakened-plan', edited('    - "unclosed\n'))).toEqual([]);
  });

  test.each([
    ['the task', task(2, 'Test the refund ledger', LEDGER_TEST)],
    ['the artifact', `    - path: ${LEDGER}\n`],
  ])('reports %s that was dropped', async (what, text) => {
    const findings = await found('weakened-plan', delivered({ [FIRST_PLAN]: [[text, '']] }));
    expect(findings).toMatchObject([{ message: expect.stringContaining(what) }]);
  });
});

test('a summary that follows its work in a later change leaves no file untouched', async () => {
  const { files } = delivered();
  const base = { ...files };
  delete base[SUMMARY];
  expect(await findingsOf('delivery/', files, { base })).toEqual([]);
});

test('unplanned-change leaves out lock files and what the summary names', async () => {
  const head = { 'package-lock.json': '{}', 'src/a.js': '', 'src/b.js': '', [SUMMARY]: 'Also added a.js.\n' };
  expect(await found('unplanned-change', delivered(head))).toMatchObject([
    { message: 'No plan or summary in this change names 1 changed file: `src/b.js`.' },
  ]);
});

test('the delivery table has a row for each plan that the change completes', async () => {
  const { files, base } = delivered({
    [SUMMARY]: '---\nstatus: complete\n---\n## Deviations from Plan\n\nNone - executed as written.\n',
    [`${PHASE}/01-02-SUMMARY.md`]: '# Route\n\n## Deviations from Plan\n\n### Auto-fixed\n\nA typo.\n',
    'test/route.test.js': '',
  });
  const { rows } = (await reviewFiles(files, { base })).sections.find(({ title }) => title === 'Delivered');
  expect(rows.map((row) => row.map((cell) => cell.text ?? cell))).toEqual([
    ['01-01', 'complete', '1 of 1', '1 of 1', 'nothing', 'none'],
    ['01-02', 'done', '0 of 1', '1 not checked', '`src/route.js`', 'recorded'],
  ]);
  const { source, start } = rows[1].at(-1).link;
  expect(source.position(start).line).toBe(3);
});
