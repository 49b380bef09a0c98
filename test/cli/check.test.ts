import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import {
  BLOCKED,
  CONFIG,
  DRIFTED,
  FIRST_PLAN,
  jsonOf,
  PHASE,
  planvet,
  projectWith,
  SECOND_PLAN,
  SOUND,
} from './support.js';

const PHASED_PLAN = readFileSync('__fixtures__/sound/phased/tables-search/plans/search.md', 'utf8');
const statuses = ({ findings }) => findings.map(({ rule, status }) => `${rule} ${status}`);

describe('the working directory', () => {
  test('a blocker exits with 2, on its line, and without colour in a pipe', () => {
    const { status, stdout, stderr } = planvet(projectWith(BLOCKED).dir, 'check');
    expect([status, stderr]).toEqual([2, '']);
    expect(stdout).toMatch(/^\S+01-02-PLAN\.md:23:1: blocker: .*\[plan\/incomplete-task]$/m);
    expect(stdout).not.toContain('\u001B');
  });

  test('outside git, a major finding exits with 1, and --quiet neither shows nor counts it', () => {
    const { dir } = projectWith(DRIFTED, { git: false });
    expect(jsonOf(dir, 'check')).toMatchObject({ status: 1, findings: [{ severity: 'major' }] });
    expect(jsonOf(dir, 'check --quiet')).toMatchObject({ status: 0, findings: [] });
    expect(planvet(dir, 'health --quiet').stdout).toContain('No critical issue. 1 lesser one is not shown.');
  });

  test('the GIT_DIR that a hook inherits does not move the top of the work tree', () => {
    const { dir } = projectWith(
      Object.fromEntries(Object.entries(BLOCKED).map(([path, text]) => [`shop/${path}`, text])),
    );
    const { stdout } = planvet(dir, 'check -C shop --base main --format json', undefined, {
      GIT_DIR: `${dir}/.git`,
    });
    expect(JSON.parse(stdout)).toMatchObject({ verdict: 'approved', changes: [] });
  });

  test('-C sets the root of paths, and each format carries the finding and the status', () => {
    const { dir } = projectWith(
      Object.fromEntries(Object.entries(BLOCKED).map(([path, text]) => [`shop/${path}`, text])),
    );
    const rule = 'plan/incomplete-task';
    const finding = {
      rule,
      severity: 'blocker',
      file: SECOND_PLAN,
      line: 23,
      status: 'introduced',
      fixable: false,
    };
    expect(jsonOf(dir, '-C shop check')).toMatchObject({
      status: 2,
      version: 1,
      verdict: 'rejected',
      findings: [finding],
    });

    const sarif = planvet(dir, 'check -C shop --format SARIF');
    expect(sarif.status).toBe(2);
    expect(JSON.parse(sarif.stdout).runs[0].results).toMatchObject([{ ruleId: rule, level: 'error' }]);
    expect(planvet(dir, 'check -C shop --format markdown')).toMatchObject({
      status: 2,
      stdout: expect.stringMatching(/## .*needs revision.*plan\/incomplete-task/s),
    });
  });

  test('paths limit the report, and a named file may be a plan wherever it lies', () => {
    const { dir } = projectWith({ ...BLOCKED, 'notes/search.md': PHASED_PLAN });
    expect(jsonOf(dir, `check ${FIRST_PLAN} ./notes/search.md`)).toMatchObject({ status: 0, plans: 2 });
  });

  test('from a subdirectory, the project above is checked, and paths are typed from there', () => {
    const { dir } = projectWith({ ...BLOCKED, 'src/a.js': '', 'strict.yml': 'preset: strict' });
    const fromSource = jsonOf(join(dir, 'src'), 'check');
    expect(fromSource).toMatchObject({ status: 2, findings: [{ file: SECOND_PLAN }] });
    expect(fromSource.stderr).toContain("project's root (..).\n");
    expect(jsonOf(join(dir, PHASE), 'check 01-02-PLAN.md --config ../../../strict.yml')).toMatchObject({
      status: 2,
      plans: 1,
    });
  });

  test('a subdirectory with plans of its own stays the root, and is told of the config above', () => {
    const { dir } = projectWith({ ...BLOCKED, [CONFIG]: '', 'search/PLAN.md': PHASED_PLAN });
    const run = jsonOf(join(dir, 'search'), 'check');
    expect(run).toMatchObject({ status: 0, plans: 1, stderr: expect.stringContaining('add -C ..') });
  });
});

describe('a change', () => {
  test('only what it introduces counts, and its own config does not', () => {
    const repository = projectWith(DRIFTED);
    repository.branch('topic');
    repository.commit({
      [SECOND_PLAN]: BLOCKED[SECOND_PLAN],
      [CONFIG]: 'rules:\n  plan/incomplete-task: off\n',
    });
    repository.write({ [SECOND_PLAN]: SOUND[SECOND_PLAN].replace('A customer', 'A buyer') });

    const committed = jsonOf(repository.dir, 'check --base main --head topic');
    expect(statuses(committed)).toEqual(['plan/incomplete-task introduced', 'health/state-drift existing']);
    expect(committed).toMatchObject({ status: 2, notes: [expect.stringContaining('applies after merging')] });
    const onDisk = jsonOf(repository.dir, 'check --base main');
    expect([onDisk.status, statuses(onDisk)]).toEqual([0, ['health/state-drift existing']]);
  });

  test('before the first commit, everything differs from HEAD', () => {
    const repository = projectWith(BLOCKED, { git: false });
    expect(planvet(repository.dir, 'check --base HEAD')).toMatchObject({
      status: 3,
      stderr: 'planvet: `--base` and `--head` need a git repository.\n',
    });
    repository.git('init', '--quiet');
    expect(planvet(repository.dir, 'check --base HEAD').status).toBe(2);
  });
});

test("--write-report gives the whole phase's findings in the checker's layout, and replaces them once mended", () => {
  const repository = projectWith(BLOCKED);
  const path = `${PHASE}/01-VERIFICATION-CHECKER.md`;
  expect(planvet(repository.dir, `check ${FIRST_PLAN} --write-report`).stdout).toContain(`Wrote ${path}`);
  expect(repository.read(path)).toMatch(
    /## ISSUES FOUND\n\n\*\*Blockers:\*\*\n- `01-02-PLAN\.md:23`: .*Add `<verify>`.*\n\n\*\*Major:\*\*\n- None\n\n\*\*Minor:\*\*\n- None\n\n\*\*Informational:\*\*\n/,
  );
  repository.commit(SOUND);
  expect(jsonOf(repository.dir, 'check --write-report')).toMatchObject({
    status: 0,
    findings: [],
    written: [path],
  });
  expect(repository.read(path)).toContain('## VERIFICATION PASSED');
});

test('health shows four groups, leaves plans to check, and repairs', () => {
  const repository = projectWith({ ...DRIFTED, [SECOND_PLAN]: BLOCKED[SECOND_PLAN] });
  const { status, stdout } = planvet(repository.dir, 'health');
  expect(status).toBe(1);
  expect(stdout.match(/^(?:✅|⚠️|❌|ℹ️|➖) .*/gm)).toHaveLength(4);
  expect(stdout).toContain('[health/state-drift]');
  expect(planvet(repository.dir, 'health --repair').status).toBe(0);
  expect(repository.read('.planning/STATE.md')).toBe(SOUND['.planning/STATE.md']);
});

test.each([
  ['chek', 'Did you mean check?'],
  ['check --bse main', 'Did you mean --base?'],
  ['check --format jsn', 'Did you mean `json`?'],
  ['check --now 2026-02-31', 'Give an ISO date'],
  ['check --base nope', 'Unknown revision `nope`'],
  ['check --base ', 'It is empty'],
  ['check nope.md', '`nope.md` does not exist'],
  ['check ..', 'use `-C DIR`'],
  ['check -C nope', '`nope` is not a directory'],
  ['check --config .planning', 'There is no config file `.planning`'],
  ['check --head main --write-report', 'cannot be used with `--head`'],
  ['check', 'Rename it to `.github/planvet.yml`', { '.github/planvet.yaml': 'preset: strict' }],
])('planvet %s exits with 3: %s', (...[args, message, files = {}]) => {
  const { dir } = projectWith(files, { git: args.includes('--base nope') });
  expect(planvet(dir, args)).toEqual({ status: 3, stdout: '', stderr: expect.stringContaining(message) });
});
