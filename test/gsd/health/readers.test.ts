import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Source, textOf } from '../../../src/core/source.js';
import { readDate } from '../../../src/formats/gsd/documents/dates.js';
import { readNote } from '../../../src/formats/gsd/documents/notes.js';
import { readRoadmap } from '../../../src/formats/gsd/documents/roadmap.js';
import { readState } from '../../../src/formats/gsd/documents/state.js';

const sourceOf = (text) => new Source('FILE.md', text);
const phasesIn = (text) =>
  readRoadmap(sourceOf(text)).phases.map((phase) =>
    [phase.id.key, phase.name, ...['done', 'retired', 'shipped'].filter((flag) => phase[flag])].join('|'),
  );

describe('the roadmap', () => {
  test.each([
    ['### Phase 3: Refunds', '3|Refunds'],
    ['## Phase 03 — Refunds ✅', '3|Refunds ✅|done'],
    ['#### Phase 3 (Cluster B): Refunds', '3|Refunds'],
    ['### 🚧 Phase 2.1: Hotfix (INSERTED)', '2.1|Hotfix'],
    ['### Phase 12A: Split', '12a|Split'],
    ['### Phase CK-7: API', '7|API'],
    ['### Phase 2-01: Setup', '2-1|Setup'],
    ['### [CK.02] 05: Setup', '2-5|Setup'],
    ['### Fase 3: Reembolsos', '3|Reembolsos'],
    ['### Phase 3: Refunds\n**Status:** Complete', '3|Refunds|done'],
    ['- [X] **Phase 3: Refunds** - Money back', '3|Refunds|done'],
    ['* [x] Phase 3: Refunds (2/2 plans)', '3|Refunds|done'],
    ['1. [ ] **Phase 3:** Refunds', '3|Refunds'],
    ['- [x] ~~**Phase 4: Coupons**~~', '4|Coupons|retired'],
    ['- [x] **Phase 4: Coupons** (cancelled)', '4|Coupons|retired'],
    ['## Backlog\n### Phase 9: Coupons', '9|Coupons|retired'],
    ['| Phase | Name | Status |\n|---|---|---|\n| 3 | Refunds | Done |', '3|Refunds|done'],
    ['| # | Phase | Status |\n|---|---|---|\n| 3 | Refunds | Planned |', '3|Refunds'],
    [
      '- [ ] Phase 3: Refunds\n### Phase 3: Refunds\n| Phase | Status |\n| 3. Refunds | Complete |',
      '3|Refunds',
    ],
    [
      '<details>\n<summary>✅ v1.0 - SHIPPED</summary>\n\n- [x] Phase 1: Cart\n</details>',
      '1|Cart|done|shipped',
    ],
    ['<details>\n<summary>🚧 v1.1</summary>\n\n- [x] Phase 1: Cart\n</details>', '1|Cart|done'],
    ['- ✅ **v1.0** - Phases 1–4\n- [x] Phase 2: Cart', '2|Cart|done|shipped'],
  ])('reads %j', (text, phase) => {
    expect(phasesIn(text)).toEqual([phase]);
  });

  test('takes nothing from fences and comments', () => {
    expect(phasesIn('```\n### Phase 1: A\n```\n<!--\n### Phase 2: B\n-->')).toEqual([]);
  });

  test('gives a heading to the open phase, where a shipped one has its number and a similar name', () => {
    const text = `## ✅ v1.0 (shipped)\n- [x] Phase 1: Cart Search\n## 🚧 v2.0\n- [ ] Phase 1: Cart Coupons
## Phase Details\n### Phase 1: Cart Coupons\n**Requirements**: PAY-01`;
    const { phases } = readRoadmap(new Source('ROADMAP.md', text));
    expect(phases.map(({ requirements }) => requirements?.value)).toEqual(['PAY-01', undefined]);
  });

  test('keeps apart two milestones that both count from 1', () => {
    const text = '## ✅ v1.0 (shipped)\n- [x] Phase 1: Cart\n## 🚧 v2.0\n- [ ] Phase 1: Search';
    expect(phasesIn(text)).toEqual(['1|Search', '1|Cart|done|shipped']);
  });

  test.each([
    ['**Requirements**: PAY-01, PAY-02', 'PAY-01, PAY-02'],
    ['**Requirements:** [PAY-01]', '[PAY-01]'],
    ['**Requirements:**\n- PAY-01\n- PAY-02\n\nText', '- PAY-01\n- PAY-02'],
  ])('finds the requirements in %j', (field, value) => {
    expect(readRoadmap(sourceOf(`### Phase 1: Pay\n${field}`)).phases[0].requirements.value).toBe(value);
  });
});

