import { createHash } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { PLAN_PATH, project, RUBRIC, RUBRIC_PATH } from '../../src/formats/gan/rules/examples.js';
import { contentId } from '../../src/tree/content-id.js';
import { findingsOf, reviewFiles } from '../support/review.js';
import { edited, sample, verdicts, verdictsAfter } from './support.js';

const hash = (algorithm, text = RUBRIC) => createHash(algorithm).update(text).digest('hex');
const BINDING = /sha256 \w+/;
const SUM = '4 − 1 + 1 = 4';
const ROWS = /- Source rows: .*/;
const without = (files, path) => Object.fromEntries(Object.entries(files).filter(([name]) => name !== path));

describe('the binding', () => {
  test.each([
    `SHA-256: \`${hash('sha256').toUpperCase()}\``,
    `sha256:${hash('sha256').slice(0, 6)}…${hash('sha256').slice(-8)}`,
    `sha256 ${hash('sha256', RUBRIC.replaceAll('\n', '\r\n'))}`,
    `git blob ${contentId(RUBRIC).slice(0, 7)}`,
    `md5 ${hash('md5')}`,
    hash('sha1'),
    `approved in the brief, sha256 ${hash('sha256')}`,
    `sha256 ${hash('sha256')}; docs/brief.md, sha256 ${hash('sha256', 'brief')}`,
  ])('%s is confirmed', async (binding) => {
    const { findings, skipped } = await reviewFiles(edited(project().files, PLAN_PATH, BINDING, binding));
    expect([...findings, ...skipped]).toEqual([]);
  });

  test.each([
    'commit 395e371',
    `git sha1 ${hash('sha1', 'commit')}`,
    'version 2',
    'v1.4.0',
    hash('sha1', 'x'),
  ])('%s is accepted, and shown as not checked', async (binding) => {
    const { findings, skipped } = await reviewFiles(edited(project().files, PLAN_PATH, BINDING, binding));
    expect(findings).toEqual([]);
    expect(skipped).toMatchObject([{ rule: 'gan/rubric-binding' }]);
  });

  test.each([
    [`sha256 ${hash('sha256', 'other')}`, 'blocker'],
    [`sha256 ${'a'.repeat(64)}`, 'blocker'],
    ['blob 0123abc', 'blocker'],
    ['approved in brief v2', 'major'],
  ])('%s is a %s', async (binding, severity) => {
    expect(await verdictsAfter(BINDING, binding)).toEqual([`rubric-binding ${severity}`]);
  });

  test('holds for a rubric that is checked out with CRLF and a byte-order mark', async () => {
    const saved = `\uFEFF${RUBRIC.replaceAll('\n', '\r\n')}`;
    expect(await verdicts({ ...project().files, [RUBRIC_PATH]: saved })).toEqual([]);
  });
});

describe('finding the file', () => {
  const { files } = project();

  test('an absent rubric is the only finding, and a copy elsewhere is offered', async () => {
    const moved = { ...without(files, RUBRIC_PATH), '.claude/rubrics/ui-quality.md': RUBRIC };
    expect(await findingsOf('gan/', moved)).toMatchObject([
      { rule: 'gan/missing-rubric', severity: 'blocker', hint: expect.stringContaining('.claude/rubrics') },
    ]);
  });

  test.each([
    'ui-quality.md',
    'rubrics/ui-quality.md',
    '[the UI rubric](./rubrics/ui-quality.md)',
    '~/.claude/rubrics/ui-quality.md',
    `packages/gan/rubrics/ui-quality.md is absent; ${RUBRIC_PATH}`,
    `.gan/rubrics/functionality.md is not selected; ${RUBRIC_PATH}`,
    `.gan/rubrics/functionality.md entfällt; ${RUBRIC_PATH}`,
    `approved in docs/rubric-review.md; ${RUBRIC_PATH}`,
  ])('%s is no fault', async (written) => {
    expect(await verdictsAfter(RUBRIC_PATH, written)).toEqual([]);
  });

  test('a declared total that is not the count is reported once', async () => {
    const rubric = RUBRIC.replace('criteria: 4', 'criteria: 3');
    const { files: trusting } = project([[SUM, '3 − 1 + 1 = 3']], rubric);
    expect(await verdicts(trusting)).toEqual(['missing-rubric blocker']);
  });
});

describe('N', () => {
  test.each([
    '4 - 1 + 1 = 4',
    'N = 4 source rows – 1 justified N/A row + 1 extra = **4**',
    '4 (rows) − 1 (1.2) + 1 (E1) = 4',
    '4 (4 − 1 + 1)',
    '(2 + 2) − 1 + 1 = 4',
    '4 − 1 = 3; 3 + 1 = 4',
    '4 − 1 = 3, plus 1 extra = 4',
    '4 + 1 − 1 = 4',
    'four',
    'N/A, since no row applies to a batch job',
  ])('%s is no fault', async (sum) => {
    expect(await verdictsAfter(SUM, sum)).toEqual([]);
  });

  test.each([
    ['4 − 1 + 1 = 5', 'is 5, but 4 − 1 + 1 is 4'],
    ['5 − 1 + 1 = 5', 'starts from 5 rows'],
    ['4 − 2 + 1 = 3', 'takes off 2 N/A rows, but the plan lists 1'],
    ['4 − 0 + 1 = 5', 'takes off 0 N/A rows, but the plan lists 1'],
    ['4 − 1 + 0 = 3', 'adds 0 extras, but the plan lists 1'],
    ['3', 'give 4'],
    ['0', 'zero'],
  ])('%s is a blocker', async (sum, message) => {
    expect(await findingsOf('gan/', project([[SUM, sum]]).files)).toMatchObject([
      { rule: 'gan/rubric-arithmetic', severity: 'blocker', message: expect.stringContaining(message) },
    ]);
  });

  test('is major when the plan gives none', async () => {
    const { files } = project([[`- N: ${SUM}\n`, '']]);
    expect(await verdicts(files)).toEqual(['rubric-arithmetic major']);
  });
});

