import { expect, test } from '@jest/globals';
import { PHASE, project, SECOND_PLAN } from '../../../src/formats/gsd/rules/examples.js';
import {
  FINISHED,
  logOf,
  note,
  ROADMAP,
  SECOND_SUMMARY,
  STATE,
} from '../../../src/formats/gsd/rules/health/examples.js';
import { findingsOf, repairFiles, reviewFiles } from '../../support/review.js';

const history = { ...logOf('feat(01-02): add the route', 'docs(01-02): plan it'), uncommitted: [] };
const options = { preset: 'strict', history };
const healthy = (variations = {}) =>
  project({ ...FINISHED, '.planning/CONTEXT.md': '', ...variations }).files;
const scorecardOf = async (files, given = options) =>
  (await reviewFiles(files, given)).sections.find(({ kind }) => kind === 'scorecard');
const found = async (files) =>
  (await findingsOf('health/', files, options)).map(({ severity, rule }) => `${severity} ${rule}`);

const plan = healthy()[SECOND_PLAN];
const troubled = healthy({
  [SECOND_SUMMARY]: null,
  '.planning/phases/002-notification-system/PLAN.md': plan
    .replace('01-refunds', '002')
    .replace('[01-01]', '[]'),
  [`${PHASE}/.continue-here.md`]: note('last_updated: 2026-06-06T09:00:00Z'),
});

test('a healthy project passes in all four groups', async () => {
  expect(await found(healthy())).toEqual([]);
  const { title, rows } = await scorecardOf(healthy());
  expect(title).toBe('Health');
  expect(rows.map(({ name, passed }) => [name, ...passed].join('; '))).toEqual([
    'Critical Files; STATE.md: valid; ROADMAP.md: valid (1 phase); CONTEXT.md: exists',
    'Phase Consistency; Phases consistent with roadmap (1 live); Completed phases have summaries; Phase numbers sequential',
    'Orphaned Work; No stale checkpoints; No abandoned debug sessions; No quick tasks',
    'Git Consistency; No uncommitted changes; All completed phases have commits; No planning files are ignored',
  ]);
});

test('a missing summary, a phase outside the roadmap and a stale checkpoint are three warnings', async () => {
  expect((await found(troubled)).sort()).toEqual([
    'major health/missing-summary',
    'major health/phase-not-in-roadmap',
    'major health/stale-checkpoint',
  ]);
  expect((await scorecardOf(troubled)).rows.map(({ findings }) => findings.length)).toEqual([0, 2, 1, 0]);
});

test('repair mends all three', async () => {
  const { result } = await repairFiles(troubled, options);
  expect(await found(result)).toEqual([]);
  expect(result[SECOND_SUMMARY]).toMatch(/^rebuilt_by: planvet$[^]*feat\(01-02\): add the route/m);
  expect(result[SECOND_SUMMARY]).not.toContain('plan it');
  expect(result[ROADMAP]).toContain('money back\n- [ ] **Phase 2: Notification system**\n');
  expect(result[ROADMAP]).toContain('refunded.\n\n### Phase 2: Notification system\n');
  expect(result[`${PHASE}/.archived/.continue-here.md`]).toBe(troubled[`${PHASE}/.continue-here.md`]);
});

test('a corrupt state is one critical issue, and is rebuilt with the old file kept', async () => {
  const broken = '---\nstatus: [executing\n---\nWe chose whole cents.\n';
  const files = healthy({ [STATE]: broken, '.planning/quick/3-round/3-SUMMARY.md': 'Done.\n' });
  expect((await found(files)).filter((line) => !line.startsWith('info'))).toEqual([
    'blocker health/corrupt-state',
  ]);
  const { result } = await repairFiles(files, options);
  expect(await found(result)).toEqual([]);
  expect(result['.planning/.archived/STATE.md']).toBe(broken);
  expect(result[STATE]).toMatch(
    /Rebuilt by planvet[^]*\| 1\. Refunds \| Complete \| 2\/2 \| 4f2c9e0 \|[^]*\| 3 \| round \|/,
  );
});

test('a young checkpoint is offered for resuming', async () => {
  const { rows } = await scorecardOf(
    healthy({ [`${PHASE}/.continue-here.md`]: note('last_updated: 2026-06-09') }),
  );
  expect(rows[2].passed).toContain('Paused work in `01-refunds` can be resumed');
});

test('debug sessions are marked stale or filed as resolved', async () => {
  const { result } = await repairFiles(
    healthy({
      '.planning/debug/slow.md': note('status: investigating', 'updated: 2026-06-01'),
      '.planning/debug/fixed.md': note('status: resolved'),
    }),
    options,
  );
  expect(result['.planning/debug/slow.md']).toBe(note('status: stale', 'updated: 2026-06-01'));
  expect(result['.planning/debug/.resolved/fixed.md']).toBe(note('status: resolved'));
});

test('an orphaned directory is archived only on request', async () => {
  const files = healthy({ '.planning/phases/02-idea/02-CONTEXT.md': 'An idea.\n' });
  expect((await repairFiles(files, options)).result['.planning/phases/02-idea/02-CONTEXT.md']).toBe(
    'An idea.\n',
  );
  const { result } = await repairFiles(files, { ...options, unsafe: true });
  expect(result['.planning/.archived/02-idea/02-CONTEXT.md']).toBe('An idea.\n');
});

test('a check that could not run is never shown as passed', async () => {
  const undated = { [`${PHASE}/.continue-here.md`]: 'Go on with task 2.\n' };
  const { rows } = await scorecardOf(healthy(undated), { preset: 'strict' });
  expect(rows[2].passed).toEqual(['No abandoned debug sessions', 'No quick tasks']);
  expect(rows[3].passed).toEqual(['No planning files are ignored']);
  expect(rows.map(({ skipped }) => skipped.length)).toEqual([0, 0, 1, 2]);
});

test.each([
  [ROADMAP, null, 'missing-roadmap'],
  [ROADMAP, '', 'corrupt-roadmap'],
  [ROADMAP, '<<<<<<< ours\n### Phase 1: A\n=======\n### Phase 1: B\n>>>>>>> theirs\n', 'corrupt-roadmap'],
  [STATE, null, 'missing-state'],
  [STATE, 'Phase\0', 'corrupt-state'],
])('%s as %j is one finding, and the other checks still run', async (path, text, rule) => {
  const files = healthy({ [path]: text, '.planning/debug/fixed.md': note('status: resolved') });
  expect(await found(files)).toEqual([`blocker health/${rule}`, 'info health/resolved-debug']);
});
