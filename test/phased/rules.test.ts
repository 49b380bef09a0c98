import { describe, expect, test } from '@jest/globals';
import { findingsOf, reviewFiles } from '../support/review.js';
import { brief, briefWith, morePhases, PLAN, PLAN_PATH, planWith } from './support.js';

const TASK = '- [ ] Accept a code at checkout — `src/checkout/pay.ts`. Owner: `frontend-specialist`.';
const ROW = '| Accept a code at checkout | frontend-specialist | Knows the payment form |\n';
const OWNER = ' Owner: `frontend-specialist`.';
const ROLLBACKS = ['Rollback: take the card out of the catalogue.', 'Rollback: hide the code field.'];
const CRITERIA = 'Success criteria: checkout shows the balance that is left.';
const LAST_RISK = '| A card is never used | Low | Low | Send a reminder after a year |\n';
const section = (heading) => new RegExp(`## ${heading}\\n[^#]*`).exec(PLAN)[0];

const cases = (name, replacementsFor, rows) =>
  test.each(rows)(`${name} %j`, async (text, ...expected) => {
    expect(await briefWith(...replacementsFor(text))).toEqual(expected);
  });

cases('the files in', (text) => [['Accept a code at checkout — `src/checkout/pay.ts`.', text]], [
  ['Accept a code — Dockerfile.'],
  ['Accept a code — src/checkout/.'],
  ['Accept a code in [pay.ts](src/pay.ts).'],
  ['Accept a code.\n  Files: all changed files.'],
  ['Accept a code.\n  - **Files:** `src/**`\n  -'],
  ['Accept a read/write code in Node.js at `/checkout`.', 'major task-without-files'],
  ['Accept a code. Files: TBD.', 'major task-without-files'],
  ['Accept a code. Files: various.', 'major task-without-files'],
  ['Review the change.', 'minor task-without-files'],
]);

cases(
  'the owner in',
  (text) => [
    [OWNER, text],
    [ROW, ''],
  ],
  [
    [' (Agent: backend-specialist)'],
    ['\n  **Owner:** `backend-specialist`, server-side work'],
    [' Owner: Backend Specialist'],
    [' Owner: backend-specialist, claude-sonnet'],
    [' @backend-specialist'],
    [' — backend-specialist'],
    [' Owner: TBD', 'major task-without-owner'],
    [' It reads the User-Agent: header.', 'major task-without-owner'],
    [' Owner: backend-specialist + tester (they pair)', 'major task-without-owner'],
    [' Owners: `backend-specialist`, `test-engineer` (they pair)', 'major task-without-owner'],
  ],
);

cases(
  'a task with only the row',
  (text) => [
    [OWNER, ''],
    [ROW, `${text}\n`],
  ],
  [
    [ROW.trim()],
    ['| 2.1 | frontend-specialist | UI |'],
    ['| Phase 2 | frontend-specialist | UI |'],
    ['| Everything in the browser | frontend-specialist | UI |'],
    ['| Phase 1 | backend-specialist | API |', 'major task-without-owner'],
    ['| Accept a code at checkout | TBD | |', 'major task-without-owner'],
    ['| 2.1 | frontend-specialist and test-engineer | UI |', 'major task-without-owner'],
  ],
);

cases('the rollback', (text) => [[ROLLBACKS[1], text]], [
  ['**Scope cut**\n\n- Ship selling alone.'],
  ['**Rollback.** Hide the field.'],
  ['#### Rollback plan\nHide the field.'],
  ['- [ ] Rollback: hide the field'],
  ['We can back out by hiding the field.'],
  ['## Rollback\n- Phase 2: hide the field.'],
  ['## Ways out\n| Phase | Rollback |\n|-|-|\n| 2 | Hide the field |'],
  ['Rollback: TBD', 'major phase-without-rollback'],
  ['Rollback:', 'major phase-without-rollback'],
  ['**Rollback:** none', 'major phase-without-rollback'],
  ['## Rollback\n- Phase 1: delist the card.', 'major phase-without-rollback'],
]);