describe('the state', () => {
  test.each([
    ['Phase: 2 of 5 (Lending)\nStatus: In progress', '2', true],
    ['Phase: 02 (lending) — EXECUTING', '02', true],
    ['**Current Phase:** 2.1\n**Status:** Executing Phase 2.1', '2.1', true],
    ['| Phase | 2 |\n| Status | Ready to plan |', '2', false],
    ['- Phase: 01-cart — COMPLETE\n- Status: Executing', '01', false],
    ['Phase: Not started (defining requirements)', undefined, false],
    ['Phase: 05\nStatus: Executing Phase 03', '05', false],
    ['Phase: v1.0 complete', undefined, false],
    ['| Phase | Plans | Total |', undefined, false],
  ])('reads %j', (position, phase, executing) => {
    const state = readState(
      sourceOf(`# State\n\n## Current Position\n\n${position}\n\n## Notes\n\nPhase: 9\n`),
    );
    expect([state.currentPhase[0]?.value, state.executing.length > 0]).toEqual([phase, executing]);
  });
});

test.each([
  ['2026-03-04', '2026-03-04T00:00:00.000Z'],
  ['"2026-03-04T10:30:15.123Z"', '2026-03-04T10:30:15.000Z'],
  ['2026-03-04 10:30', '2026-03-04T10:30:00.000Z'],
  ['2026-03-04T10:30:00-03:30', '2026-03-04T14:00:00.000Z'],
  ['2026/3/4', '2026-03-04T00:00:00.000Z'],
  ['March 4th, 2026 at 1:05 pm', '2026-03-04T13:05:00.000Z'],
  ['4 Mar 2026', '2026-03-04T00:00:00.000Z'],
  ['03/04/2026', undefined],
  ['2026-02-31', undefined],
  ['[timestamp]', undefined],
])('reads the date %s', (text, date) => {
  expect(readDate(text)?.toISOString()).toBe(date);
});

test.each([
  '---\nStatus: "Investigating"\nupdated: 2026-03-04\n---\n',
  '# Bug\n\n**Status:** Investigating (day 2)\n**Updated:** 4 March 2026\n',
])('reads the note %j', (text) => {
  const { status, updated } = readNote(sourceOf(text));
  expect([textOf(status.at), updated.value]).toEqual(['Investigating', new Date('2026-03-04')]);
});

test('the readers never throw, and every span lies in its file', () => {
  const pieces = [
    ...[
      '\n',
      '\r\n',
      '\uFEFF',
      ' ',
      '---\n',
      '```',
      '<!--',
      '-->',
      '**',
      '~~',
      '|',
      ':',
      '✅',
      'é',
      '2.1',
      '7',
    ],
    ...[
      '\n### Phase 1: A',
      '\n- [x] Phase 2: B',
      '\n## v1.0 shipped',
      '<summary>',
      '</details>',
      'Phases 1-3',
    ],
    ...[
      '\n| Phase | Name |',
      '\n**Requirements**:',
      '\nPhase: ',
      '\nstatus: ',
      'executing',
      '\nupdated: 2026-01-02',
    ],
  ];
  const piece = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...pieces) },
    { weight: 1, arbitrary: fc.string() },
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (parts) => {
      const source = sourceOf(parts.join(''));
      const [{ phases }, state, note] = [readRoadmap(source), readState(source), readNote(source)];
      const located = [
        ...phases.flatMap((phase) => [phase, phase.requirements, ...phase.entries]),
        ...[...state.currentPhase, state.position, note.status, note.updated],
      ];
      const spans = [...located.flatMap((item) => item?.at ?? []), ...state.executing];
      return spans.every(({ start, end }) => start >= 0 && start <= end && end <= source.text.length);
    }),
    { seed: 3, numRuns: 1000 },
  );
});
