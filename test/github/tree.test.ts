import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { LIMITS } from '../../src/core/limits.js';
import { ObjectStore } from '../../src/github/tree.js';
import { RevisionTree } from '../../src/tree/revision.js';
import { StandIn } from '../stand-in/index.js';
import { GIT_ENV, Repository } from '../support/repository.js';
import { remoteFor } from '../support/scenario.js';

const ODD_NAME = 'odd/") { x } # $v1 é\n.md';
const PLAIN = {
  'text/windows.md': '\uFEFF# Plan\r\n\r\nÜber 😀\r\n',
  'text/empty.md': '',
  'text/deep/down.md': 'down\n',
  [ODD_NAME]: 'odd\n',
};
const AWKWARD = {
  'bytes/latin1.md': Buffer.from('caf\xE9\n', 'latin1'),
  'bytes/nul.md': 'a\0b',
  'bytes/late-nul.md': `${'a'.repeat(9000)}\0`,
  'bytes/long.md': 'é'.repeat(300_000),
  'bytes/too-large.md': 'a'.repeat(LIMITS.fileBytes + 1),
};
const MANY = Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`many/${n % 20}/${n}.md`, `${n}\n`]));

let repository, first, head, github, store, local;

beforeAll(() => {
  repository = Repository.create();
  const files = { ...PLAIN, ...AWKWARD, ...MANY, 'state.md': 'one\n', 'gone.md': '\uFEFFgone\r\n' };
  first = repository.commit(files, 'Start', '2026-01-01T00:00:00Z');
  repository.branch('side');
  repository.commit(
    { 'state.md': 'two\n' },
    `${'Long '.repeat(20)}subject\nin two lines\n\nBody`,
    '2026-02-01T00:00:00Z',
  );
  repository.checkout('main');
  repository.commit({ 'gone.md': null }, 'Delete', '2026-03-01T00:00:00Z');
  repository.git('merge', '--no-edit', 'side');
  symlinkSync('state.md', join(repository.dir, 'link.md'));
  repository.git('add', '--all');
  repository.git('update-index', '--add', '--cacheinfo', `160000,${first},vendor/module`);
  repository.git('commit', '--message', 'Add links');
  head = repository.git('rev-parse', 'HEAD');
  local = new RevisionTree(repository.dir, head);
});
afterAll(() => repository.remove());
beforeEach(async () => {
  github = await StandIn.start(repository);
  store = new ObjectStore(remoteFor(github));
});
afterEach(() => github.stop());

const queries = () => github.requestsTo('/graphql');

describe('the API tree gives what git gives', () => {
  test.each([100_000, 30])('listings, where GitHub lists %i entries at a time', async (treeLimit) => {
    github.settings.treeLimit = treeLimit;
    const entries = [...(await store.treeAt(head).list())].map(([path, { id, kind }]) => [
      path,
      { id, kind },
    ]);
    expect(entries).toEqual([...(await local.list())]);

    const before = github.requests.length;
    await store.treeAt(first).list();
    expect(github.requests.length - before).toBeLessThanOrEqual(2);
  });

  test('contents, without fetching a file that is over the limit', async () => {
    const paths = Object.keys({ ...PLAIN, ...AWKWARD });
    expect(await store.treeAt(head).read(paths)).toEqual(await local.read(paths));
    expect(github.requestsTo('/git/blobs/')).toHaveLength(3);
    expect(JSON.stringify(github.requests)).not.toContain((await local.list()).get('bytes/too-large.md').id);
  });

  test('history, in one query that has paths only as variables', async () => {
    const paths = ['state.md', 'gone.md', 'never.md', ODD_NAME];
    const questions = { lastChanged: paths, formerVersions: paths, log: 'always' };
    const answers = await store.treeAt(head).history(questions);
    expect(answers).toEqual(await local.history(questions));
    expect([...answers.formerVersions.keys()]).toEqual(['state.md', 'gone.md']);
    expect(queries()).toHaveLength(1);
    expect(queries()[0].body.query).not.toContain('.md');
  });
});

