import { describe, expect, test } from '@jest/globals';
import { READ_ONLY } from '../stand-in/index.js';
import {
  BLOCKED,
  commandsIn,
  FIRST_PLAN,
  manyBlockers,
  manyFiles,
  MENDABLE,
  SECOND_PLAN,
  SOUND,
  SOUND_PROJECT,
  withPull,
  writesTo,
} from '../support/scenario.js';

describe('what users of similar bots complain about', () => {
  test('1. the failure comment does not outlive the fix, even if no plan is changed any more', () =>
    withPull({ ...BLOCKED, 'src/a.js': 'a' }, {}, async ({ run, repository, github }) => {
      expect((await run()).status).toBe(1);
      expect(github.comments[0].body).toContain('needs revision');

      repository.commit({ [SECOND_PLAN]: SOUND_PROJECT[SECOND_PLAN] });
      expect((await run()).status).toBe(0);
      expect(github.comments).toHaveLength(1);
      expect(github.comments[0].body).toContain('no plans changed');
    }));

  test('2. a long report is cut to fit, says how much is missing, and links to the whole', () =>
    withPull(manyBlockers(420), {}, async ({ run, github }) => {
      const { summary, outputs, report } = await run();
      const [{ body }] = github.comments;
      expect(body).toMatch(/Left out to fit GitHub's size limit: \d+ findings/);
      expect(body).toContain(`${github.htmlUrl}/actions/runs/1`);
      expect(summary).toContain('Add refund reason 419');
      expect(summary).not.toContain('Left out');
      expect(Number(outputs.blockers)).toBeGreaterThanOrEqual(420);
      expect(github.checkRuns[0].annotations).toHaveLength(report.findings.length);
    }));

  test('3. a new commit edits the one comment', () =>
    withPull(SOUND, {}, async ({ run, github, earlier, head }) => {
      const { id } = earlier('## ❌ Plan review: needs revision');
      await run();
      expect(github.comments).toMatchObject([{ id, body: expect.stringContaining('review: approved') }]);
      expect(github.comments[0].body).toContain(head.slice(0, 7));
    }));

  test('4. the bot knows its own comment by marker and author, on any page', () =>
    withPull(SOUND, { viewer: 'plan-app[bot]' }, async ({ run, github }) => {
      const marked = '<!-- planvet:review -->\nOld';
      const others = [
        ['stranger', marked],
        ['plan-app', marked],
        ['github-actions[bot]', marked],
        ['plan-app[bot]', `Quoting\n${marked}`],
      ].map(([author, body]) => ({ ...github.addComment(1, author, body) }));
      const own = github.addComment(1, 'plan-app[bot]', marked);
      for (let index = 0; index < 210; index++) github.addComment(1, 'maintainer', 'A remark');

      await run();
      expect(own.body).toContain('approved');
      expect(github.comments.slice(0, 4)).toEqual(others);
      expect(github.comments).toHaveLength(215);
    }));

  test('5. an older run does not overwrite a newer verdict, and duplicates are removed', () =>
    withPull(BLOCKED, {}, async ({ run, github, repository, earlier }) => {
      const { id } = earlier('First');
      earlier('Second');
      let newer;
      github.before('GET /repos/acme/demo/git/trees', async () => {
        repository.commit(SOUND);
        newer = await run();
      });
      const older = await run();
      expect([older.status, newer.status]).toEqual([1, 0]);
      expect(github.comments).toMatchObject([{ id, body: expect.stringContaining('review: approved') }]);
      expect(older.stdout).toContain('its comment is left alone');
    }));

  test("6. a fork's read-only token gives the same verdict, in the log and the summary", () =>
    withPull(manyBlockers(12), { fork: 'stranger', permissions: READ_ONLY }, async (scenario) => {
      const { status, outputs, stdout, summary } = await scenario.run();
      expect([status, outputs.verdict]).toEqual([1, 'rejected']);
      expect(summary).toContain('Add refund reason 11');
      const errors = commandsIn(stdout).filter((line) => line.startsWith('::error'));
      expect(errors).toHaveLength(10);
      expect(errors[0]).toContain(`file=${SECOND_PLAN},line=`);
      expect(errors[9]).toContain('The plans need revision');
      expect(stdout).toMatch(/\d+ findings have no annotation/);
      expect(stdout).toMatch(/::warning::.*`pull-requests: write`/);
      expect(stdout).toMatch(/::warning::.*`checks: write`/);

      scenario.repository.commit(SOUND);
      expect((await scenario.run()).status).toBe(0);
    }));

  test('7. the job is the gate, and the check run only shows it', () =>
    withPull(BLOCKED, {}, async ({ run, github }) => {
      const { status, stdout } = await run({ 'check-run': false, comment: false });
      expect(status).toBe(1);
      expect(writesTo(github)).toEqual([]);
      expect(stdout).toContain(`file=${SECOND_PLAN}`);
    }));

  test('8. a plan behind the 300 files that GitHub names is reviewed', () =>
    withPull({ ...manyFiles(300), ...BLOCKED }, {}, async ({ run, github }) => {
      expect((await run()).outputs).toMatchObject({ verdict: 'rejected', blockers: '1' });
      expect(github.requests.length).toBeLessThanOrEqual(11);
    }));

  test('9. a suggestion is posted once, also after a rebase that shifts its line', () =>
    withPull(MENDABLE, {}, async ({ run, github, repository, commitOnMain, head }) => {
      await run();
      expect(github.requests.length).toBeLessThanOrEqual(12);
      const comments = [
        { path: SECOND_PLAN, line: 5, body: expect.stringMatching(/\n```suggestion\nwave: 2\n```$/) },
      ];
      expect(github.reviews).toMatchObject([{ state: 'COMMENTED', commit: head, comments }]);

      commitOnMain({ [SECOND_PLAN]: SOUND_PROJECT[SECOND_PLAN].replace('---\n', '---\n# A note\n') });
      repository.git('rebase', 'main');
      const { report, stdout } = await run();
      expect(report.findings).toMatchObject([
        { rule: 'plan/wave-order', status: 'introduced', fixable: true },
      ]);
      expect([github.reviews.length, stdout.includes('::warning')]).toEqual([1, false]);
    }));

  test('10. a fix outside the diff stays in the comment, and does not sink the other suggestions', () => {
    // Moving the first plan puts the second, which has only its last line changed, in the wrong wave.
    const change = {
      [FIRST_PLAN]: SOUND_PROJECT[FIRST_PLAN].replace('wave: 1', 'wave: 2').replace('plan: 01', 'plan: 07'),
      [SECOND_PLAN]: `${SOUND_PROJECT[SECOND_PLAN]}A note.\n`,
    };
    return withPull(change, {}, async ({ run, github }) => {
      const { report } = await run();
      expect(report.findings).toContainEqual(expect.objectContaining({ file: SECOND_PLAN, fixable: true }));
      expect(github.requestsTo('POST /repos/acme/demo/pulls/1/reviews')).toHaveLength(1);
      expect(github.reviews[0].comments).toMatchObject([{ path: FIRST_PLAN, line: 3 }]);
      expect(github.comments[0].body).toContain('Move 01-02 to wave 3');
    });
  });

  test('11. the log gives the file and line of each finding', () =>
    withPull(BLOCKED, {}, async ({ run }) => {
      const { stdout, report } = await run();
      expect(stdout).toContain(`${SECOND_PLAN}:${report.findings[0].line}: blocker: `);
    }));

  test('12. a merge queue gets a verdict, and no comment', () =>
    withPull(BLOCKED, {}, async ({ run, github, head }) => {
      const { status, outputs } = await run({}, github.events.mergeGroup('main', 'plans'));
      expect([status, outputs.blockers]).toEqual([1, '1']);
      expect(github.comments).toEqual([]);
      expect(github.checkRuns).toMatchObject([{ headSha: head, conclusion: 'failure' }]);
    }));

  test("13. a maintainer's command is obeyed, and a stranger is told why theirs is not", () =>
    withPull(MENDABLE, { users: { keeper: 'maintain', helper: 'triage' } }, async ({ say, github }) => {
      for (const refused of await Promise.all(
        ['stranger', 'helper'].map((login) => say(login, '/planvet repair')),
      )) {
        expect(refused).toMatchObject({
          status: 0,
          reactions: ['confused'],
          answers: [expect.stringContaining('Only people with write access')],
        });
      }
      expect(writesTo(github).filter(({ path }) => !path.includes('/issues/'))).toEqual([]);
      expect((await say('keeper', '/planvet repair')).outputs['repair-pr']).toBe('2');
    }));

  test('14. if Actions may not open pull requests, the branch is kept, with the setting and a link', () =>
    withPull(MENDABLE, { actionsMayCreatePulls: false }, async ({ run, github, repository }) => {
      const { status, stdout, summary } = await run(
        { repair: true, 'pull-request': 1 },
        github.events.workflowDispatch(),
      );
      expect([status, github.pulls.length]).toEqual([0, 1]);
      expect(repository.git('diff', '--name-only', 'plans', 'planvet-repair-pr1')).toBe(SECOND_PLAN);
      for (const text of [stdout, summary]) {
        expect(text).toContain('Allow GitHub Actions to create and approve pull requests');
        expect(text).toContain(`${github.htmlUrl}/compare/plans...planvet-repair-pr1?expand=1`);
      }
    }));

  test('15. the repair commit is made through the API without an identity, so GitHub signs it', () =>
    withPull(MENDABLE, {}, async ({ run, github, repository }) => {
      await run({ repair: true }, github.events.push('plans'));
      const [{ body }] = github.requestsTo('POST /repos/acme/demo/git/commits');
      expect(Object.keys(body).sort()).toEqual(['message', 'parents', 'tree']);
      expect(repository.git('log', '--format=%cn', `plans..${github.pulls[1].head}`)).toBe('GitHub');
    }));
});
