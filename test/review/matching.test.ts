import { describe, expect, test } from '@jest/globals';
import { review } from '../../src/review/review.js';
import { requestFor } from '../support/review.js';
import { atHead, onDisk, repositoryWith } from '../tree/support.js';
import {
  FIRST_PLAN,
  moved,
  NO_VERIFY,
  outcomeOf,
  PHASE,
  reviewCommit,
  reviewRange,
  SECOND_PLAN,
  task,
  varied,
} from './support.js';

const INCOMPLETE = ['plan/incomplete-task'];
const faulty = (...more) => varied({ [SECOND_PLAN]: [NO_VERIFY, ...more] });
const REWORDED = ['A customer sees', 'A buyer sees'];

test('a new fault is introduced and rejects, and mending it resolves it', async () => {
  const broken = await reviewCommit(varied(), faulty());
  expect([broken.verdict, outcomeOf(broken)]).toEqual(['rejected', { introduced: INCOMPLETE }]);
  const mended = await reviewCommit(faulty(), varied());
  expect([mended.verdict, outcomeOf(mended)]).toEqual(['approved', { resolved: INCOMPLETE }]);
});

describe('an old fault stays old', () => {
  const crlf = Object.fromEntries(
    Object.entries(faulty()).map(([path, text]) => [path, text.replaceAll('\n', '\r\n')]),
  );
  test.each([
    ['when lines shift', faulty(['<tasks>', '<objective>\nRefunds.\n</objective>\n\n<tasks>'])],
    [
      'when tasks are renumbered',
      faulty(
        ['Task 2', 'Task 3'],
        ['Task 1', 'Task 2'],
        ['<tasks>\n', `<tasks>\n${task(1, 'Add the reasons', 'src/route.js')}`],
      ),
    ],
    ['when line ends change', crlf],
    ['when its file is renamed', moved(faulty(), '01-02-PLAN', '01-02-route-PLAN')],
    ['when its file is renamed and edited', moved(faulty(REWORDED), '01-02-PLAN', '01-02-route-PLAN')],
    ['when its phase is renamed and edited', moved(faulty(REWORDED), '01-refunds', '01-returns')],
    ['when the project moves', moved(faulty(), /^/, 'shop/')],
    ['when the project moves and the plan is edited', moved(faulty(REWORDED), /^/, 'shop/')],
  ])('%s', async (_, after) => {
    const reviewed = await reviewCommit(faulty(), after);
    expect([reviewed.verdict, outcomeOf(reviewed)]).toEqual(['approved', { existing: INCOMPLETE }]);
  });

  test('when its plan is renumbered', async () => {
    const after = moved(faulty(['plan: 02', 'plan: 03']), '01-02-PLAN', '01-03-PLAN');
    const reviewed = await reviewCommit(faulty(), after);
    expect([outcomeOf(reviewed), reviewed.notices]).toEqual([{ existing: INCOMPLETE }, []]);
  });

  test('when its phase takes the number of one that is removed', async () => {
    const inSecondPhase = Object.entries(faulty()).map(([path, text]) =>
      [path, text].map((each) => each.replace(/\b01-(?=0|refunds)/g, '02-')),
    );
    const removed = Object.entries(varied()).map(([path, text]) =>
      [path, text].map((each) => each.replaceAll('refund', 'invoice')),
    );
    const { findings } = await reviewCommit(Object.fromEntries([...removed, ...inSecondPhase]), faulty());
    expect(findings.filter(({ rule }) => rule === INCOMPLETE[0])).toMatchObject([{ status: 'existing' }]);
  });

  test('and rejects only under `gate: all`', async () => {
    const reviewed = await reviewCommit(faulty(), faulty(REWORDED), { config: 'gate: all' });
    expect([reviewed.verdict, outcomeOf(reviewed)]).toEqual(['rejected', { existing: INCOMPLETE }]);
  });
});

test('of two equal faults, the added one is introduced', async () => {
  const twin = task(3, 'Add the refund route', 'src/route.js').replace(...NO_VERIFY);
  const { gating, findings } = await reviewCommit(faulty(), faulty(['</tasks>', `${twin}</tasks>`]));
  expect(findings.filter(({ rule }) => rule === INCOMPLETE[0])).toHaveLength(2);
  expect(gating.filter(({ rule }) => rule === INCOMPLETE[0])).toMatchObject([
    { message: expect.stringContaining('Task 3') },
  ]);
});

