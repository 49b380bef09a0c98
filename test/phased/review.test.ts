import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Source } from '../../src/core/source.js';
import { readPlan } from '../../src/formats/phased/read/plan.js';
import { parseMarkdown } from '../../src/text/markdown.js';
import { filesIn } from '../support/files.js';
import { reviewFiles } from '../support/review.js';
import { brief, morePhases, PLAN, PLAN_PATH, planWith, textWith } from './support.js';

const SOUND = '__fixtures__/sound/phased';

describe.each(readdirSync(SOUND))('the sound plan in %s', (name) => {
  test.each(['recommended', 'strict'])('has no finding under %s', async (preset) => {
    const { plans, findings, sections } = await reviewFiles(filesIn(join(SOUND, name)), { preset });
    expect([plans.length, brief(findings)]).toEqual([1, []]);
    expect(sections[0].edges).not.toEqual([]);
  });
});

describe('recognition', () => {
  const isPlan = async (path, text, config?) =>
    (await reviewFiles({ [path]: text }, { config })).plans.includes(path);

  test.each([
    ['CARDS.MD', true],
    ['plans/2026/cards.md', true],
    ['docs/plans/cards.md', true],
    ['.gan/cards.md', true],
    ['shop/.planning/cards.md', true],
    ['docs/cards.md', false],
    ['plans/archive/cards.md', false],
    ['.planning/ROADMAP.md', false],
    ['.planning/research/cards.md', false],
    ['node_modules/shop/.planning/cards.md', false],
  ])('at %s is %s', async (path, expected) => {
    expect(await isPlan(path, PLAN)).toBe(expected);
  });

  test('allows no-break spaces in the title', async () => {
    expect(
      await isPlan(PLAN_PATH, textWith(['# Implementation Plan', '#\u00A0Implementation\u00A0Plan'])),
    ).toBe(true);
  });

  test('follows `include` and `ignore`', async () => {
    expect(await isPlan('kb/cards.md', PLAN, 'include: ["kb/**"]')).toBe(true);
    expect(await isPlan(PLAN_PATH, PLAN, `ignore: [${PLAN_PATH}]`)).toBe(false);
  });

  const headed = (...headings) =>
    `# Implementation Plan: Cards\n${headings.map((heading) => `${heading}\nText.\n`).join('')}`;
  test.each([
    ['a fenced example', `# How to plan\n\n\`\`\`\`markdown\n${PLAN}\`\`\`\`\n`],
    ['the blank template', textWith(['Gift cards', '[Title]'])],
    ['another title', textWith(['Implementation Plan:', 'Plan:'])],
    ['a plan without phases', headed('## Pre-Mortem', '## Tasks', '## Agent Assignments')],
    [
      'an ordinary plan',
      headed(
        '## Overview',
        '## Tasks',
        '### Phase 1: A',
        '## Dependencies',
        '## Risks',
        '## Success Criteria',
        '## Verification',
      ),
    ],
    ['an ordinary plan with a pre-mortem', headed('## Summary', '## Phase 1: A', '## Pre-mortem')],
    ['a binary file', `${PLAN}\0`],
    ['a file over 1 MB', PLAN + ' '.repeat(1_048_576)],
  ])('passes over %s', async (_, text) => {
    expect(await reviewFiles({ [PLAN_PATH]: text })).toMatchObject({
      plans: [],
      findings: [],
      relevant: false,
    });
  });

  test('refuses a plan that nests too deeply, with that finding alone', async () => {
    const { findings } = await reviewFiles({ [PLAN_PATH]: `${PLAN}\n${'>'.repeat(5_000)}` });
    expect(brief(findings)).toEqual(['blocker planvet/too-large']);
  });
});

describe('a change', () => {
  const base = planWith().files;
  const cyclic = textWith(['Phase 1 → Phase 2', 'Phase 1 → Phase 2 → Phase 1']);

  test('is described by its meaning, and marked in the graph', async () => {
    const { files } = planWith(
      morePhases('Phase 3: Reminders'),
      ['→ Phase 2', '→ Phase 2 → Phase 3'],
      ['pay.ts', 'code.ts'],
    );
    const { changes, sections } = await reviewFiles(files, { base });
    expect(changes[0].details).toEqual([
      'added phase "Reminders"',
      'changed task "Accept a code at checkout"',
      'added file `src/checkout/code.ts`',
      'removed file `src/checkout/pay.ts`',
      'added edge `Phase 2 → Phase 3`',
      'added criterion "npm test exits 0"',
    ]);
    expect(sections[0].columns.map(({ nodes }) => [nodes[0].label, nodes[0].mark])).toEqual([
      ['Phase 1: Selling', undefined],
      ['Phase 2: Redeeming', 'changed'],
      ['Phase 3: Reminders', 'new'],
    ]);
  });

  test('leaves untouched plans alone', async () => {
    const { plans, findings, changes } = await reviewFiles(
      { ...base, 'old.md': cyclic },
      { base: { 'old.md': cyclic } },
    );
    expect([plans, findings, changes[0].details]).toEqual([
      [PLAN_PATH],
      [],
      ['new: 2 phases, 2 tasks, 5 risks'],
    ]);
  });

  test('that marks a plan completed takes it out of review, and says so', async () => {
    const review = await reviewFiles({ [PLAN_PATH]: `---\nStatus: Completed\n---\n${cyclic}` }, { base });
    expect(review).toMatchObject({
      findings: [],
      sections: [],
      notices: [{ text: expect.stringContaining('marked completed') }],
    });
  });
});

function* spansIn(value, seen = new Set()) {
  if (typeof value !== 'object' || value === null || value instanceof Source || seen.has(value)) return;
  seen.add(value);
  if ('start' in value && 'source' in value) yield value;
  for (const inner of Object.values(value)) yield* spansIn(inner, seen);
}

test('a damaged plan is read and reviewed without an error, and every span lies in its file', async () => {
  const scraps = [
    '',
    '\n',
    '\r\n',
    '\r',
    '- [ ] ',
    '  - ',
    '### Phase 2',
    '#### ',
    ' → Phase 1',
    '└─┬→',
    '|',
    '```',
    '**',
    'Owner: ',
    'Rollback:',
    '> ',
    '---',
    '(',
    '\uFEFF',
  ];
  const edit = fc.tuple(fc.nat(PLAN.length), fc.nat(30), fc.constantFrom(...scraps));
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { maxLength: 12 }), async (edits) => {
      const text = edits.reduce(
        (plan, [at, cut, put]) => plan.slice(0, at) + put + plan.slice(at + cut),
        PLAN,
      );
      const { findings } = await reviewFiles({ [PLAN_PATH]: text });
      const spans = [...spansIn([readPlan(parseMarkdown(new Source(PLAN_PATH, text))), findings])];
      expect(spans.filter(({ start, end }) => !(start >= 0 && start <= end && end <= text.length))).toEqual(
        [],
      );
    }),
    { seed: 4, numRuns: 150 },
  );
});

test('the path in brackets after a task is no part of its name', () => {
  const text = textWith(['Sell a card — `src/cards/sell.ts`.', 'Sell a card (`src/cards/sell.ts`) —']);
  expect(readPlan(parseMarkdown(new Source(PLAN_PATH, text))).phases[0].tasks[0].title).toBe('Sell a card');
});