describe('requests', () => {
  test('none is made for a log that is wanted only if local', async () => {
    expect((await store.treeAt(head).history({ log: 'if-local' })).log).toBeUndefined();
    expect(github.requests).toEqual([]);
  });

  test('a long log is paged, and ends after the newest thousand commits', async () => {
    const commitAt = (_, second) =>
      `commit refs/heads/long\ncommitter maintainer <maintainer@example.com> ${second} +0000\ndata 4\nStep\n`;
    const input = Array.from({ length: 1050 }, commitAt).join('');
    execFileSync('git', ['fast-import', '--quiet'], { cwd: repository.dir, env: GIT_ENV, input });
    const tip = repository.git('rev-parse', 'long');
    const { log } = await new RevisionTree(repository.dir, tip).history({ log: 'always' });
    expect((await store.treeAt(tip).history({ log: 'always' })).log).toEqual(log.slice(0, 1000));
    expect(queries()).toHaveLength(10);
  });

  test('reads of several trees share bounded queries, and nothing is fetched twice', async () => {
    const trees = [store.treeAt(head), store.treeAt(first)];
    await Promise.all(trees.map((tree) => tree.list()));
    await Promise.all(trees.map((tree) => tree.read([...Object.keys(MANY), 'state.md'])));
    await trees[0].read(['state.md']);
    const sizes = queries().map(({ body }) => body.query.match(/object\(/g).length);
    expect([sizes.length, sizes[0] + sizes[1]]).toEqual([2, 302]);
  });

  test('a glance needs no listing, and spares the later read', async () => {
    const paths = ['text/windows.md', 'never.md', 'text'];
    const [source, ...absent] = await Promise.all(paths.map((path) => store.blobs.glance(head, path)));
    expect(absent).toEqual([undefined, undefined]);
    expect(await store.treeAt(head).read(['text/windows.md'])).toEqual([source]);
    expect(queries()).toHaveLength(1);
  });

  test('a query that is too much for GitHub is split, and not repeated whole', async () => {
    const isLarge = ({ body }) => body.query?.includes('q3:');
    github.fail(isLarge, { kind: 'server-error', status: 504 }, Infinity);
    const paths = Object.keys(PLAIN);
    expect(await store.treeAt(head).read(paths)).toEqual(await local.read(paths));
    expect(github.requestsTo(isLarge)).toHaveLength(1);
  });

  test('an empty answer is asked for again', async () => {
    github.fail('/graphql', { kind: 'empty' });
    expect((await store.fileAt(head, 'state.md')).file.text).toBe('two\n');
  });
});

test('one file is read by path, unless it is a symlink', async () => {
  const paths = ['bytes/long.md', 'link.md', 'never.md', 'text', 'vendor/module'];
  const [long, link, ...absent] = await Promise.all(
    paths.map((path) => store.fileAt('refs/heads/main', path)),
  );
  expect([long.sha, long.file.text]).toEqual([head, AWKWARD['bytes/long.md']]);
  expect(link.file).toMatchObject({ text: '', unreadable: 'symlink' });
  expect(absent.map(({ file }) => file)).toEqual([undefined, undefined, undefined]);
});

test('a directory that GitHub will not list is refused, as is a malformed id', async () => {
  github.settings.treeLimit = 10;
  await expect(store.treeAt(head).list()).rejects.toThrow('more files than GitHub will list');
  await expect(store.treeAt('main"').history({ log: 'always' })).rejects.toThrow(
    'not the id of a git object',
  );
});

test("a repository that would use up the hour's requests is refused before it does", async () => {
  const files = Array.from({ length: 501 }, (_, n) => `M 644 inline ${n}/a.md\ndata <<.\n${n}\n.\n`);
  const input = `commit refs/heads/wide\ncommitter maintainer <maintainer@example.com> 0 +0000\ndata 0\n${files.join('')}`;
  execFileSync('git', ['fast-import', '--quiet'], { cwd: repository.dir, env: GIT_ENV, input });
  github.settings.treeLimit = 600;
  await expect(store.treeAt(repository.git('rev-parse', 'wide')).list()).rejects.toThrow('too large to list');
  expect(github.requests).toHaveLength(2);
});