cases('the criteria', (text) => [[CRITERIA, text]], [
  ['Done when:\n- checkout shows the balance'],
  ['**Success criteria:**\n- [ ] checkout shows the balance'],
  ['Exit criteria:\n```\nnpm test\n```'],
  ['Success criteria:\nCommand: `npm test`'],
  ['Success criteria: TBD', 'major phase-without-criteria'],
  ['Success criteria: it works.', 'minor unmeasurable-criterion'],
  ['Success criteria: checkout is fast and intuitive.', 'minor unmeasurable-criterion'],
  ['Success criteria: users are satisfied with the new checkout.', 'minor unmeasurable-criterion'],
  ['Success criteria: checkout is faster than 200 ms.'],
  ['Success criteria: the working tree is clean.'],
  ['Success criteria: test coverage is above 80%.', 'info unmeasurable-criterion'],
]);

test('tasks that follow a list of criteria without a label are still tasks', async () => {
  const replacements = [
    [CRITERIA, 'Success criteria:\n- checkout shows the balance'],
    [TASK, '- [ ] Accept a code at checkout'],
  ];
  expect(await briefWith(...replacements)).toEqual(['major task-without-files']);
});

describe('what every phase lacks', () => {
  const none = planWith([ROLLBACKS[0], ''], [ROLLBACKS[1], '']).files;
  const one = planWith([ROLLBACKS[1], '']).files;

  test('is one finding', async () => {
    expect(await findingsOf('', none)).toMatchObject([
      { message: 'Both phases have no rollback or scope cut of their own.' },
    ]);
  });

  test('is not new when a change mends it in part', async () => {
    expect(await findingsOf('', one, { base: none })).toMatchObject([{ status: 'existing' }]);
  });

  test('is minor in the shorter template, unless the preset is strict or other phases have it', async () => {
    const breakdown = (files) => ({ [PLAN_PATH]: files[PLAN_PATH].replace('## Tasks', '## Task Breakdown') });
    expect(brief(await findingsOf('', breakdown(none)))).toEqual(['minor phase-without-rollback']);
    expect(brief(await findingsOf('', breakdown(none), { preset: 'strict' }))).toEqual([
      'major phase-without-rollback',
    ]);
    expect(brief(await findingsOf('', breakdown(one)))).toEqual(['major phase-without-rollback']);
  });
});

cases('a plan without', (heading) => [[section(heading), '']], [
  ['Context', 'minor missing-section'],
  ['Success Criteria', 'minor missing-section'],
  ['Pre-Mortem', 'major thin-pre-mortem'],
  ['Dependencies', 'major missing-dependencies'],
  ['Agent Assignments', 'minor missing-section', 'info unexplained-owner'],
]);

cases(
  'four risks and the first phase',
  (text) => [
    [LAST_RISK, ''],
    ['Selling (M)', text],
    ['Redeeming (S)', 'Redeeming'],
  ],
  [
    ['Selling (S)'],
    ['Selling (1 day)'],
    ['Selling', 'info thin-pre-mortem'],
    ['Selling\nThis is about 5 days of work.', 'major thin-pre-mortem'],
    ['Selling\nIt saves staff 5 days of work.', 'info thin-pre-mortem'],
    ['Selling — L', 'major thin-pre-mortem'],
    ['Selling\n**Effort:** 2-3 days', 'major thin-pre-mortem'],
  ],
);

cases('the last risk', (text) => [[LAST_RISK, text]], [
  ['| A card is never used | Low | Low | — |\n', 'major thin-pre-mortem'],
  ['| A card is never used | Low | Low |\n', 'major thin-pre-mortem'],
  ['| A card is never used | Unknown | High | Remind |\n'],
  ['| A card is never used | medium | HIGH | Remind |\n', 'minor risk-register'],
  [LAST_RISK.repeat(6)],
  [LAST_RISK.repeat(7), 'minor risk-register'],
]);

cases('the heading', (text) => [['Selling (M)', text]], [
  ['Selling (size: XL)'],
  ['Selling (40h)'],
  ['Selling (SQL)'],
  ['Selling (60-80 hours)', 'minor bad-estimate'],
  ['Selling (XL, 120h)', 'minor bad-estimate'],
  ['Selling\nSize: huge', 'minor bad-estimate'],
]);

cases('the phase', (text) => [morePhases(text)], [
  ['Phase 3: Service discovery'],
  ['Phase 3: Printer spike\nTwo days, ending in a report.'],
  ['Phase 3: Printer spike\nTwo days.', 'minor open-ended-research'],
]);