describe('the rows', () => {
  test.each([
    ['ui-quality:1.1–2.2', []],
    ['ui-quality:1.1..ui-quality:1.2, ui-quality:2.1 to 2.2', []],
    ['all 4 rows', []],
    ['ui-quality: 1.1, 1.2, 2.1, 2.2', []],
    ['ui-quality:1.1, ui-quality:1.2, ui-quality:2.1, ui-quality:2.3', ['rubric-rows major']],
    ['ui-quality:1.1, ui-quality:1.1, ui-quality:2.1, ui-quality:2.2', ['rubric-rows major']],
  ])('%s', async (rows, expected) => {
    expect(await verdictsAfter(ROWS, `- Source rows: ${rows}`)).toEqual(expected);
  });

  test.each([
    ['bare ids', /- Source rows: .*\n.*/, '- Source rows: 1.1, 1.2, 2.1, 2.2\n- N/A: 1.2 (one URL)'],
    ['no critical rules', /- Critical.*\n/, ''],
    ['an empty line of critical rules', /: a failed scenario.*/, ':'],
    ['a doubled extra', /- Extras: .*/, '- Extras:\n  - E1: saves once (A1)\n  - E1: sorts by date (A1)'],
  ])('%s is major', async (_name, found, put) => {
    expect(await verdictsAfter(found, put)).toEqual(['rubric-rows major']);
  });
});

describe('two rubrics', () => {
  test.each([
    ['ts-reading-list', '4 − 1 + 1 = 4', '6 − 1 + 1 = 6', 'rubric-arithmetic'],
    ['ts-reading-list', '6 − 1 + 0 = 5', '6 − 0 + 0 = 6', 'rubric-arithmetic'],
    ['ts-reading-list', '4c434f3f', '4c434f30', 'rubric-binding'],
    ['ts-reading-list', 'functionality:1.2, ', '', 'rubric-rows'],
    ['py-shift-swap', '= **3**', '= **4**', 'rubric-arithmetic'],
    ['py-shift-swap', '7 source rows - 1 N/A + 0 extras = **6**', '7 - 2 + 0 = 5', 'rubric-arithmetic'],
    ['py-shift-swap', '70df0518', '70df0519', 'rubric-binding'],
    ['py-shift-swap', '  | ui-quality:1.4 | applicable | S2 |\n', '', 'rubric-rows'],
    ['py-shift-swap', 'the template has no images and gains none', '', 'unjustified-na'],
  ])('in %s, %j as %j is found', async (name, found, put, rule) => {
    const files = sample(name);
    const path = Object.keys(files).find((file) => files[file].startsWith('# GAN Plan'));
    expect(await findingsOf('gan/', edited(files, path, found, put))).toMatchObject([
      { rule: `gan/${rule}` },
    ]);
  });
});

describe('a change', () => {
  const base = project().files;

  test.each([
    [
      'edits',
      { ...base, [RUBRIC_PATH]: RUBRIC.replace('| 2.2', '| 2.3 | New | Row |\n| 2.2').replace(': 4', ': 5') },
      'rubric-binding',
    ],
    ['deletes', without(base, RUBRIC_PATH), 'missing-rubric'],
  ])('that only %s the rubric is blamed in the plan that binds it', async (_verb, files, rule) => {
    const other = { 'plans/other.md': '# GAN Plan: Other\nPlan status: READY\n' };
    const { findings } = await reviewFiles({ ...files, ...other }, { base: { ...base, ...other } });
    expect(findings).toMatchObject([{ rule: `gan/${rule}`, file: PLAN_PATH, status: 'introduced' }]);
  });

  test('that cuts a critical rule weakens the rubric, and one that rewords it does not', async () => {
    expect(await verdicts(project([['a failed scenario is critical; ', '']]).files, { base })).toEqual([
      'weakened-rubric major',
    ]);
    expect(await verdicts(project([['a failed scenario', 'any failing scenario']]).files, { base })).toEqual(
      [],
    );
  });

  test.each([
    ['spoils the sum', [SUM, '4 − 2 + 1 = 3'], 'rubric-arithmetic blocker'],
    ['leaves a bare zero', [SUM, '0'], 'rubric-arithmetic blocker'],
    ['drops the bands', ['; PASS needs all N', ''], 'rubric-rows major'],
  ])('that %s has that one finding', async (_, replacement, expected) => {
    expect(await verdicts(project([replacement]).files, { base })).toEqual([expected]);
  });

  test('that corrects a wrong N weakens nothing', async () => {
    expect(await verdicts(base, { base: project([[SUM, '4 − 1 + 1 = 5']]).files })).toEqual([]);
  });
});
