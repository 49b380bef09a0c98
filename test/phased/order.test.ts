import { describe, expect, test } from '@jest/globals';
import { reviewFiles } from '../support/review.js';
import { brief, briefWith, morePhases, planWith } from './support.js';

const EDGES = '```\nPhase 1 → Phase 2\n```';
const fenced = (...lines) => ['```', ...lines, '```'].join('\n');
const reviewOf = (dependencies, ...more) =>
  reviewFiles(
    planWith(morePhases('Phase 3: Reminders', 'Phase 4: Reports'), [EDGES, dependencies], ...more).files,
  );

describe('edges', () => {
  const DIAMOND = '1>2 1>3 2>4 3>4';
  test.each([
    ['a chain with names', 'Phase 1 (v1 → v2) --> Phase 2: Redeeming -> **Phase 3**', '1>2 2>3'],
    ['short names', 'P1 → P2 → P4', '1>2 2>4'],
    ['bare numbers', fenced('1 → 2 → 3'), '1>2 2>3'],
    ['two chains on a line', 'Phase 1 → Phase 2, Phase 1 → Phase 3', '1>2 1>3'],
    ['chains joined by "and"', 'Phase 1 → Phase 2 and Phase 2 → Phase 3', '1>2 2>3'],
    ['a clause after a chain', 'Phase 1 → Phase 2, Phase 1 ships alone', '1>2'],
    ['a list at each end', '- Phase 1 → Phase 2, Phase 3\n- Phases 2 and 3 → Phase 4', DIAMOND],
    ['a group', 'Phase 1 → (Phase 2, Phase 3) → Phase 4', DIAMOND],
    ['a sum', 'Phase 1 → Phase 2 + Phase 3 → Phase 4', DIAMOND],
    ['arrows to the left', 'Phase 2 ← Phase 1', '1>2'],
    ['arrows both ways', 'Phase 1 → Phase 2\nPhase 3 <-> Phase 2', '1>2'],
    ['sentences', '- Phase 2 depends on Phase 1.\n- Phase 4 requires Phases 1-3.', '1>2 1>4 2>4 3>4'],
    ['two clauses', 'Phase 2 needs Phase 1 and Phase 2 needs a database.', '1>2'],
    [
      'a table',
      '| Phase | Depends on |\n|-|-|\n| 1 | none |\n| 2 | 1 |\n| Phase 4 | Phase 2, Phase 3 |',
      '1>2 2>4 3>4',
    ],
    [
      'Mermaid',
      '```mermaid\ngraph TD\n a[Phase 1: A (M)] --> b("Phase 2") & c[Phase 3]\n b -->|then| P4\n```',
      '1>2 1>3 2>4',
    ],
    ['a side branch', fenced('Phase 1 → Phase 2 → Phase 3', '                  └──→ Phase 4'), '1>2 2>3 2>4'],
    [
      'a fork and a join',
      fenced('Phase 1 ──┬──> Phase 2 ──┐', '          └──> Phase 3 ──┴──> Phase 4'),
      DIAMOND,
    ],
    [
      'a centred fork',
      fenced('          ┌→ Phase 2 ─┐', 'Phase 1 ──┤           ├→ Phase 4', '          └→ Phase 3 ─┘'),
      DIAMOND,
    ],
    ['an ASCII fork', fenced('Phase 1 --+--> Phase 2', '          |', '          +--> Phase 3'), '1>2 1>3'],
    ['a tree', fenced('Phase 1', '├── Phase 2', '│   └── Phase 4', '└── Phase 3'), '1>2 1>3 2>4'],
    ['a column', fenced('Phase 1', '   ↓', 'Phase 2', '   |', '   v', 'Phase 3'), '1>2 2>3'],
    ['chains above each other', fenced('Phase 1 → Phase 2', 'Phase 3 → Phase 4'), '1>2 3>4'],
  ])('are read from %s', async (_, dependencies, expected) => {
    const { sections, findings } = await reviewOf(dependencies);
    expect(
      sections[0].edges
        .map(({ from, to }) => `${from}>${to}`)
        .sort()
        .join(' '),
    ).toBe(expected);
    expect(brief(findings)).toEqual(expected === DIAMOND ? ['info diamond'] : []);
  });
});

