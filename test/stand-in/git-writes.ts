import { created, found, NO_CONTENT, ok, Refusal, route, validate, type BodyOf, type Route } from './api.js';
import { mergeBase } from './diff.js';
import { gitCommitJson, refJson, treeJson } from './git-reads.js';
import { isSha, type Entry, type Git, type GitObject } from './git.js';

type TreeEdit = BodyOf<'git/create-tree'>['tree'][number];

const LARGEST_BLOB = 40 * 1024 * 1024;
const TYPE_OF_MODE = {
  '100644': 'blob',
  '100755': 'blob',
  '120000': 'blob',
  '040000': 'tree',
  '160000': 'commit',
};

export const gitWriteRoutes: Route[] = [
  route<'git/create-blob'>('POST /git/blobs', 'contents', async ({ state, body }) => {
    validate(typeof body.content === 'string', '"content" was not supplied.');
    const content = Buffer.from(body.content, body.encoding === 'base64' ? 'base64' : 'utf8');
    return created({ sha: await writeBlob(state.git, content) });
  }),

  route<'git/create-tree'>('POST /git/trees', 'contents', async ({ state, body }) => {
    const { git } = state;
    validate(Array.isArray(body.tree) && body.tree.length > 0, 'Invalid tree info');
    const base = body.base_tree === undefined ? undefined : await git.object(body.base_tree, 'tree');
    validate(base ?? body.base_tree === undefined, 'base_tree is not a valid tree oid');
    const entries = await editTree(git, base?.sha, body.tree);
    return created(await treeJson(state, await writeTree(git, entries), false));
  }),

  route<'git/create-commit'>('POST /git/commits', 'contents', async ({ state, body }) => {
    const { git } = state;
    const { message, tree, parents = [] } = body;
    validate(typeof message === 'string', '"message" was not supplied.');
    await existing(git, tree, 'tree', 'Tree SHA does not exist');
    for (const parent of parents)
      await existing(git, parent, 'commit', 'Parent SHA does not exist or is not a commit object');
    const { viewer } = state.settings;
    const author = body.author ?? { name: viewer, email: `41898282+${viewer}@users.noreply.github.com` };
    const committer = body.committer ?? body.author ?? { name: 'GitHub', email: 'noreply@github.com' };
    const sha = await git.run(
      ['commit-tree', tree, ...parents.flatMap((parent) => ['-p', parent])],
      message,
      {
        GIT_AUTHOR_NAME: author.name,
        GIT_AUTHOR_EMAIL: author.email,
        GIT_AUTHOR_DATE: author.date,
        GIT_COMMITTER_NAME: committer.name,
        GIT_COMMITTER_EMAIL: committer.email,
        GIT_COMMITTER_DATE: committer.date,
      },
    );
    const verified = !body.author && !body.committer && !body.signature;
    return created({
      ...gitCommitJson(found(await git.commit(found(sha).trim()))),
      verification: { verified, reason: verified ? 'valid' : 'unsigned' },
    });
  }),

  route<'git/create-ref'>('POST /git/refs', 'contents', async ({ state: { git }, body: { ref, sha } }) => {
    const isValid = /^refs\/[^/]+\/./.test(ref) && (await git.run(['check-ref-format', ref])) !== undefined;
    if (!isValid) throw new Refusal(422, `${ref} is not a valid ref name.`);
    if (await git.object(ref)) throw new Refusal(422, 'Reference already exists');
    const commit = await existing(git, sha, 'commit', 'Object does not exist');
    await moveRef(git, ref, sha);
    return created(refJson(ref, commit));
  }),

  route<'git/update-ref'>('PATCH /git/refs/{ref+}', 'contents', async ({ state: { git }, param, body }) => {
    const ref = `refs/${param('ref')}`;
    const old = found(await git.object(ref), 422, 'Reference does not exist');
    const commit = await existing(git, body.sha, 'commit', 'Object does not exist');
    if (!body.force && (await mergeBase(git, old.sha, commit.sha)) !== old.sha) {
      throw new Refusal(422, 'Update is not a fast forward');
    }
    await moveRef(git, ref, commit.sha);
    return ok(refJson(ref, commit));
  }),

  route<'git/delete-ref'>('DELETE /git/refs/{ref+}', 'contents', async ({ state, param }) => {
    const ref = `refs/${param('ref')}`;
    found(await state.git.object(ref), 422, 'Reference does not exist');
    if (ref === `refs/heads/${state.settings.defaultBranch}`)
      throw new Refusal(422, 'Cannot delete the default branch');
    for (const pull of state.pulls) {
      const branches = pull.fork === undefined ? [pull.base, pull.head] : [pull.base];
      if (!branches.some((branch) => ref === `refs/heads/${branch}`)) continue;
      state.git.aliases.set(`refs/pull/${pull.number}/head`, await state.headOf(pull));
      pull.state = 'closed';
    }
    await moveRef(state.git, ref, undefined);
    return NO_CONTENT;
  }),
];

