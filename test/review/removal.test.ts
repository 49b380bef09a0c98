import { expect, test } from '@jest/globals';
import { Source } from '../../src/core/source.js';
import { project, SECOND_PLAN } from '../../src/formats/gsd/rules/examples.js';
import { repairFiles, reviewFiles } from '../support/review.js';

const STATE = '.planning/STATE.md';
const drifted = project({ [STATE]: [['Phase: 1', 'Phase: 7']] }).files;

test('deleting a whole project is said, and resolves nothing', async () => {
  const { notices, resolved } = await reviewFiles({ 'README.md': '# Shop\n' }, { base: drifted });
  expect(notices[0].text).toMatch(/whole project.*ROADMAP\.md.*STATE\.md/);
  expect(resolved).toEqual([]);
});

test('a check that can no longer run has resolved nothing', async () => {
  expect((await reviewFiles(project().files, { base: drifted })).resolved).toHaveLength(1);
  expect((await reviewFiles(project({ [STATE]: null }).files, { base: drifted })).resolved).toEqual([]);
});

test('a suppression of a rule that does not exist is not announced as working', async () => {
  const { files } = project({
    [SECOND_PLAN]: [['<tasks>', '<!-- planvet-disable plan/nope: why -->\n<tasks>']],
  });
  expect((await reviewFiles(files, { base: project().files })).notices).toEqual([]);
});

test('a deleted state is restored even while no phase is live', async () => {
  const { [STATE]: state, '.planning/ROADMAP.md': roadmap } = project().files;
  const files = { '.planning/ROADMAP.md': roadmap };
  const history = { formerVersions: new Map([[STATE, new Source(STATE, state)]]) };
  expect((await repairFiles(files, { history })).result[STATE]).toBe(state);
  expect((await repairFiles(files)).result[STATE]).toBeUndefined();
});

test('a check of the whole tree says how many plans it skipped', async () => {
  const { files } = project({ [SECOND_PLAN]: [['wave: 2', 'wave: 2\nstatus: superseded']] });
  expect((await reviewFiles(files)).notices).toEqual([{ text: '1 plan is superseded, and not checked.' }]);
});