test('a copy of a faulty plan does not inherit its excuse', async () => {
  const copy = faulty(['plan: 02', 'plan: 03'], ['wave: 2', 'wave: 3'], ['[01-01]', '[01-02]'])[SECOND_PLAN];
  const reviewed = await reviewCommit(faulty(), { ...faulty(), [`${PHASE}/01-03-PLAN.md`]: copy });
  expect(outcomeOf(reviewed)).toEqual({ introduced: INCOMPLETE, existing: INCOMPLETE });
});

test('a fault that gets more severe is introduced, and one that gets milder is not', async () => {
  const executed = { ...faulty(), [`${PHASE}/01-02-SUMMARY.md`]: '# Summary\n' };
  const incomplete = ({ findings, resolved }) =>
    [...findings, ...resolved].filter(({ rule }) => rule === INCOMPLETE[0]);
  expect(incomplete(await reviewCommit(executed, faulty()))).toMatchObject([
    { status: 'introduced', severity: 'blocker' },
  ]);
  expect(incomplete(await reviewCommit(faulty(), executed))).toMatchObject([
    { status: 'existing', lowered: { from: 'blocker' } },
  ]);
});

describe('a deleted plan', () => {
  test('is blamed for the dependency that it breaks in an untouched phase', async () => {
    const dependent = '.planning/phases/02-reports/02-01-PLAN.md';
    const later = {
      [dependent]: varied({
        [SECOND_PLAN]: [
          ['01-refunds', '02-reports'],
          ['plan: 02', 'plan: 01'],
          ['[01-01]', '[01-02]'],
        ],
      })[SECOND_PLAN],
      '.planning/ROADMAP.md': [
        ['## Phase Details', '- [ ] **Phase 2: Reports** - Totals\n\n## Phase Details'],
      ],
    };
    const { gating } = await reviewCommit(varied(later), varied({ ...later, [SECOND_PLAN]: null }));
    expect(gating).toContainEqual(
      expect.objectContaining({ rule: 'plan/unknown-dependency', file: dependent }),
    );
  });

  test('takes its faults along without resolving them', async () => {
    expect(outcomeOf(await reviewCommit(faulty(), varied({ [SECOND_PLAN]: null })))).toEqual({});
  });

  test('does not lend its faults to an unrelated new plan', async () => {
    const unrelated = faulty(['plan: 02', 'plan: 03'])[SECOND_PLAN].replaceAll('route', 'report');
    const reviewed = await reviewCommit(
      faulty(),
      varied({ [SECOND_PLAN]: null, [`${PHASE}/01-03-PLAN.md`]: unrelated }),
    );
    expect(outcomeOf(reviewed)).toEqual({ introduced: INCOMPLETE });
    expect(reviewed.notices).toEqual([{ text: 'Plan `01-02` is deleted without a summary.' }]);
  });
});

test('what the base branch did after the fork is neither blamed nor credited', async () => {
  const repository = repositoryWith(faulty());
  repository.branch('plans');
  repository.commit(faulty(REWORDED));
  repository.checkout('main');
  repository.commit(varied({ [FIRST_PLAN]: [['wave: 1', 'wave: 5']] }));
  expect(outcomeOf(await reviewRange(repository, 'main', 'plans'))).toEqual({ existing: INCOMPLETE });
});

test('a change outside the plans is not reviewed, however faulty they are', async () => {
  const reviewed = await reviewCommit(faulty(), { ...faulty(), 'src/route.js': '', 'README.md': '# Shop\n' });
  expect(reviewed).toMatchObject({ relevant: false, verdict: 'approved', findings: [] });
});

test('uncommitted work under autocrlf is blamed for its own plan alone', async () => {
  const repository = repositoryWith(varied());
  repository.git('config', 'core.autocrlf', 'true');
  repository.write({ '.planning': null });
  repository.git('checkout', '--', '.');
  repository.write({ [SECOND_PLAN]: faulty()[SECOND_PLAN].replaceAll('\n', '\r\n') });
  const reviewed = await review({
    ...(await requestFor({}, {})),
    base: atHead(repository.dir),
    head: onDisk(repository.dir),
  });
  expect(outcomeOf(reviewed)).toEqual({ introduced: INCOMPLETE });
  expect(reviewed.changes.map(({ name }) => name)).toEqual(['01-02']);
});