async function existing(git: Git, sha: string, type: string, message: string): Promise<GitObject> {
  const object = isSha(sha) ? await git.object(sha) : undefined;
  return found(object?.type === type ? object : undefined, 422, message);
}

async function moveRef(git: Git, ref: string, sha: string | undefined): Promise<void> {
  if (git.aliases.has(ref)) {
    git.aliases.set(ref, sha);
    return;
  }
  // Git refuses `a/b` beside `a`, and so does GitHub.
  await git.run(sha === undefined ? ['update-ref', '-d', ref] : ['update-ref', ref, sha]).catch(() => {
    throw new Refusal(422, 'Reference update failed');
  });
}

async function writeBlob(git: Git, content: Buffer): Promise<string> {
  validate(content.length <= LARGEST_BLOB, 'Sorry, your input was too large to process.');
  return found(await git.run(['hash-object', '-w', '--stdin'], content)).trim();
}

async function writeTree(git: Git, entries: Entry[]): Promise<string> {
  const listing = entries.map(({ mode, type, sha, path }) => `${mode} ${type} ${sha}\t${path}\0`);
  return found(await git.run(['mktree', '-z'], listing.join(''))).trim();
}

async function editTree(git: Git, base: string | undefined, edits: TreeEdit[]): Promise<Entry[]> {
  const entries = new Map(
    (base === undefined ? [] : await git.entries(base)).map((entry) => [entry.path, entry]),
  );
  const below = new Map<string, TreeEdit[]>();
  for (const edit of edits) {
    const [name = '', ...rest] = (edit.path ?? '').split('/');
    validate(!['', '.', '..', '.git'].includes(name), 'tree.path contains a malformed path component');
    validate(edit.mode && edit.mode in TYPE_OF_MODE, 'Must supply a valid tree.mode');
    if (rest.length > 0) below.set(name, [...(below.get(name) ?? []), { ...edit, path: rest.join('/') }]);
    else if (edit.sha === null) validate(entries.delete(name), 'GitRPC::BadObjectState');
    else {
      const type = TYPE_OF_MODE[edit.mode];
      entries.set(name, { path: name, mode: edit.mode, type, sha: await contentOf(git, edit, type) });
    }
  }
  for (const [name, inner] of below) {
    const old = entries.get(name);
    const children = await editTree(git, old?.type === 'tree' ? old.sha : undefined, inner);
    if (children.length === 0) entries.delete(name);
    else entries.set(name, { path: name, mode: '040000', type: 'tree', sha: await writeTree(git, children) });
  }
  return [...entries.values()];
}

async function contentOf(git: Git, { sha, content }: TreeEdit, type: string): Promise<string> {
  validate((sha === undefined) !== (content === undefined), 'Must supply either tree.sha or tree.content.');
  if (!sha) return writeBlob(git, Buffer.from(content ?? ''));
  if (type !== 'commit') await existing(git, sha, type, `tree.sha ${sha} is not a valid ${type}`);
  return sha;
}
