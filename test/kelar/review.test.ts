import { expect, test } from '@jest/globals';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KELAR_RULES } from '../../src/formats/kelar/rules/index.js';
import { filesIn } from '../support/files.js';
import { reviewFiles } from '../support/review.js';
import { PLAN, project, SOUND_PLAN, verdictsOn, withTask } from './support.js';

const SOUND = '__fixtures__/sound/kelar';

const sectionOf = ({ sections }, kind) => sections.find((section) => section.kind === kind);

test.each(readdirSync(SOUND))('the sound plan %s gets nothing above info', async (name) => {
  const files = filesIn(join(SOUND, name));
  expect((await reviewFiles(files)).plans).toHaveLength(1);
  expect(await verdictsOn(files)).toEqual([]);
});

test('the verdict block lists issues and recommendations', async () => {
  const { files } = project([
    ['1.1, 1.2', '1.1, 1.2, 1.3'],
    ['Partial refunds.', ''],
  ]);
  expect(sectionOf(await reviewFiles(files), 'block').lines).toEqual([
    'KELAR PLAN CHECK RESULT',
    '────────────────────────',
    'Plan    : refunds',
    'Tasks   : 3 total across 2 waves',
    'Checker : kelar-plan-checker',
    '',
    'STRUCTURE     : PASS',
    'ACTION QUALITY: PASS',
    'DEPENDENCIES  : FAIL',
    'FILE SCOPE    : PASS',
    'GOAL TRACING  : PASS',
    'FEASIBILITY   : PASS',
    '',
    'OVERALL: ❌ REJECTED — NEEDS REVISION',
    '',
    'Issues found:',
    '  2.1 — Task 2.1 "Add the refund route" depends on `1.3`, which is no task of this plan. — BLOCKING',
    '  plan — `<out_of_scope>` lists nothing. — ADVISORY',
    '',
    'Recommendations:',
    '  1. Line 32: Correct the id, or add the task. The plan has `1.1`, `1.2` and `2.1`.',
  ]);
});

test('a sound plan is approved, and an unreadable one passes no group', async () => {
  expect(sectionOf(await reviewFiles(project().files), 'block').lines.at(-1)).toBe('OVERALL: ✅ APPROVED');
  const { lines } = sectionOf(await reviewFiles({ [PLAN]: '<kelar_plan>' }), 'block');
  expect(lines).toEqual(expect.arrayContaining(['STRUCTURE     : FAIL', 'FEASIBILITY   : NOT CHECKED']));
  expect(lines.join()).not.toContain('PASS');
});

test('a change is described by meaning, and drawn for the changed plan only', async () => {
  const untouched = { '.kelar/plans/other-plan.xml': SOUND_PLAN };
  const base = project([], untouched).files;
  const head = project(
    [withTask('Log the refund', 'src/routes/refund.ts', 'Call `log(order)` last.', '2.1')],
    untouched,
  ).files;
  for (const config of [undefined, 'gate: all']) {
    const result = await reviewFiles(head, { base, config });
    expect(result.changes).toMatchObject([
      { name: 'refunds', details: ['added task "Log the refund"', 'added dependency `2.1 → 2.2`'] },
    ]);
    expect(result.sections.map(({ title }) => title)).toEqual([
      'Waves of refunds',
      'KELAR verdict for refunds',
    ]);
    const { columns, edges } = sectionOf(result, 'graph');
    expect(columns.map(({ nodes }) => nodes.map(({ mark }) => mark))).toEqual([
      [undefined, undefined],
      [undefined, 'new'],
    ]);
    expect(edges.map(({ kind }) => kind)).toEqual(['dependency', 'dependency', 'broken', 'conflict']);
  }
});

test('a finding survives renumbering as an existing one', async () => {
  const lack = ['<verify>npm test -- routes</verify>', ''];
  const { findings } = await reviewFiles(project([lack, ['id="2.1"', 'id="2.2"']]).files, {
    base: project([lack]).files,
  });
  expect(findings).toMatchObject([{ rule: 'kelar/incomplete-task', status: 'existing' }]);
});

test('only XML files directly in plans/ are plans', async () => {
  const others = [
    '.kelar/plans/README.md',
    '.kelar/plans/archive/old-plan.xml',
    'plans/a-plan.xml',
    'node_modules/a/.kelar/plans/a-plan.xml',
  ];
  const { plans } = await reviewFiles(
    project([], Object.fromEntries(others.map((path) => [path, 'text']))).files,
  );
  expect(plans).toEqual([PLAN]);
});

test('the manual links to every rule', () => {
  const manual = readFileSync('docs/formats/kelar.md', 'utf8');
  expect(KELAR_RULES.filter(({ id }) => !manual.includes(`(../rules/${id}.md)`))).toEqual([]);
});
