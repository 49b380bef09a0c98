import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { afterAll, afterEach, expect } from '@jest/globals';
import { EXAMPLE_NOW } from '../../src/core/rule.js';
import { FIRST_PLAN, PHASE, project, SECOND_PLAN } from '../../src/formats/gsd/rules/examples.js';
import { GIT_ENV, Repository, type Files } from '../support/repository.js';
import { watchApi } from '../support/unused-api.js';

export { FIRST_PLAN, PHASE, SECOND_PLAN };
export const BUNDLE = fileURLToPath(new URL('../../dist/cli/index.js', import.meta.url));
export const CONFIG = '.github/planvet.yml';

export const SOUND = project().files;
/** One blocker, `plan/incomplete-task`, in the second plan. */
export const BLOCKED = project({
  [SECOND_PLAN]: [['  <verify>node --check src/route.js</verify>\n', '']],
}).files;
/** One major finding, `health/state-drift`. */
export const DRIFTED = project({ '.planning/STATE.md': [['Phase: 1 of', 'Phase: 7 of']] }).files;

const repositories: Repository[] = [];
afterEach(() => repositories.splice(0).forEach((repository) => repository.remove()));
afterAll(await watchApi());

/** A repository with one commit, or with `git: false` a plain directory. It goes when the test ends. */
export function projectWith(files: Files, { git = true } = {}): Repository {
  const repository = Repository.create();
  repositories.push(repository);
  if (git) repository.commit(files, 'Add the plans', EXAMPLE_NOW);
  else repository.write({ ...files, '.git': null });
  return repository;
}

/** Runs the built CLI. No run may ever show a stack trace. */
export function planvet(cwd: string, args: string | string[], bundle = BUNDLE, env = {}) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [bundle, '--now', EXAMPLE_NOW, ...(typeof args === 'string' ? args.split(' ') : args)],
    {
      cwd,
      env: { ...GIT_ENV, GITHUB_API_URL: process.env.GITHUB_API_URL, CI: 'true', ...env },
      encoding: 'utf8',
    },
  );
  expect(stderr).not.toMatch(/^\s+at /m);
  return { status, stdout, stderr };
}

export function jsonOf(cwd: string, args: string) {
  const run = planvet(cwd, `${args} --format json`);
  return { ...run, ...JSON.parse(run.stdout) };
}
