import { describe, expect, test } from '@jest/globals';
import { AUTH_SCENARIO, PLAN_PATH, project } from '../../src/formats/gan/rules/examples.js';
import { findingsOf } from '../support/review.js';
import { verdicts, verdictsAfter } from './support.js';

const NA_REASON = 'the catalogue has no accounts (brief, section 1)';
const GATE = '- An independent evaluator passes the rubric.';
const THEN = /- Then: visual: "Saved".*/;
const TESTS = /- e2e\/saved.*/;

/** By rule: text to find in the example plan, what to put there, and the severity of the one finding, if any. */
const CASES = {
  unreadable: [
    ['Sharing a search.', '```ts\nshare();', 'blocker'],
    ['Sharing a search.', '```sh\nshare\n## Later\n\n```sh\nalert\n```', 'blocker'],
    ['Sharing a search.', '<!-- Sharing a search.', 'blocker'],
    ['Sharing a search.', '<details>\nSharing a search.\n</details>'],
    ['Sharing a search.', '```md\n## Sharing\n```'],
    ['3 cycles\n', '3 cycles\n```\nnpm test'],
  ],
  'invalid-status': [
    ['READY', 'READY | BLOCKED — <reason>', 'blocker'],
    ['READY', 'BLOCKED', 'blocker'],
    ['READY', 'BLOCKED — <reason>', 'blocker'],
    ['READY', 'NOT READY', 'blocker'],
    ['Plan status: READY', '**Plan Status**: ✅ `Ready` (usable, not passed)'],
    ['READY', 'BLOCKED: 認証情報がない'],
  ],
  'ready-with-blockers': [
    ['Blockers: none', 'Blocker: no staging credentials', 'blocker'],
    ['Blockers: none', 'Blocked on the choice of storage', 'blocker'],
    ['A search is named after its words.', '- Q1 [BLOCKING] Which storage?', 'blocker'],
    ['4 − 1 + 1 = 4', 'UNKNOWN', 'blocker'],
    ['Plan: Saved searches', 'Plan: <feature>', 'blocker'],
    [THEN, '- Then: <what is seen, stored and awaited>', 'blocker'],
    ['A search is named after its words.', 'TBD', 'blocker'],
    [`N/A — ${NA_REASON}`, 'UNKNOWN — no test account', 'major'],
    ['Sharing a search.', '<boundaries>', 'blocker'],
    ['Sharing a search.', 'TBD', 'blocker'],
    ['Blockers: none', 'Missing test database credentials; waiting on ops', 'blocker'],
    ['Blockers: none', 'The staging account is not available yet', 'blocker'],
    ['Blockers: none', 'Blocker: the staging server is down', 'blocker'],
    ['Blockers: none', 'Blocker: the owner must choose the storage', 'blocker'],
    ['Blockers: none', 'A test account is missing, so the generator seeds one'],
    ['Blockers: none', 'Production access is not available'],
    ['Blockers: none', 'Missing prerequisites remain a named gate'],
    ['Blockers: none', 'Missing input/environment/authority: none'],
    ['Blockers: none', 'Blockers: no open blockers'],
    ['Blockers: none', 'Blockers: no prerequisites missing'],
    ['Blockers: none', 'Blocker: the missing key was issued on Monday (resolved)'],
    ['Blockers: none', 'If the browser is missing, the run is blocked until it is installed'],
    ['Blockers: none', 'Release is blocked until a maintainer approves'],
    ['Blockers: none', 'Blockers: keine'],
    ['4 − 1 + 1 = 4', '4 − 1 + 1 = 4; UNKNOWN rows stay in N'],
    ['"Saved"; state', '<h1> reads "Saved <name>"; state'],
    ['No filler text in the list.', 'Nothing like:\n  - TODO'],
  ],
  'missing-section': [
    ['Observed model/effort: UNVERIFIED\n', '', 'major'],
    ['Plan status: READY\n', '', 'major'],
    ['Sharing a search.\n', '', 'major'],
    [/## Rubric[^#]*/, '', 'major'],
    [/## Acceptance[^#]*/, '', 'major'],
    [/## Test files[^#]*/, '', 'major'],
    ['## Out of scope', '## 2. Out Of Scope'],
    [
      /Plan ID[^#]*/,
      '\n| Field | Value |\n|---|---|\n| Plan ID / revision | r1 |\n| Plan status | READY |\n| Execution | INDEPENDENT |\n| Requested model/effort | default |\n| Observed model/effort | UNVERIFIED |\n\n',
    ],
  ],
  'missing-scenario': [
    [/### Scenario S2[^#]*/, '', 'blocker'],
    [/### Scenario S1[^]*?(?=## Rubric)/, '', 'blocker'],
    ['S4 (auth-required)', 'S4 (slow network)', 'blocker'],
    ['Scenario S4 (auth-required):', 'S4 — signed out:'],
    ['S4 (auth-required)', 'S4'],
    [AUTH_SCENARIO, `\n**Scenario S4 (auth-required):** N/A — ${NA_REASON}\n`],
    [`: N/A — ${NA_REASON}`, `\n\nNot applicable: ${NA_REASON}`],
  ],
  'unjustified-na': [
    [` — ${NA_REASON}`, '', 'major'],
    [NA_REASON, 'not tested yet', 'major'],
    [NA_REASON, 'staging credentials are unavailable', 'major'],
    [NA_REASON, 'could not log in to staging', 'major'],
    [NA_REASON, 'visitors are unable to sign in, as the catalogue has no accounts'],
    ['N/A, the page only reads', 'N/A', 'major'],
    [' (the URL never changes)', '', 'major'],
    [NA_REASON, 'sign-in is not available anywhere in this product'],
    [NA_REASON, 'a public page, not because access is unavailable'],
  ],
  'incomplete-scenario': [
    ['- Requirements: A1\n', '', 'major'],
    [/- Given \/ When: the real.*\n/, '', 'major'],
    [THEN, '- Then:', 'major'],
    [/- Failure behavior \/ evidence: the list.*\n/, '', 'major'],
    ['state: one more entry; ', '', 'major'],
    [THEN, '- Then: the visitor sees that the search is in the list', 'major'],
    [THEN, '- Then: "Saved" appears within 5 s, and the entry is there after a reload'],
    [THEN, '- Then:\n- Visual: "Saved"\n- State: one more\n- Persistence: kept\n- Timing: 5 s'],
    [THEN, '- Then: 保存済みと表示され、再読み込み後も残る'],
  ],
  'duplicate-id': [
    ['Scenario S3', 'Scenario S2', 'blocker'],
    [GATE, '- A1 is mandatory for the evaluator'],
    [GATE, '- A1, A2: both are mandatory'],
    [GATE, '\n| Id | Proof |\n|---|---|\n| A1 | S1 |\n| A2 | S2 |\n| A2 | S3 |\n'],
    ['## Scenarios\n', '## Scenarios\n- S1 (happy path): saves\n- S2 (empty state): is empty\n'],
  ],
  'unknown-requirement': [
    ['Requirements: A1', 'Requirements: A1–A4', 'blocker'],
    ['S3 "reports', 'S9 "is slow", S3 "reports', 'blocker'],
    ['Requirements: A1', 'Requirements: A1 (printed on A4 paper)'],
    ['Requirements: A1', 'Requirements: A1-A2'],
    ['Requirements: A1', 'Requirements: `A01`'],
  ],
  'uncovered-requirement': [
    [GATE, '- A3: a search can be renamed (brief, section 4)', 'major'],
    [GATE, '- A3: a search can be renamed, as S1 shows (brief, section 4)'],
    [GATE, '- A3: an independent evaluator gives PASS (brief, section 4)'],
  ],
  'unsourced-requirement': [
    [' (brief, section 2)', '', 'minor'],
    [' (brief, section 2)', ', from SHOP-12'],
    [' (brief, section 2)', '\n  - Source: the call with support'],
  ],
  'untested-scenario': [
    [TESTS, '- none', 'major'],
    [TESTS, '- e2e/saved.spec.ts\n  - S1: saves a search\n  - S2: shows none', 'major'],
    [TESTS, '- e2e/saved.spec.ts\n  - S1: saves a search\n  - S2: shows none\n  - S3: says why'],
    [TESTS, '- S1 "saves it" in e2e/a.spec.ts\n- S2 "is empty" and S3 "says why" in e2e/b.spec.ts'],
  ],
  'vague-path': [
    ['e2e/saved.spec.ts', 'e2e/*.spec.ts', 'major'],
    ['e2e/saved.spec.ts', '`e2e/`', 'major'],
    ['src/search/saved-list.ts', 'various components', 'major'],
    ['src/search/saved-list.ts', 'app/(shop)/[...slug]/page.tsx'],
    ['src/search/saved-list.ts', 'src/search/\n  - list.ts'],
  ],
  'unnamed-test': [
    [TESTS, '- e2e/saved.spec.ts: S1–S3', 'info'],
    ['"reports a failed save"', '"fails"'],
    [TESTS, '- e2e/test_saved.py: S1 test_saves, S2 test_empty, S3 test_fails'],
  ],
  'mocked-happy-path': [
    ['the real backend is running', 'page.route stubs the API with a 200', 'major'],
    ['the real backend is running', 'the API is not mocked'],
    ['the real backend is running', 'the mail provider API is stubbed'],
  ],
  'rubric-rows': [
    [/Extras: E1.*/, 'Extras: E1 (saves once), E1 (saves once)', 'major'],
    ['; PASS needs all N', '', 'major'],
    ['a failed scenario is critical; PASS needs all N', 'as in the rubric'],
    ['; PASS needs all N', '; 4 of 4 is accepted'],
    ['; PASS needs all N', '\n- Bands: PASS needs all N'],
  ],
  'retry-budget': [
    ['Retry budget: 3 cycles', 'Up to five corrective generator/evaluator cycles', 'major'],
    ['3 cycles', 'unlimited', 'major'],
    ['3 cycles', 'at most 2 cycles; all 4 scenarios run in each'],
  ],
  'self-review': [
    ['evaluator INDEPENDENT', 'INLINE SELF-REVIEW (not independent)', 'major'],
    ['evaluator INDEPENDENT', 'evaluator INDEPENDENT, never inline self-review'],
  ],
  'unverified-npx': [
    ['npx playwright test', 'npx -y serve@latest dist', 'minor'],
    ['npx playwright test', 'npx --no-install cypress run'],
    ['Run `npx playwright test`', 'Never run `npx cypress`; run `npm test`'],
  ],
};

describe.each(Object.entries(CASES))('gan/%s', (rule, cases) => {
  test.each(
    cases.map(([found, put, severity]) => [put || `without ${found}`, severity ?? 'nothing', found, put]),
  )('%j gets %s', async (_name, severity, found, put) => {
    expect(await verdictsAfter(found, put)).toEqual(severity === 'nothing' ? [] : [`${rule} ${severity}`]);
  });
});

test('a BLOCKED plan that gives its reason may be partial', async () => {
  const findings = await findingsOf('gan/', {
    'plans/a.md': '# GAN Plan: Alerts\nPlan status: BLOCKED — the brief is missing\n',
  });
  expect(new Set(findings.map(({ severity }) => severity))).toEqual(new Set(['minor']));
  expect(findings.find(({ rule }) => rule === 'gan/missing-scenario').lowered.from).toBe('blocker');
});

test('a bare BLOCKED is minor if the hand-off names the blocker', async () => {
  const { files } = project([
    ['READY', 'BLOCKED'],
    ['Blockers: none', 'Blockers: the brief is missing'],
  ]);
  expect(await verdicts(files)).toEqual(['invalid-status minor']);
});

test('self-review is allowed where nothing requires independence', async () => {
  const { files } = project([
    ['evaluator INDEPENDENT', 'evaluator INLINE SELF-REVIEW'],
    [GATE, '- Independent evaluation is not required.'],
  ]);
  expect(await verdicts(files)).toEqual([]);
});

test('a merge conflict is one finding, on its first marker', async () => {
  const { files } = project([['Plan status: READY', '<<<<<<< a\nPlan status: DRAFT\n=======\n>>>>>>> b']]);
  expect(await findingsOf('', files)).toMatchObject([{ rule: 'gan/unreadable', file: PLAN_PATH, line: 3 }]);
});
