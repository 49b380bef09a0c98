import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { READ_ONLY } from '../stand-in/index.js';
import { runAction } from '../support/run-action.js';
import {
  BLOCKED,
  commandsIn,
  edited,
  manyBlockers,
  MENDABLE,
  PHASE,
  SECOND_PLAN,
  SOUND,
  withPull,
} from '../support/scenario.js';

const readsBlobs = ({ body }) => /q0: object\(oid/.test(body.query ?? '');

describe("GitHub's faults", () => {
  test('server errors, rate limits, partial answers, truncation and a diff that takes too long change nothing, and double nothing', () => {
    const plan = `${'<!-- padding -->\n'.repeat(31_000)}<tasks>`;
    const change = { [SECOND_PLAN]: manyBlockers(60)[SECOND_PLAN].replace('<tasks>', plan) };
    return withPull(change, { treeLimit: 7, diffLimit: 0 }, async ({ run, github }) => {
      github.fail('/compare/', { kind: 'secondary-limit' });
      github.fail('/graphql', { kind: 'server-error' });
      github.fail(readsBlobs, { kind: 'graphql-partial' });
      github.fail('POST /repos/acme/demo/issues/1/comments', { kind: 'server-error', applied: true });
      github.fail('PATCH /repos/acme/demo/check-runs', { kind: 'drop', applied: true });

      const { status, report, stdout } = await run();
      expect([status, stdout.includes('::warning')]).toEqual([1, false]);
      expect(report.findings.filter(({ rule }) => rule === 'plan/incomplete-task')).toHaveLength(60);
      expect(github.comments).toHaveLength(1);
      expect(github.checkRuns.map(({ annotations }) => annotations.length)).toEqual([report.findings.length]);
    });
  });

  test('a report beyond the size of the summary loses its least important parts, and says so', () =>
    withPull(manyBlockers(2000), {}, async ({ run }) => {
      const { summary } = await run({ comment: false, 'check-run': false });
      expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024);
      expect(summary).toMatch(/^ *- .*Add refund reason 1999/m);
      expect(summary.slice(-300)).toMatch(/Left out to fit GitHub's size limit: \d+ prompt lines/);
    }));

  test('plans that cannot be read fail the job, and take down the green comment, without the token', () =>
    withPull(SOUND, {}, async ({ run, github, earlier, head }) => {
      const comment = earlier('## ✅ Plan review: approved');
      const { token } = github.settings;
      github.fail(readsBlobs, { kind: 'graphql-partial', message: `No luck with ${token}` }, Infinity);
      const { status, stdout, stderr, outputs, summary } = await run();
      expect(stdout + summary + comment.body).not.toContain(token);
      expect([status, stderr, outputs]).toEqual([1, '', {}]);
      expect(stdout).toMatch(/^::error::The plans could not be reviewed\. .*No luck with \*\*\*.*\n$/);
      expect(summary).toContain('could not run');
      expect(comment.body).toContain(`There is no verdict on \`${head.slice(0, 7)}\``);
      expect(comment.body).not.toContain('✅');
    }));

  test('a run that ends with a request pending fails', () =>
    withPull(SOUND, {}, async ({ github, pull }) => {
      github.fail('/compare/', { kind: 'hang' });
      // Node does not wait for such a socket, as if its connection had been lost without a word.
      const loseConnection = `import { subscribe } from 'node:diagnostics_channel';
        subscribe('undici:client:sendHeaders', ({ request, socket }) => request.method === 'GET' && socket.unref());`;
      const nodeFlags = ['--import', `data:text/javascript,${encodeURIComponent(loseConnection)}`];
      const { status, stdout } = await runAction(github, github.events.pullRequest(pull), { nodeFlags });
      expect([status, stdout]).toEqual([1, expect.stringContaining('stopped before it had finished')]);
    }));

  test('a rate limit that lasts long is not waited for', () =>
    withPull(SOUND, {}, async ({ run, github }) => {
      github.fail('/git/trees/', { kind: 'primary-limit', seconds: 3000 }, Infinity);
      const { status, stdout } = await run();
      expect([status, github.comments]).toEqual([1, []]);
      expect(stdout).toContain('rate limit is used up');
    }));
});

describe('untrusted text', () => {
  test('issues no workflow command, from a plan or a file name', () => {
    const text = edited('Task 1: Add the refund route</name>', '##[add-mask]a\u001B[2J\n::debug::b</name>');
    const change = {
      [SECOND_PLAN]: text[SECOND_PLAN].replace(/ *<verify>.*\n/, ''),
      [`::debug::c\n::debug::d ##[group]e/${SECOND_PLAN}`]: BLOCKED[SECOND_PLAN],
    };
    return withPull(change, { permissions: READ_ONLY }, async ({ run }) => {
      const { stdout } = await run();
      expect(stdout).toContain('add-mask]a');
      expect(stdout).toContain('group]e');
      expect(commandsIn(stdout).filter((line) => !/^::(?:error|warning|notice)\b/.test(line))).toEqual([]);
      expect(stdout).not.toContain('##[');
      expect(stdout).not.toContain('\u001B');
    });
  });

  test("of a branch's name stays text in a repair's log, description and link", () =>
    withPull(MENDABLE, { actionsMayCreatePulls: false }, async ({ run, github, repository }) => {
      const name = 'fix/%0A%3A%3Adebug%3A%3Aa##)`@all<img>|ü';
      repository.git('branch', name);
      const { stdout, summary } = await run({ repair: true, 'check-run': false }, github.events.push(name));
      const [{ body: request }] = github.requestsTo('POST /repos/acme/demo/pulls');
      expect(request.base).toBe(name);
      expect(request.body + summary).not.toMatch(/@all|<img/);
      expect(commandsIn(stdout).filter((line) => !line.startsWith('::warning'))).toEqual([]);
      const [, base] = /\/compare\/([^)]+)\.\.\./.exec(summary);
      expect(decodeURIComponent(base)).toBe(name);
    }));

  test('the SARIF file is not written through a symlink', () =>
    withPull({ ...SOUND, 'notes.txt': 'Keep' }, {}, async ({ run, repository }) => {
      const path = join(repository.dir, 'plans.sarif');
      symlinkSync('notes.txt', path);
      const { status, stdout } = await run({ 'sarif-file': path });
      expect([status, repository.read('notes.txt')]).toEqual([0, 'Keep']);
      expect(stdout).toContain('::warning::Could not write');
    }));

  test('a symlink and a submodule are not followed', () =>
    withPull({ 'private/plan.md': BLOCKED[SECOND_PLAN] }, {}, async ({ run, repository, head, github }) => {
      symlinkSync('../../../private/plan.md', join(repository.dir, PHASE, '01-03-PLAN.md'));
      repository.git('add', '--all');
      repository.git('update-index', '--add', '--cacheinfo', `160000,${head},${PHASE}/01-04-PLAN.md`);
      repository.git('commit', '--message', 'Add links');
      const { outputs, report } = await run();
      expect(outputs.verdict).toBeDefined();
      expect(report.findings.map(({ rule }) => rule)).not.toContain('plan/incomplete-task');
      const target = repository.git('rev-parse', 'HEAD:private/plan.md');
      expect(JSON.stringify(github.requests)).not.toContain(target);
    }));
});
