import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { createClient, type Client } from '../../src/github/client.js';
import { Repository } from '../support/repository.js';
import { READ_ONLY, StandIn, type Annotation } from './index.js';

const here = { owner: 'acme', repo: 'demo' };
const lines = (edit: Record<number, string> = {}) =>
  Array.from({ length: 40 }, (_, at) => `${edit[at + 1] ?? at + 1}\n`).join('');
const refusal = (status: number, text = '') => ({ status, message: expect.stringContaining(text) });
let repository: Repository, github: StandIn, client: Client, root: string, head: string;

const query = async (fields: string) =>
  (
    await client.graphql<{ repository: Record<string, object> }>(
      `{ repository(owner: "acme", name: "demo") { ${fields} } }`,
    )
  ).repository;

beforeAll(async () => {
  repository = Repository.create();
  root = repository.commit({ 'docs/plan.md': lines(), 'old.md': 'kept as it is\n' });
  repository.branch('plans/one');
  head = repository.commit({
    'docs/plan.md': lines({ 5: 'five', 30: 'thirty' }),
    'old.md': null,
    'new.md': 'kept as it is\n',
    'big.md': 'x'.repeat(512_001),
    'image.png': Buffer.from([1, 0, 2]),
  });
  repository.checkout('main');
  repository.commit({ 'other.md': 'other' });
  github = await StandIn.start(repository);
  github.openPull({ head: 'plans/one' });
  client = createClient({ token: github.settings.token, apiUrl: github.apiUrl, log() {}, secondMs: 1 });
});

afterAll(async () => {
  await github.stop();
  repository.remove();
});

describe('reading', () => {
  test('compares from the merge base, with renames and patches', async () => {
    const { data } = await client.repos.compareCommitsWithBasehead({ ...here, basehead: 'main...plans/one' });
    expect(data).toMatchObject({ status: 'diverged', merge_base_commit: { sha: root } });
    expect(data.files?.slice(1)).toMatchObject([
      {
        filename: 'docs/plan.md',
        additions: 2,
        deletions: 2,
        patch: expect.stringMatching(/^@@ -2,7 \+2,7 @@/),
      },
      { filename: 'image.png', status: 'added' },
      { filename: 'new.md', status: 'renamed', previous_filename: 'old.md' },
    ]);
  });

  test('caps a comparison at 300 files, and truncates trees', async () => {
    repository.branch('wide', root);
    const wide = repository.commit(
      Object.fromEntries(Array.from({ length: 301 }, (_, at) => [`f/${at}`, 'x'])),
    );
    const { data } = await client.repos.compareCommitsWithBasehead({
      ...here,
      basehead: `${root}...${wide}`,
    });
    expect(data.files).toHaveLength(300);

    github.settings.treeLimit = 2;
    expect((await client.git.getTree({ ...here, tree_sha: wide, recursive: '1' })).data).toMatchObject({
      truncated: true,
      tree: [
        { path: 'docs', mode: '040000' },
        { path: 'docs/plan.md', size: lines().length },
      ],
    });
  });

  test('cuts long text and withholds binary text in GraphQL', async () => {
    const blob = (path: string) =>
      `object(expression: "${head}:${path}") { ... on Blob { text isTruncated isBinary } }`;
    const { big, image, none } = await query(
      `big: ${blob('big.md')} image: ${blob('image.png')} none: ${blob('no')}`,
    );
    expect(big).toEqual({ text: 'x'.repeat(512_000), isTruncated: true, isBinary: false });
    expect([image, none]).toEqual([{ text: null, isTruncated: false, isBinary: true }, null]);
  });

  test('refuses unknown fields and pages over 100', async () => {
    await expect(query('nonsense')).rejects.toThrow('Cannot query field');
    await expect(query('pullRequest(number: 1) { comments(first: 101) { totalCount } }')).rejects.toThrow(
      '100',
    );
  });

  test.each(['docs/plan.md', 'docs', 'old.md', 'other.md'])(
    'has the history of %s that git has',
    async (path) => {
      repository.checkout(repository.git('rev-parse', 'main'));
      repository.git('merge', '--no-edit', head);
      const tip = repository.git('rev-parse', 'HEAD');
      const { object } = await query(
        `object(oid: "${tip}") { ... on Commit { history(first: 9, path: "${path}") { nodes { oid } } } }`,
      );
      const expected = repository.git('rev-list', tip, '--', path).split('\n');
      expect(object).toEqual({ history: { nodes: expected.map((oid) => ({ oid })) } });
    },
  );
});

