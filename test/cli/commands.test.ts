import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { VERSION } from '../../src/core/version.js';
import { BUNDLE, CONFIG, planvet, projectWith, SOUND } from './support.js';

const REVIEW = '.github/workflows/planvet.yml';

test('from any subdirectory, init writes the example workflows at the root, and names the formats and settings', () => {
  const repository = projectWith({ ...SOUND, 'src/a.js': '' });
  cpSync('__fixtures__/sound/kelar/go-link-expiry', join(repository.dir, 'links'), { recursive: true });
  const { status, stdout } = planvet(join(repository.dir, 'src'), 'init --uses my-org/tools/planvet@v1');
  expect(status).toBe(0);
  expect(stdout).toMatch(/Found 2 GSD plans and 1 KELAR plan.*status check `planvet`.*Allow GitHub Actions/s);
  expect(stdout).not.toMatch(/Warning|Replace/);
  for (const name of readdirSync('examples/workflows')) {
    const example = readFileSync(`examples/workflows/${name}`, 'utf8');
    expect(repository.read(`.github/workflows/${name}`)).toBe(
      example.replace('OWNER/planvet@REF', 'my-org/tools/planvet@v1'),
    );
  }
  expect(repository.read(CONFIG)).toContain('/my-org/tools/v1/planvet/planvet.schema.json');
});

test('it overwrites nothing, explains its placeholder, and warns of plans that git ignores', () => {
  const mine = { [CONFIG]: '# mine\n', '.github/workflows/planvet-bot.yaml': '# mine\n' };
  const repository = projectWith({
    ...SOUND,
    ...mine,
    '.gitignore': '.planning/\nplans/\nbuild/\n',
    'plans/a.md': '',
    'build/a.md': '',
  });
  const { stdout } = planvet(repository.dir, 'init');
  expect(repository.git('status', '--porcelain').split('\n')).toEqual([
    '?? .github/workflows/planvet-repair.yml',
    `?? ${REVIEW}`,
  ]);
  expect(stdout).toContain('Replace OWNER/planvet@REF');
  expect(stdout).toContain('ignore patterns cover .planning/ and plans/.');
});

test("a copy that sets the package's repository needs no --uses", () => {
  const manifest = { name: 'planvet', repository: { url: 'git+https://example.com/my-org/planvet.git' } };
  const copy = projectWith({ 'package.json': JSON.stringify(manifest) }, { git: false });
  cpSync(dirname(BUNDLE), join(copy.dir, 'dist/cli'), { recursive: true });
  const { stdout } = planvet(copy.dir, 'init -C .', join(copy.dir, 'dist/cli/index.js'));
  expect(copy.read(REVIEW)).toContain(`uses: my-org/planvet@v${VERSION}\n`);
  expect(stdout).toContain('not the root of a git repository');
});

test('a --uses without a ref writes nothing', () => {
  const { dir } = projectWith(SOUND);
  expect(planvet(dir, 'init --uses my-org/planvet')).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('OWNER/REPO@REF'),
  });
  expect(existsSync(join(dir, '.github'))).toBe(false);
});

test('explain prints a page or a list, and asks which of several rules is meant', () => {
  expect(planvet('.', 'explain [File-Conflict]').stdout).toMatch(
    /^# plan\/file-conflict\n.*```diff.*repair --unsafe/s,
  );
  expect(JSON.parse(planvet('.', 'explain planvet --format json').stdout).map(({ id }) => id)).toEqual([
    'planvet/too-large',
    'planvet/bad-suppression',
  ]);
  expect(planvet('.', 'explain dependency-cycle')).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('could be `plan/dependency-cycle`, `kelar/dependency-cycle`'),
  });
});

test("a command's help has its own examples", () => {
  expect(planvet('.', 'init --help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Examples:\n  planvet init --uses'),
  });
});

test("the version is the package's, and has a section in the changelog", () => {
  expect(VERSION).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
  expect(readFileSync('CHANGELOG.md', 'utf8')).toContain(`\n## ${VERSION}\n`);
});
