import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { EXAMPLE_NOW } from '../../src/core/rule.js';
import { PHASE, project, SECOND_PLAN } from '../../src/formats/gsd/rules/examples.js';
import { STATE } from '../../src/formats/gsd/rules/health/examples.js';
import { GIT_ENV, Repository } from '../support/repository.js';

const here = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
let repository;
beforeEach(() => (repository = Repository.create()));
afterEach(() => repository.remove());

const planvet = (...args) =>
  spawnSync(process.execPath, [here('dist/cli/index.js'), ...args, '--now', EXAMPLE_NOW], {
    cwd: repository.dir,
    env: { ...GIT_ENV, GITHUB_API_URL: 'http://127.0.0.1:1' },
    encoding: 'utf8',
  });
const treeOnDisk = () => (repository.git('add', '--all'), repository.git('write-tree'));

test('a dry run writes nothing, and its output applies with git to give what a real run gives', () => {
  const { files } = project({
    [STATE]: '<<<<<<< ours\nPhase: 1\n=======\nPhase: 2\n>>>>>>> theirs\n',
    '.planning/PROJECT.md': null,
    [SECOND_PLAN]: null,
    [`${PHASE}/01-02-plan.md`]:
      `\uFEFF${project().files[SECOND_PLAN].replace('wave: 2', 'wave: 1')}`.replaceAll('\n', '\r\n'),
    '.planning/debug/größe "x".md': '---\nstatus: investigating\nupdated: 2026-01-05\n---',
    '.planning/debug/was slow.md': 'status: resolved\n',
    '.planning/phases/07-ideas/07-CONTEXT.md': '# Ideas\n',
  });
  repository.commit(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`my shop/${path}`, text])),
  );
  const before = treeOnDisk();
  const dry = planvet('repair', '-C', 'my shop', '--dry-run', '--unsafe');
  expect([treeOnDisk(), dry.status]).toEqual([before, 0]);
  expect(dry.stdout).toContain('Would repair: 7 issues\nRemaining: 0 issues');

  const applying = spawnSync('git', ['apply'], { cwd: repository.dir, env: GIT_ENV, input: dry.stdout });
  expect(applying.status).toBe(0);
  const applied = treeOnDisk();
  repository.git('reset', '--hard');
  expect(planvet('repair', '-C', 'my shop', '--unsafe').stdout).toContain('Repaired: 7 issues');
  expect(treeOnDisk()).toBe(applied);
});

test('health --repair corrects an unknown phase, and every note in the state survives', () => {
  cpSync(here('__fixtures__/cases/state-names-unknown-phase'), repository.dir, { recursive: true });
  const before = repository.read(STATE);
  const { stdout, status } = planvet('health', '--repair');
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/Repair Mode[^]*✓ Set the[^]*Repaired: 1 issue/),
  ]);
  expect(repository.read(STATE)).toBe(before.replace('"7"', '"2"').replace('Phase: 7', 'Phase: 2'));
});

test('Latin-1 text moves byte for byte and is never edited, and a linked archive is not entered', () => {
  const latin = (status) => Buffer.from(`status: ${status}\nupdated: 2026-01-05\nGröße\n`, 'latin1');
  repository.write({
    ...project().files,
    '.planning/debug/open.md': latin('investigating'),
    '.planning/debug/done.md': latin('resolved'),
    [`${PHASE}/.continue-here.md`]: 'last_updated: 2026-01-05\n',
    'elsewhere/keep.txt': '',
  });
  symlinkSync('../../../elsewhere', join(repository.dir, PHASE, '.archived'));
  const { stdout, status } = planvet('health', '--repair');
  expect([status, stdout]).toEqual([1, expect.stringMatching(/Not applied[^]*not valid UTF-8[^]*a symlink/)]);
  const bytesOf = (name) => readFileSync(join(repository.dir, '.planning/debug', name));
  expect([bytesOf('open.md'), bytesOf('resolved/done.md')]).toEqual([
    latin('investigating'),
    latin('resolved'),
  ]);
  expect(repository.read(`${PHASE}/.continue-here.md`)).toBe('last_updated: 2026-01-05\n');
});
