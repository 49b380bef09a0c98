import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { READ_ONLY } from '../stand-in/index.js';
import {
  BLOCKED,
  FIRST_PLAN,
  MENDABLE,
  SECOND_PLAN,
  SOUND_PROJECT,
  withPull,
  writesTo,
} from '../support/scenario.js';

const BRANCH = 'planvet-repair-pr1';
const REPAIR = { repair: true, 'pull-request': 1, comment: false, 'check-run': false, suggestions: false };
const fileAt = (repository, rev, path) => `${repository.git('show', `${rev}:${path}`)}\n`;

describe('the repair pull request', () => {
  test('is opened by a dispatch, left as it is by a rerun, and closed when nothing is left', () => {
    const earlierFault = SOUND_PROJECT[FIRST_PLAN].replace('plan: 01', 'plan: 07');
    const change = { [SECOND_PLAN]: BLOCKED[SECOND_PLAN].replace('wave: 2', 'wave: 1') };
    return withPull(change, { base: { [FIRST_PLAN]: earlierFault } }, async (scenario) => {
      const { github, repository, head } = scenario;
      const dispatch = () => scenario.run(REPAIR, github.events.workflowDispatch());

      // The blocker is left for a person, so the job fails.
      expect(await dispatch()).toMatchObject({ status: 1, stderr: '', outputs: { 'repair-pr': '2' } });
      const [, repairPull] = github.pulls;
      expect(repairPull).toMatchObject({ head: BRANCH, base: 'plans', state: 'open' });
      expect(repairPull.body).toMatch(
        /checks wait for approval.*Move 01-02 to wave 2.*depends on 01-01.*Left for a person.*has no `<verify>`/s,
      );
      expect(repository.git('rev-parse', 'plans', `${BRANCH}^`)).toBe(`${head}\n${head}`);
      expect(repository.git('diff', '--name-only', 'plans', BRANCH)).toBe(SECOND_PLAN);
      expect(fileAt(repository, BRANCH, SECOND_PLAN)).toBe(BLOCKED[SECOND_PLAN]);

      github.requests.length = 0;
      expect((await dispatch()).outputs['repair-pr']).toBe('2');
      expect(writesTo(github)).toEqual([]);

      repository.commit(BLOCKED);
      expect((await dispatch()).outputs['repair-pr']).toBeUndefined();
      expect(repairPull.state).toBe('closed');
      expect(repository.git('branch', '--list', BRANCH)).toBe('');
    });
  });

  test('follows `repair: true` on a pull request without changing its verdict, until a person commits to it', () =>
    withPull(MENDABLE, {}, async ({ run, github, repository }) => {
      expect((await run({ repair: true, 'fail-on': 'major' })).status).toBe(1);
      repository.checkout(BRANCH);
      const own = repository.commit({ 'notes.md': 'Mine' });
      repository.checkout('plans');
      repository.commit({ 'src/a.js': 'a' });

      const { stdout, summary } = await run({ repair: true });
      expect(repository.git('rev-parse', BRANCH)).toBe(own);
      expect(github.pulls.map(({ state }) => state)).toEqual(['open', 'open']);
      expect(stdout).toContain(`::warning::Someone has committed to \`${BRANCH}\``);
      expect(summary).toContain('+wave: 2');
    }));

  test('of a scheduled run mends the whole branch, and keeps bytes and modes', () => {
    const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}Größe\r\n`;
    const session = '---\nstatus: resolved\n---\n# Refund é\n';
    const base = { [SECOND_PLAN]: windows(MENDABLE[SECOND_PLAN]), '.planning/debug/refund.md': session };
    return withPull({}, { base, enterprise: true }, async ({ run, github, repository, commitOnMain }) => {
      repository.checkout('main');
      chmodSync(join(repository.dir, SECOND_PLAN), 0o755);
      commitOnMain({});
      const { status } = await run({ repair: true, 'fail-on': 'major' }, github.events.schedule());
      const [, { head, base: into, body }] = github.pulls;
      expect([status, head, into]).toEqual([0, 'planvet-repair-main-0d6e4079e367', 'main']);
      expect(body).toContain('checks do not start by themselves');
      expect(fileAt(repository, head, SECOND_PLAN).trimEnd()).toBe(
        windows(SOUND_PROJECT[SECOND_PLAN]).trimEnd(),
      );
      expect(repository.git('diff', '--summary', 'main', head)).toBe(
        ' rename .planning/debug/{ => resolved}/refund.md (100%)',
      );
    });
  });

  test("is a patch in the summary for a fork's pull request", () =>
    withPull(MENDABLE, { fork: 'stranger' }, async ({ run, github, repository }) => {
      const { summary } = await run(REPAIR, github.events.workflowDispatch());
      expect(writesTo(github)).toEqual([]);
      repository.write({ 'repair.patch': /```diff\n(diff --git .*\n)```/s.exec(summary)[1] });
      repository.git('apply', 'repair.patch');
      expect(repository.read(SECOND_PLAN)).toBe(SOUND_PROJECT[SECOND_PLAN]);
    }));

  test('is not offered in a dry run, for a repair branch, for a tag or without the permission', () =>
    withPull(MENDABLE, {}, async ({ run, github, repository }) => {
      repository.git('branch', 'planvet-repair-pr9');
      const onBranch = github.events.workflowDispatch('plans');
      const quiet = { ...REPAIR, 'pull-request': '' };
      const [dry, nested, tag] = await Promise.all([
        run({ repair: true, 'dry-run': true }, onBranch),
        run(quiet, github.events.push('planvet-repair-pr9')),
        run(quiet, { ...onBranch, ref: 'refs/tags/v1' }),
      ]);
      expect(writesTo(github)).toEqual([]);
      expect([dry.status, nested.status, tag.status]).toEqual([0, 0, 1]);
      expect(dry.summary).toContain('+wave: 2');
      expect(nested.stdout).toContain('gets no repair of its own');
      expect(tag.stdout).toContain('this run is on a tag');

      github.settings.permissions = READ_ONLY;
      const refused = await run(quiet, onBranch);
      expect(refused).toMatchObject({ status: 1, summary: expect.stringContaining('+wave: 2') });
      expect(refused.stdout).toMatch(/::error::.*`contents: write/);
    }));
});