cases(
  'the requirements',
  (text) => [
    ['## Success Criteria', `## Requirements\n${text}\n\n## Success Criteria`],
    ['Sell a card —', 'Sell a card (FR-1–FR-3) —'],
  ],
  [
    ['- FR-1: buy\n- **FR-2** gift\n- FR-3: print'],
    ['- FR-1: buy\n- FR-4: spend (Phase 2)'],
    ['- FR-1: buy\n- FR-4: resell (deferred)'],
    ['1. Buy\n2. S3 holds the images\n3. SHA-256 protects the codes'],
    ['- FR-1: buy\n- FR-4: spend', 'major uncovered-requirement'],
    ['| Id | Need |\n|-|-|\n| FR-1 | buy |\n| PAY-1 | spend |', 'major uncovered-requirement'],
    ['- R1: buy\n- R2: spend', 'minor uncovered-requirement'],
  ],
);

cases('the code', (text) => [['## Verification', `${text}\n\n## Verification`]], [
  [`\`\`\`ts\n${'run();\n'.repeat(11)}\`\`\``, 'info code-in-plan'],
  ['```ts\ninterface Card { cents: number }\n```'],
  [`\`\`\`bash\n${'npm test\n'.repeat(11)}\`\`\``],
]);

describe('the roster', () => {
  const backend = { '.claude/agents/team/backend-specialist.md': 'Builds services.' };
  const reviewWith = (files, config?) => reviewFiles({ [PLAN_PATH]: PLAN, ...files }, { config });

  test.each([[{}], [{ '.claude/skills/release/SKILL.md': 'Releases.' }]])(
    'is absent in %j, and the check says so',
    async (files) => {
      expect(await reviewWith(files)).toMatchObject({
        findings: [],
        skipped: [{ rule: 'phased/unknown-owner' }],
      });
    },
  );

  test.each([
    [{ ...backend, '.agents/skills/frontend-specialist/SKILL.md': '' }, undefined, []],
    [{ ...backend, 'app/agents/ui.md': '---\nname: frontend-specialist\n---\n' }, undefined, []],
    [backend, 'agents: [frontend-specialist]', []],
    [backend, undefined, ['major unknown-owner']],
    [{}, 'agents: [frontend-specialist]', ['major unknown-owner']],
    [{ '.claude/agents/gardener.md': '' }, undefined, ['minor unknown-owner']],
  ])('comes from %j and the config %j', async (files, config, expected) => {
    const { findings, skipped } = await reviewWith(files, config);
    expect([brief(findings), skipped]).toEqual([expected, []]);
  });
});

test.each([
  ['a fence that never ends', ['Phase 1 → Phase 2\n```', 'Phase 1 → Phase 2'], '```'],
  ['a fence that runs into the next', [ROLLBACKS[0], '```sh\nmake undo'], '```sh'],
  ['a comment that never ends', ['## Verification', '<!-- later\n## Verification'], '<!-- later'],
  [
    'conflict markers',
    [TASK, `${'<'.repeat(7)} HEAD\n${TASK}\n=======\n- [ ] Pay\n${'>'.repeat(7)} main`],
    `${'<'.repeat(7)} HEAD`,
  ],
])('a plan with %s has one finding, at that place', async (_, replacement, line) => {
  const { files } = planWith(replacement);
  const findings = await findingsOf('', files);
  expect(findings.map(({ rule }) => rule)).toEqual(['phased/unreadable']);
  expect(files[PLAN_PATH].split('\n')[findings[0].line - 1]).toBe(line);
});

test('requirements that no task cites are one major finding under strict', async () => {
  const listed = ['## Success Criteria', '## Requirements\n- R1: buy\n- R2: spend\n\n## Success Criteria'];
  const findings = await findingsOf('', planWith(listed).files, { preset: 'strict' });
  expect(brief(findings)).toEqual(['major uncovered-requirement']);
});

test('where the tasks name their owners, a table that sums them up covers for none', async () => {
  const tasks = ['Print', 'Mail', 'Void'].map(
    (verb) => `- [ ] ${verb} a card — \`src/${verb}.ts\`. Owner: \`backend-specialist\`.\n`,
  );
  const summedUp = [
    ['- [ ] Sell a card', `${tasks.join('')}- [ ] Sell a card`],
    ['| Sell a card |', '| Ledger |'],
    ['| Accept a code at checkout |', '| Checkout design |'],
  ];
  expect(await briefWith(...summedUp)).toEqual([]);
  expect(await briefWith(...summedUp, [' Owner: `frontend-specialist`.', ''])).toEqual([
    'major task-without-owner',
  ]);
});
