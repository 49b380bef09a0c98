import { describe, expect, test } from '@jest/globals';
import { isRepairBranch, repairBranchOf } from '../../src/github/repair/branch.js';
import { describeRepair } from '../../src/github/repair/description.js';
import { syncRepair } from '../../src/github/repair/sync.js';
import { ObjectStore } from '../../src/github/tree.js';
import { reviewFiles } from '../support/review.js';
import { manyBlockers, remoteFor, SOUND, SOUND_PROJECT, withPull } from '../support/scenario.js';

const BRANCH = 'planvet-repair-pr1';
const writing = (text) => [{ path: '.planning/NOTES.md', from: undefined, text, formerText: '' }];

const withRepair = (test) =>
  withPull(SOUND, {}, (scenario) => {
    const { github, repository } = scenario;
    const sync = async (files = writing('One\n'), more = {}) => {
      const commit = repository.git('rev-parse', 'plans');
      const update = { target: { branch: 'plans', pull: 1 }, commit, files, description: 'Fixes', ...more };
      return (await syncRepair(new ObjectStore(remoteFor(github)), { isRequested: true, ...update })).kind;
    };
    /** A person's commit on the repair branch. */
    const meddle = (...flags) => {
      repository.checkout(BRANCH);
      repository.write({ 'mine.md': 'Mine' });
      repository.git('add', '--all');
      repository.git('commit', ...flags);
      repository.checkout('plans');
      return repository.git('rev-parse', BRANCH);
    };
    return test({ ...scenario, sync, meddle });
  });

test('any branches have repair branches that git can hold side by side', () =>
  withPull(SOUND, {}, ({ repository }) => {
    const names = ['a', 'A', 'a/b', 'a-b', 'a.b', 'pr1', '日本', '中国', 'x#1@y', `${'long/'.repeat(50)}z`];
    const branches = [...names.map((branch) => ({ branch })), { branch: 'a', pull: 1 }].map(repairBranchOf);
    for (const branch of ['planvet', 'planvet-repair', ...branches]) repository.git('branch', branch);
    expect(branches.filter(isRepairBranch)).toEqual(branches);
    expect(['planvet-repair', 'planvet-repair-docs', ...names].filter(isRepairBranch)).toEqual([]);
  }));

describe('the repair branch', () => {
  test('stays one commit on the newest of its target, in one pull request', () =>
    withRepair(async ({ sync, repository, github }) => {
      expect(await sync()).toBe('opened');
      const newer = repository.commit({ 'a.js': 'a' });
      expect([await sync(), await sync(writing('')), await sync(writing(''))]).toEqual([
        'updated',
        'updated',
        'unchanged',
      ]);
      expect(repository.git('rev-parse', `${BRANCH}^`)).toBe(newer);
      expect(repository.git('show', `${BRANCH}:.planning/NOTES.md`)).toBe('');
      expect(github.pulls).toHaveLength(2);
    }));

  test('keeps an amended commit, also when nothing is left to repair', () =>
    withRepair(async ({ sync, meddle, repository, github }) => {
      await sync();
      const amended = meddle('--amend', '--no-edit');
      expect([await sync(writing('Two\n')), await sync([])]).toEqual(['taken-over', 'taken-over']);
      expect([repository.git('rev-parse', BRANCH), github.pulls[1].state]).toEqual([amended, 'open']);
    }));

  test('keeps a commit that arrives during the run', () =>
    withRepair(async ({ sync, meddle, repository, github }) => {
      await sync();
      let own;
      github.before('POST /repos/acme/demo/git/commits', () => (own = meddle('--message', 'Mine')));
      expect(await sync(writing('Two\n'))).toBe('outdated');
      expect(repository.git('rev-parse', BRANCH)).toBe(own);
    }));

  test('is not written by a run whose commit is no longer the newest', () =>
    withRepair(async ({ sync, repository, head, github }) => {
      repository.commit({ 'a.js': 'a' });
      await sync();
      expect(await sync([], { commit: head })).toBe('outdated');
      expect(github.pulls[1].state).toBe('open');
    }));

  test.each(['--no-ff', '--squash'])("is used again after a person's commits were merged with %s", (how) =>
    withRepair(async ({ sync, meddle, repository, github }) => {
      await sync();
      const headSha = meddle('--message', 'Mine');
      repository.git('merge', how, '--no-edit', BRANCH);
      repository.commit({ '.planning/NOTES.md': null });
      Object.assign(
        github.pulls[1],
        { state: 'closed', headSha },
        how === '--squash' && { mergedAt: '2026-01-01' },
      );
      expect(await sync(undefined, { isRequested: false })).toBe(how === '--squash' ? 'opened' : 'declined');
      expect(await sync(writing('Two\n'))).toBe(how === '--squash' ? 'updated' : 'opened');
    }),
  );

  test('is offered again after a person closed it only on request, or with other fixes', () =>
    withRepair(async ({ sync, github }) => {
      const unasked = (text) => sync(text ? writing(text) : [], { isRequested: false });
      await sync();
      github.pulls[1].state = 'closed';
      expect([await unasked('One\n'), await sync()]).toEqual(['declined', 'opened']);
      github.pulls[2].state = 'closed';
      expect([await unasked('Two\n'), await unasked(''), await unasked('Two\n')]).toEqual([
        'opened',
        'closed',
        'opened',
      ]);
    }));

  test.each([true, false])(
    'and its pull request are made once after server errors (applied: %s)',
    (applied) =>
      withRepair(async ({ sync, github }) => {
        for (const write of ['git/trees', 'git/commits', 'git/refs', 'pulls']) {
          github.fail(`POST /repos/acme/demo/${write}`, { kind: 'server-error', applied });
        }
        expect([await sync(), await sync()]).toEqual(['opened', 'unchanged']);
        expect(github.pulls).toHaveLength(2);
      }),
  );
});

test("a long description fits GitHub's limit, and a branch's name stays text", async () => {
  const after = await reviewFiles({ ...SOUND_PROJECT, ...manyBlockers(400) });
  const setting = { target: { branch: '`@all|<img>' }, commit: 'a'.repeat(40), checks: 'start' };
  const text = describeRepair({ applied: [], dropped: [], files: [], after }, setting);
  expect(text.length).toBeLessThan(65_000);
  expect(text).toMatch(/Left out to fit GitHub's size limit: \d+ findings/);
  expect(text).not.toMatch(/@all|<img|checks/);
});