describe('writing', () => {
  test('caps comments, and names their author as GraphQL does', async () => {
    const comment = (body: string) => client.issues.createComment({ ...here, issue_number: 1, body });
    await expect(comment('x'.repeat(65_537))).rejects.toMatchObject(refusal(422, 'too long'));
    await comment('Hello');
    const { pullRequest } = await query(
      'pullRequest(number: 1) { headRefOid comments(last: 9) { nodes { viewerDidAuthor author { __typename login } } } }',
    );
    expect(pullRequest).toEqual({
      headRefOid: head,
      comments: {
        nodes: [{ viewerDidAuthor: true, author: { __typename: 'Bot', login: 'github-actions' } }],
      },
    });
  });

  test('refuses a whole review for one comment outside a hunk', async () => {
    const review = (...places: object[]) =>
      client.pulls.createReview({
        ...here,
        pull_number: 1,
        event: 'COMMENT',
        body: 'Fixes',
        comments: places.map((place) => ({ path: 'docs/plan.md', body: 'Fix', ...place })),
      });
    await expect(review({ line: 5 }, { line: 9 })).rejects.toMatchObject(refusal(422));
    await expect(review({ start_line: 5, line: 30 })).rejects.toMatchObject(refusal(422, 'same hunk'));
    await review({ start_line: 2, line: 8 });
    expect(github.reviews).toMatchObject([{ comments: [{ line: 8 }] }]);
  });

  test('takes 50 annotations a request, and appends them', async () => {
    const note: Annotation = {
      path: 'new.md',
      start_line: 1,
      end_line: 1,
      annotation_level: 'notice',
      message: 'Note',
    };
    const output = (annotations: Annotation[]) => ({
      output: { title: 'Title', summary: 'Summary', annotations },
    });
    const create = (notes: Annotation[]) =>
      client.checks.create({ ...here, name: 'check', head_sha: head, ...output(notes) });
    await expect(create(Array(51).fill(note))).rejects.toMatchObject(refusal(422, '50'));
    await expect(create([{ ...note, end_line: 2, start_column: 1 }])).rejects.toMatchObject(
      refusal(422, 'Columns'),
    );
    const { data } = await create(Array(50).fill(note));
    await client.checks.update({ ...here, check_run_id: data.id, ...output([note]) });
    expect((await client.checks.listForRef({ ...here, ref: 'plans/one' })).data.check_runs).toMatchObject([
      { output: { annotations_count: 51 } },
    ]);
  });

  test('commits through the Git data API and opens one pull request a branch', async () => {
    const tree = (...edits: object[]) =>
      client.git.createTree({
        ...here,
        base_tree: root,
        tree: edits.map((edit) => ({ mode: '100644', ...edit })),
      });
    await expect(tree({ path: 'absent.md', sha: null })).rejects.toMatchObject(refusal(422));
    const { data } = await tree({ path: 'docs/plan.md', sha: null }, { path: 'a/b.md', content: 'é' });
    const commit = await client.git.createCommit({
      ...here,
      message: 'Mend',
      tree: data.sha,
      parents: [root],
    });
    await client.git.createRef({ ...here, ref: 'refs/heads/bot/repair', sha: commit.data.sha });
    expect(repository.git('ls-tree', '-r', '--name-only', 'bot/repair')).toBe('a/b.md\nold.md');

    const open = () => client.pulls.create({ ...here, title: 'Mend', base: 'main', head: 'bot/repair' });
    await open();
    await expect(open()).rejects.toMatchObject(refusal(422, 'A pull request already exists'));
    github.settings.actionsMayCreatePulls = false;
    await expect(open()).rejects.toMatchObject(refusal(403, 'not permitted to create'));

    const move = (force: boolean) =>
      client.git.updateRef({ ...here, ref: 'heads/bot/repair', sha: head, force });
    await expect(move(false)).rejects.toMatchObject(refusal(422, 'not a fast forward'));
    await move(true);
    expect((await client.pulls.list({ ...here, head: 'acme:bot/repair' })).data).toMatchObject([
      { head: { sha: head } },
    ]);
  });

  test('checks the token and its permissions', async () => {
    const stranger = createClient({ token: 'wrong', apiUrl: github.apiUrl, log() {} });
    await expect(stranger.repos.get(here)).rejects.toMatchObject(refusal(401));
    github.settings.permissions = READ_ONLY;
    await expect(
      client.issues.createComment({ ...here, issue_number: 1, body: 'Hello' }),
    ).rejects.toMatchObject(refusal(403, 'Resource not accessible by integration'));
  });
});

test("a fork's head is reachable through its pull request, but is no branch", async () => {
  repository.branch('forked', head);
  const pull = github.openPull({ head: 'forked', fork: 'stranger' });
  let moved;
  github.before('/graphql', () => (moved = repository.commit({ 'late.md': 'late' })));
  const answer = await query(
    `pullRequest(number: ${pull.number}) { headRefOid } ref(qualifiedName: "refs/heads/forked") { name }`,
  );
  expect(answer).toEqual({ pullRequest: { headRefOid: moved }, ref: null });
  expect(github.events.pullRequest(pull).payload).toMatchObject({
    pull_request: { head: { sha: moved, repo: { full_name: 'stranger/demo' } } },
  });
});
