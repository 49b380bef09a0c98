import { describe, expect, test } from '@jest/globals';
import { moved, NO_VERIFY, outcomeOf, PHASE, reviewCommit, SECOND_PLAN, task, varied } from './support.js';

const second = (...replacements) => varied({ [SECOND_PLAN]: replacements });
const SUMMARY = { [`${PHASE}/01-02-SUMMARY.md`]: '# Summary\n' };

describe('the diff by meaning', () => {
  test.each([
    [['wave 2 → 1', 'no longer depends on 01-01'], second(['wave: 2', 'wave: 1'], ['[01-01]', '[]'])],
    [
      ['added task "Add the reasons"'],
      second(
        ['Task 2', 'Task 3'],
        ['Task 1', 'Task 2'],
        ['<tasks>\n', `<tasks>\n${task(1, 'Add the reasons', 'src/route.js')}`],
      ),
    ],
    [['changed task "Add the refund route"'], second(NO_VERIFY)],
    [['added file `src/reasons.js`'], second(['files_modified:\n', 'files_modified:\n  - src/reasons.js\n'])],
    [['text changed'], second(['<tasks>', 'A note.\n\n<tasks>'])],
    [['text changed'], second(['<action>Add the', '<action>Add\n    the'])],
    [['renamed from `01-02-PLAN.md`'], moved(varied(), '01-02-PLAN', '01-02-route-PLAN')],
    [['now has its summary'], varied(SUMMARY)],
  ])('says %j', async (details, after) => {
    expect((await reviewCommit(varied(), after)).changes).toMatchObject([{ kind: 'changed', details }]);
  });

  test('counts what a new plan holds', async () => {
    const { changes } = await reviewCommit(varied({ [SECOND_PLAN]: null }), varied());
    expect(changes).toEqual([
      { name: '01-02', path: SECOND_PLAN, kind: 'new', details: ['new: 2 tasks, 2 files, wave 2'] },
    ]);
  });
});

describe('a notice shows', () => {
  const noticesOf = async (before, after) =>
    (await reviewCommit(before, after)).notices.map(({ text }) => text);
  const SUPPRESSION = ['<tasks>', '<!-- planvet-disable plan/incomplete-task: checked by hand -->\n<tasks>'];

  test.each([
    ['Plan `01-02` is deleted.', varied(SUMMARY), varied({ [SECOND_PLAN]: null })],
    ['Plan `01-02` loses its summary, `01-02-SUMMARY.md`.', varied(SUMMARY), varied()],
    [
      'Plan `01-02` is now superseded, and is no longer reviewed.',
      varied(),
      second(['wave: 2', 'wave: 2\nstatus: superseded']),
    ],
    [
      `Plan \`01-02\`, at \`${PHASE}/notes.md\`, is no longer recognised as a plan.`,
      varied(),
      moved(varied(), '01-02-PLAN', 'notes'),
    ],
    [
      '2 plans move to the archive `milestones/v1.0-phases`.',
      varied(),
      moved(varied(), '/phases/', '/milestones/v1.0-phases/'),
    ],
  ])('%s', async (text, before, after) => {
    expect(await noticesOf(before, after)).toEqual([text]);
  });

  test('that all plans are deleted', async () => {
    const reviewed = await reviewCommit(varied(), { 'README.md': '# Shop\n' });
    expect(reviewed.relevant).toBe(true);
    expect(reviewed.notices).toHaveLength(3);
  });

  test('a new suppression, which resolves nothing', async () => {
    const reviewed = await reviewCommit(second(NO_VERIFY), second(NO_VERIFY, SUPPRESSION));
    expect(reviewed.notices).toMatchObject([
      { text: '`plan/incomplete-task` is now suppressed here: "checked by hand"' },
    ]);
    expect([outcomeOf(reviewed), reviewed.suppressed]).toEqual([{}, 1]);
  });

  test('no suppression that only moved with its file', async () => {
    const before = second(NO_VERIFY, SUPPRESSION);
    expect(await noticesOf(before, moved(before, '01-02-PLAN', '01-02-route-PLAN'))).toEqual([]);
  });
});