test.each([
  'There is no edge Phase 2 → Phase 1.',
  'Phase 2 → Phase 1 would be a cycle.',
  'Rollback order: Phase 4 → Phase 2 → Phase 1',
  `To undo the release:\n\n${fenced('Phase 2 → Phase 1')}`,
  '### Rejected\n- Phase 2 → Phase 1',
  '~~Phase 2 → Phase 1~~',
  '<!-- Phase 2 → Phase 1 -->',
  'Phase 2 → Phase 1 (on failure)',
  'Phase 4 → Phase 5 (future)',
  'Phase 0 (done) → Phase 1',
  'Phase 7 of the billing work → Phase 1',
  'Phase 2a → Phase 2b',
  'Node 18 → 20',
  '- 18 → 20 for Node',
  'Phase 2 → 50% of customers',
  'Phase 3 → 2 weeks of soak time',
  'Phase 1 → Phase 2 - 30 endpoints',
  'Phase 2 → Phase 1 tests are extended',
  'Bugs of priority P0 → P1 are fixed first',
])('nothing is wrong with %j beside sound edges', async (line) => {
  expect(brief((await reviewOf(`${EDGES}\n\n${line}`)).findings)).toEqual([]);
});

describe('dependency-cycle', () => {
  test('gives the whole path once, at the edge that points back, and marks it in the graph', async () => {
    const { findings, sections } = await reviewOf(
      fenced('Phase 1 → Phase 2 → Phase 3 → Phase 4', 'Phase 3 → Phase 1'),
    );
    expect(findings).toMatchObject([
      {
        severity: 'blocker',
        message: 'These phases wait for each other: Phase 1 → Phase 2 → Phase 3 → Phase 1.',
      },
    ]);
    expect(findings[0].at.source.text.split('\n')[findings[0].line - 1]).toBe('Phase 3 → Phase 1');
    expect(sections[0].edges.map(({ kind }) => kind)).toEqual(['broken', 'broken', 'dependency', 'broken']);
  });

  test.each([
    ['Depends on: Phase 2', ['blocker dependency-cycle']],
    ['**Dependency:** Phase 1.', ['blocker dependency-cycle']],
    ['Dependencies: none (Phase 2 depends on this)', []],
    ['Dependencies: Phase 2 builds on this one', []],
    ['Requires: 2 database replicas', []],
  ])("joins the arrows with a phase's own %j", async (line, expected) => {
    expect(await briefWith(['Selling (M)\n', `Selling (M)\n${line}\n`])).toEqual(expected);
  });

  test('is not a blocker where it rests on a traced line', async () => {
    const { findings } = await reviewOf(fenced('Phase 1', '  ↓', 'Phase 2', '', 'Phase 2 → Phase 1'));
    expect(brief(findings)).toEqual(['major dependency-cycle']);
  });
});

test.each([
  ['Phase 1 (retry) → Phase 2 → Phase 1', 'blocker dependency-cycle'],
  ['Phase 1 → Phase 2 → Phase 1: Retry for the team', 'blocker dependency-cycle'],
  ['Phase 1 (team retries) → Phase 2 → Phase 3', 'blocker unknown-phase'],
])("a phase's own name casts no doubt on %j", async (line, expected) => {
  expect(await briefWith(['Selling', 'Retry for the team'], [EDGES, line])).toEqual([expected]);
});

test('an unknown phase is reported once', async () => {
  const { findings } = await reviewOf('Phase 1 → Phase 9 → Phase 2\nPhase 9 → Phase 3');
  expect(findings).toMatchObject([{ rule: 'phased/unknown-phase', severity: 'blocker', subject: '9' }]);
});

test.each([
  ['The phases are independent.', []],
  ['Selling → Redeeming', []],
  ['- stripe 14', ['major missing-dependencies']],
  ['', ['major missing-dependencies']],
])('the dependencies %j', async (text, expected) => {
  expect(await briefWith([EDGES, text])).toEqual(expected);
});
