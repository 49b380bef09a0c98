/** Installs planvet from `npm pack` and from the git URL of the last commit, and uses each outside the checkout. */
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { VERSION } from '../src/core/version.js';
import { watchApi } from '../test/support/unused-api.js';

const temp = mkdtempSync(join(tmpdir(), 'planvet-package-'));
const npm = (cwd: string, ...args: string[]): string =>
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, encoding: 'utf8' }).trim();

function tryInstall(name: string, source: string): void {
  const [prefix, project] = [join(temp, name), join(temp, `${name}-project`)];
  mkdirSync(prefix);
  npm(prefix, 'install', '--prefix', prefix, '--no-audit', '--no-fund', source);
  const planvet = (status: number, ...args: string[]): string => {
    const run = spawnSync(join(prefix, 'node_modules/.bin/planvet'), args, {
      cwd: project,
      encoding: 'utf8',
    });
    assert.equal(
      run.status,
      status,
      `planvet ${args.join(' ')}\n${run.error?.message ?? run.stderr + run.stdout}`,
    );
    return run.stdout;
  };

  // A phased plan and a config load the parts of the bundle that a GSD project does not.
  cpSync('__fixtures__/sound/phased/tables-search', project, { recursive: true });
  assert.equal(planvet(0, '--version').trim(), VERSION);
  assert.match(planvet(0, 'init', '--uses', 'my-org/planvet@main'), /1 phased plan/);
  assert.match(readFileSync(join(project, '.github/workflows/planvet.yml'), 'utf8'), /my-org\/planvet@main/);
  assert.match(planvet(0, 'check'), /approved\n.* in 1 plan/);
  cpSync('__fixtures__/cases/same-wave-shared-file', project, { recursive: true });
  assert.match(
    planvet(2, 'check', '--preset', 'strict'),
    /02-02-PLAN\.md:\d+:\d+: blocker: .*\[plan\/file-conflict]/,
  );
  assert.match(planvet(0, 'explain', 'plan/file-conflict'), /## Example/);
  assert.ok(existsSync(join(prefix, 'node_modules/planvet/dist/cli/licenses.txt')));
  console.log(`Installed from ${name}, and reviewed plans with it.`);
}

const closeApi = await watchApi();
try {
  const commit = execFileSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' }).trim();
  tryInstall('tarball', join(temp, npm('.', 'pack', '--pack-destination', temp)));
  tryInstall('git', `git+${pathToFileURL('.').href.replace(/\/$/, '')}#${commit}`);
} finally {
  rmSync(temp, { recursive: true, force: true });
  closeApi();
}
