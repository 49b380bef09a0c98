import { describe, expect, test } from '@jest/globals';
import {
  BLOCKED,
  CONFIG,
  FIRST_PLAN,
  SECOND_PLAN,
  SOUND,
  SOUND_PROJECT,
  withPull,
} from '../support/scenario.js';

const LENIENT = 'rules:\n  plan/incomplete-task: off\n';
const INVALID = 'preset: strict\nfail_on: major\n';

describe('the config', () => {
  test('of a pull request is validated, and applies only after merging', () =>
    withPull({ ...BLOCKED, [CONFIG]: LENIENT }, {}, async ({ run, github }) => {
      expect((await run()).outputs.verdict).toBe('rejected');
      expect(github.comments[0].body).toContain('applies after merging');
    }));

  test('under a name that is not read fails the pull request that adds it', () =>
    withPull({ '.github/planvet.yaml': LENIENT }, {}, async ({ run }) => {
      expect(await run()).toMatchObject({ status: 1, stdout: expect.stringContaining('Rename it to') });
    }));

  test('comes from the tip of the base branch, and an input overrides it', () =>
    withPull(BLOCKED, {}, async ({ run, commitOnMain, github }) => {
      commitOnMain({ 'ci/plans.yml': '\uFEFFfail-on: never\r\n' });
      expect(await run({ config: './ci/plans.yml' })).toMatchObject({
        status: 0,
        outputs: { verdict: 'rejected' },
      });
      expect(github.checkRuns[0].conclusion).toBe('neutral');
      expect((await run({ config: 'ci/plans.yml', 'fail-on': 'Blocker' })).status).toBe(1);
    }));

  test('fails a pull request that breaks it, on the line', () =>
    withPull({ [CONFIG]: INVALID }, {}, async ({ run, github }) => {
      const { status, stdout } = await run();
      expect(status).toBe(1);
      expect(stdout).toContain(`::error file=${CONFIG},line=2::`);
      expect(github.comments[0].body).toContain('Did you mean `fail-on`?');
    }));

  test('fails every review while it is invalid on the base branch, but for the one that mends it', () =>
    withPull(SOUND, { base: { [CONFIG]: INVALID } }, async ({ run, repository, github }) => {
      const refused = await run();
      expect([refused.status, refused.outputs]).toEqual([1, {}]);
      expect(refused.stdout).toContain(`The config on the base branch is invalid. ${CONFIG}:2:`);

      repository.commit({ [SECOND_PLAN]: SOUND_PROJECT[SECOND_PLAN], [CONFIG]: 'preset: strict\n' });
      expect((await run()).status).toBe(0);
      expect(github.comments[0].body).toContain('this review used the defaults');
    }));

  test('annotates and rejects for existing findings under `gate: all`', () => {
    const change = { [FIRST_PLAN]: `${SOUND_PROJECT[FIRST_PLAN]}\nA note.\n` };
    return withPull(change, { base: { ...BLOCKED, [CONFIG]: 'gate: all\n' } }, async ({ run, github }) => {
      expect((await run()).status).toBe(1);
      expect(github.checkRuns[0].annotations).toMatchObject([{ path: SECOND_PLAN }]);
    });
  });
});

test('a suppression silences its finding, and the comment shows it', () => {
  const suppression = '<!-- planvet-disable plan/incomplete-task: checked by the next task -->\n';
  return withPull({ [SECOND_PLAN]: BLOCKED[SECOND_PLAN] + suppression }, {}, async ({ run, github }) => {
    expect((await run()).status).toBe(0);
    expect(github.comments[0].body).toContain('checked by the next task');
  });
});

test('a bad input fails the job, and is named', () =>
  withPull(SOUND, {}, async ({ run, github }) => {
    const cases = [
      [{ preset: 'strikt' }, 'Did you mean `strict`?'],
      [{ 'dry-run': 'perhaps' }, 'The input `dry-run` must be `true` or `false`'],
      [{ config: 'absent.yml' }, 'The config file `absent.yml` does not exist.'],
      [{ 'pull-request': 7 }, 'Could not resolve to a PullRequest'],
    ];
    for (const [inputs, message] of cases) {
      expect(await run(inputs, github.events.workflowDispatch())).toMatchObject({
        status: 1,
        stderr: '',
        stdout: expect.stringContaining(message),
      });
    }
  }));
