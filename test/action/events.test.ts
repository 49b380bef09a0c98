import { describe, expect, test } from '@jest/globals';
import {
  BLOCKED,
  FIRST_PLAN,
  PHASE,
  SECOND_PLAN,
  SOUND,
  SOUND_PROJECT,
  withPull,
  writesTo,
} from '../support/scenario.js';

const placesOf = ({ findings }) => findings.map(({ rule, file, status }) => [rule, file, status]);

describe('a pull request', () => {
  test('gets a comment, a check run, a summary, outputs and SARIF', () =>
    withPull(BLOCKED, {}, async ({ run, github, head }) => {
      const action = { GITHUB_ACTION_REPOSITORY: 'tools/planvet', GITHUB_ACTION_REF: 'v1' };
      const result = await run({ 'sarif-file': 'out/plans.sarif' }, undefined, action);
      expect(result).toMatchObject({
        status: 1,
        stderr: '',
        outputs: { verdict: 'rejected', blockers: '1', majors: '0', minors: '0' },
      });
      const [{ line }] = result.report.findings;
      const [{ body }] = github.comments;
      expect(body).toContain(`${github.htmlUrl}/blob/${head}/${SECOND_PLAN}?plain=1#L${line}`);
      expect(body).toContain(`${github.serverUrl}/tools/planvet/blob/v1/docs/rules/plan/incomplete-task.md`);
      expect(body).toContain(result.summary.trim());
      expect(github.checkRuns).toMatchObject([
        {
          headSha: head,
          conclusion: 'failure',
          annotations: [{ path: SECOND_PLAN, start_line: line, annotation_level: 'failure' }],
        },
      ]);
      expect(result.stdout).not.toContain('file=');
      expect(JSON.parse(result.files['out/plans.sarif']).runs[0].results).toMatchObject([
        { ruleId: 'plan/incomplete-task' },
      ]);
      expect(github.requests.length).toBeLessThanOrEqual(11);
    }));

  test('with no plan passes in three requests, and gets nothing', () =>
    withPull({ 'README.md': '# Shop\n', 'src/a.js': 'a' }, { base: BLOCKED }, async ({ run, github }) => {
      expect(await run()).toMatchObject({ status: 0, outputs: { verdict: 'approved', blockers: '0' } });
      expect(github.requests.length).toBeLessThanOrEqual(3);
      expect(writesTo(github)).toEqual([]);
    }));

  test('that is re-run after it got another base branch is reviewed against that', () =>
    withPull(BLOCKED, {}, async ({ run, github, repository }) => {
      repository.git('branch', 'lenient', 'plans');
      const pull = github.openPull({ head: 'plans', base: 'lenient' });
      const event = github.events.pullRequest(pull);
      pull.base = 'main';
      expect((await run({}, event)).outputs.verdict).toBe('rejected');
    }));

  test('is reviewed on Enterprise Server, under pull_request_target, into any branch', () =>
    withPull(BLOCKED, { enterprise: true }, async ({ run, github, repository }) => {
      repository.git('branch', 'release/1#2', 'main');
      const pull = github.openPull({ head: 'plans', base: 'release/1#2', fork: 'stranger' });
      expect((await run({}, github.events.pullRequestTarget(pull))).outputs.blockers).toBe('1');
      expect(github.comments).toMatchObject([{ pull: pull.number }]);
      expect(github.comments[0].body).not.toContain('docs/rules');
      expect(github.requestsTo('/compare/')).toHaveLength(1);
    }));

  test('is not blamed for what its base branch has gained, nor misled by a tag of that name', () =>
    withPull(SOUND, {}, async ({ run, commitOnMain, repository }) => {
      commitOnMain({ [FIRST_PLAN]: '---\nphase: [\n---\n' });
      repository.git('tag', 'main', 'plans');
      const { status, report } = await run();
      expect([status, report.findings]).toEqual([0, []]);
      expect(report.changes).toMatchObject([{ path: SECOND_PLAN }]);
    }));

  test('keeps the findings of a renamed plan as existing ones, without annotations', () => {
    const renamed = `${PHASE}/01-02-route-PLAN.md`;
    const change = { [SECOND_PLAN]: null, [renamed]: BLOCKED[SECOND_PLAN] };
    return withPull(change, { base: BLOCKED }, async ({ run, github }) => {
      const { report } = await run();
      expect(placesOf(report)).toContainEqual(['plan/incomplete-task', renamed, 'existing']);
      expect(github.checkRuns[0].annotations.map(({ title }) => title).join()).not.toContain(
        'incomplete-task',
      );
    });
  });

  test('is blamed for the dependency that a deleted plan breaks, in each of its projects', () => {
    const nested = Object.entries(SOUND_PROJECT).map(([path, text]) => [`apps/shop/${path}`, text]);
    const change = { [FIRST_PLAN]: null, [`apps/shop/${FIRST_PLAN}`]: null };
    return withPull(change, { base: Object.fromEntries(nested) }, async ({ run, github }) => {
      expect(placesOf((await run()).report)).toEqual(
        expect.arrayContaining([
          ['plan/unknown-dependency', SECOND_PLAN, 'introduced'],
          ['plan/unknown-dependency', `apps/shop/${SECOND_PLAN}`, 'introduced'],
        ]),
      );
      expect(github.comments[0].body).toContain('is deleted');
    });
  });

  test('of Dependabot, with `contents: read` alone, still gets its verdict', () =>
    withPull(BLOCKED, { permissions: { contents: 'read' } }, async ({ run, pull }) => {
      pull.author = 'dependabot[bot]';
      const { outputs, stdout } = await run();
      expect(outputs.verdict).toBe('rejected');
      expect(stdout).toContain('`pull-requests: write`');
    }));

  test('has nothing written to it in a dry run, and links to its own rules under `uses: ./`', () =>
    withPull(BLOCKED, {}, async ({ run, github, earlier, pull }) => {
      earlier('Old');
      const event = github.events.pullRequest(pull);
      const { status, summary } = await run({ 'dry-run': true }, event, { GITHUB_WORKSPACE: process.cwd() });
      expect(summary).toContain(`${github.htmlUrl}/blob/${event.sha}/docs/rules/plan/incomplete-task.md`);
      expect([status, writesTo(github)]).toEqual([1, []]);
      expect(summary).toContain('needs revision');
    }));
});

describe('other events', () => {
  test('a push checks the whole ref', () =>
    withPull(SOUND, { base: BLOCKED }, async ({ run, github, repository }) => {
      const { status, report } = await run({}, github.events.push());
      expect([status, placesOf(report)]).toEqual([1, [['plan/incomplete-task', SECOND_PLAN, 'introduced']]]);
      expect(github.comments).toEqual([]);
      expect(github.checkRuns).toMatchObject([{ headSha: repository.git('rev-parse', 'main') }]);
    }));

  test('a dispatch reviews the pull request that it names', () =>
    withPull(BLOCKED, {}, async ({ run, github, head }) => {
      expect((await run({ 'pull-request': 1 }, github.events.workflowDispatch())).status).toBe(1);
      expect(github.comments[0].body).toContain(head.slice(0, 7));
      expect(github.requests.length).toBeLessThanOrEqual(11);
    }));

  test('an unknown event fails', () =>
    withPull(SOUND, {}, async ({ run, github }) => {
      const { status, stdout } = await run({}, { ...github.events.push(), name: 'release' });
      expect([status, github.requests]).toEqual([1, []]);
      expect(stdout).toContain('does not run on the event `release`');
    }));
});
