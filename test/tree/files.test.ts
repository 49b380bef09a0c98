import { renameSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { LIMITS } from '../../src/core/limits.js';
import { EditedTree } from '../../src/tree/edited.js';
import { resolveRange, RevisionTree } from '../../src/tree/revision.js';
import { atHead, contentsOf, namesIn, onDisk, repositoryWith } from './support.js';

const ODD_NAMES = [
  'with space.md',
  'tab\there.md',
  'line\nbreak.md',
  '"quoted".md',
  '-dash.md',
  ':(glob)*.md',
  'Übung/计划 ✅.md',
];
const FILES = {
  ...Object.fromEntries(ODD_NAMES.map((name) => [name, `About ${name}\n`])),
  'empty.md': '',
  'marked.md': '\uFEFFone\r\ntwo',
  'image.png': Buffer.from([137, 0, 1]),
  'long.md': 'é'.repeat(LIMITS.fileBytes / 2),
};

describe('the trees agree', () => {
  test('on files that are untracked, committed, or outside git', async () => {
    const repository = repositoryWith();
    repository.write(FILES);
    symlinkSync('marked.md', join(repository.dir, 'link.md'));
    const untracked = await contentsOf(onDisk(repository.dir));
    repository.commit({});
    const committed = await contentsOf(atHead(repository.dir));

    expect(Object.keys(committed).sort()).toEqual([...Object.keys(FILES), 'link.md'].sort());
    expect(committed['marked.md'].text).toBe(FILES['marked.md']);
    expect(committed['long.md'].text).toBe(FILES['long.md']);
    expect(committed['image.png'].unreadable).toBe('binary');
    expect(committed['link.md']).toMatchObject({ kind: 'symlink', text: '', unreadable: 'symlink' });
    expect(untracked).toEqual(committed);
    expect(await contentsOf(onDisk(repository.dir))).toEqual(committed);
    repository.write({ '.git': null });
    expect(await contentsOf(onDisk(repository.dir))).toEqual(committed);
  });

  test('on edits, whether laid over a tree, written or committed', async () => {
    const repository = repositoryWith({ 'kept.md': 'k', 'edited.md': 'e', 'gone.md': 'g', 'old.md': 'm' });
    const overlay = new Map([
      ['edited.md', { text: 'è' }],
      ['new/file.md', { text: 'n' }],
      ['moved.md', { movedFrom: 'old.md' }],
      ['old.md', null],
      ['gone.md', null],
    ]);
    const edited = await contentsOf(new EditedTree(atHead(repository.dir), overlay));
    repository.write({
      'edited.md': 'è',
      'new/file.md': 'n',
      'moved.md': 'm',
      'old.md': null,
      'gone.md': null,
    });
    expect(await contentsOf(onDisk(repository.dir))).toEqual(edited);
    repository.commit({});
    expect(await contentsOf(atHead(repository.dir))).toEqual(edited);
  });

  test('where a file became a directory, a directory a file, and another a symlink', async () => {
    const repository = repositoryWith({ a: 'file', 'b/inner.md': 'inner', 'c/plan.md': 'plan' });
    repository.write({ a: null, b: null });
    repository.write({ 'a/inner.md': 'inner', b: 'file' });
    renameSync(join(repository.dir, 'c'), join(repository.dir, 'd'));
    symlinkSync('d', join(repository.dir, 'c'));
    const written = await contentsOf(onDisk(repository.dir));
    repository.commit({});
    expect(written).toEqual(await contentsOf(atHead(repository.dir)));
  });

  test('in a subdirectory, which is all that they show', async () => {
    const repository = repositoryWith({ 'top.md': 't', 'app/plan.md': 'p', 'app/src/a.js': 'a' });
    const app = join(repository.dir, 'app');
    expect(await namesIn(atHead(app))).toEqual(['plan.md', 'src/a.js']);
    expect(await contentsOf(onDisk(app))).toEqual(await contentsOf(atHead(app)));
  });

  test('on a submodule, which is not entered', async () => {
    const repository = repositoryWith({ 'plan.md': 'p' });
    renameSync(repositoryWith({ 'lib.js': 'l' }).dir, join(repository.dir, 'vendor'));
    repository.commit({});
    const committed = await contentsOf(atHead(repository.dir));
    expect(committed.vendor).toMatchObject({ kind: 'submodule', text: undefined });
    expect(await contentsOf(onDisk(repository.dir))).toEqual(committed);
  });

  test('that a checkout with autocrlf is unchanged', async () => {
    const repository = repositoryWith({ 'plan.md': 'one\ntwo\n' });
    repository.git('config', 'core.autocrlf', 'true');
    repository.write({ 'plan.md': null });
    repository.git('checkout', '--', '.');
    utimesSync(join(repository.dir, 'plan.md'), 1, 1);
    const committed = await contentsOf(atHead(repository.dir));
    expect(await contentsOf(onDisk(repository.dir))).toEqual({
      'plan.md': { ...committed['plan.md'], text: 'one\r\ntwo\r\n' },
    });
  });

  test('on a file past the size limit, and on those after it', async () => {
    const { dir } = repositoryWith({ 'a.md': 'x'.repeat(LIMITS.fileBytes + 1), 'b.md': 'b' });
    const committed = await contentsOf(atHead(dir));
    expect(committed).toMatchObject({ 'a.md': { text: '', unreadable: 'too-large' }, 'b.md': { text: 'b' } });
    expect(await contentsOf(onDisk(dir))).toEqual(committed);
  });
});

describe('a directory', () => {
  test('leaves out what git ignores, apart from planning files', async () => {
    const repository = repositoryWith({ '.gitignore': 'build/\n.planning/\n' });
    repository.write({
      'build/out.js': 'o',
      '.planning/STATE.md': 's',
      'app/.planning/STATE.md': 's',
      'app/a.js': 'a',
    });
    const tree = onDisk(repository.dir);
    expect(await namesIn(tree)).toEqual([
      '.gitignore',
      '.planning/STATE.md',
      'app/.planning/STATE.md',
      'app/a.js',
    ]);
    expect((await tree.list()).get('.planning/STATE.md').ignored).toBe(true);
    expect(await namesIn(onDisk(join(repository.dir, 'build')))).toEqual(['out.js']);
  });

  test('enters a planning directory that is a repository of its own', async () => {
    const repository = repositoryWith({ 'a.js': 'a' });
    renameSync(repositoryWith({ 'STATE.md': 's' }).dir, join(repository.dir, '.planning'));
    expect(await namesIn(onDisk(repository.dir))).toEqual(['.planning/STATE.md', 'a.js']);
    repository.commit({});
    expect(await namesIn(onDisk(repository.dir))).toEqual(['.planning/STATE.md', 'a.js']);
  });

  test('shows the conflict markers of an unfinished merge', async () => {
    const repository = repositoryWith({ 'plan.md': 'one\n' });
    repository.branch('other');
    repository.commit({ 'plan.md': 'two\n' });
    repository.checkout('main');
    repository.commit({ 'plan.md': 'three\n' });
    expect(() => repository.git('merge', 'other')).toThrow();
    const conflicted = (await contentsOf(onDisk(repository.dir)))['plan.md'];
    expect(conflicted.text).toContain('<<<<<<<');
    expect(conflicted.id).toBe(repository.git('hash-object', 'plan.md'));
  });
});

describe('a revision', () => {
  test('answers reads that overlap, follow at once, or come later', async () => {
    const tree = atHead(repositoryWith({ a: 'A', b: 'B'.repeat(200_000), c: 'C' }).dir);
    const initials = async (...paths) => (await tree.read(paths)).map(({ text }) => text[0]).join('');
    expect(await Promise.all([initials('b', 'a'), initials(), initials('c', 'b')])).toEqual(['BA', '', 'CB']);
    expect(await initials('c')).toBe('C');
    await new Promise((resolve) => setImmediate(resolve));
    expect(await initials('a')).toBe('A');
  });

  test('names a file whose content is lost, and fails once the repository is', async () => {
    const repository = repositoryWith({ 'plan.md': 'p' });
    const tree = atHead(repository.dir);
    const { id } = (await tree.list()).get('plan.md');
    repository.write({ [`.git/objects/${id.slice(0, 2)}/${id.slice(2)}`]: null });
    await expect(tree.read(['plan.md'])).rejects.toThrow('git has no content for `plan.md`');
    await new Promise((resolve) => setImmediate(resolve));
    repository.write({ '.git': null });
    await expect(tree.read(['plan.md'])).rejects.toThrow('git cat-file failed');
    await expect(new RevisionTree(repository.dir, id).list()).rejects.toThrow('git ls-tree failed');
  });
});

describe('a range', () => {
  const repository = repositoryWith({ plans: 'a file with the name of a branch' });
  const mergeBase = repository.git('rev-parse', 'HEAD');
  const baseTip = repository.commit({ a: 'a' });
  repository.git('tag', '--annotate', '--message=First', 'v1');
  repository.branch('plans', mergeBase);
  const head = repository.commit({ b: 'b' });

  test.each(['main', 'v1', baseTip.slice(0, 8)])('starts at the merge base with %s', async (base) => {
    expect(await resolveRange(repository.dir, base, 'plans')).toEqual({ baseTip, mergeBase, head });
  });

  test.each(['mian', '--all', 'main..plans', 'main:a', ''])('refuses the revision "%s"', async (base) => {
    await expect(resolveRange(repository.dir, base, 'HEAD')).rejects.toThrow('Unknown revision');
  });

  test('says how to mend a shallow clone', async () => {
    const { dir } = repositoryWith();
    repository.git(
      'clone',
      '--depth=1',
      '--no-single-branch',
      `file://${repository.dir}`,
      join(dir, 'clone'),
    );
    await expect(resolveRange(join(dir, 'clone'), 'origin/main', 'HEAD')).rejects.toThrow(
      'git fetch --unshallow',
    );
  });
});

test('a sparse checkout has deleted nothing', async () => {
  const repository = repositoryWith({ '.planning/STATE.md': '# State\n', 'src/ledger.js': 'export {};\n' });
  repository.git('sparse-checkout', 'set', '.planning');
  expect(() => repository.read('src/ledger.js')).toThrow();
  expect(await contentsOf(onDisk(repository.dir))).toEqual(await contentsOf(atHead(repository.dir)));
});
