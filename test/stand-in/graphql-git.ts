import type * as GitHub from '@octokit/graphql-schema';
import { isSha, parseCommit, type Commit, type Entry, type GitObject, type Signature } from './git.js';
import { connection, QueryError, requireScope, type Node, type PageArguments } from './graphql-nodes.js';
import { history } from './history.js';
import type { State } from './state.js';

const LONGEST_TEXT = 512_000;

export function gitFields(state: State): Node<GitHub.Repository> {
  return {
    defaultBranchRef: () => refNode(state, state.settings.defaultBranch),
    ref: ({ qualifiedName }: GitHub.RepositoryRefArgs) => refNode(state, qualifiedName),
    object: ({ oid, expression }: { oid?: string; expression?: string }) => {
      requireScope(state, 'contents');
      if (oid && !isSha(oid)) throw new Error(`Could not coerce value "${oid}" to GitObjectID`);
      const [rev = '', ...path] = (oid ?? expression ?? '').split(':');
      // On GitHub, HEAD is the default branch, whatever the work tree has checked out.
      return lookUp(
        state,
        rev === 'HEAD' ? state.settings.defaultBranch : rev,
        path.length ? path.join(':') : undefined,
      );
    },
  };
}

export async function refNode(state: State, qualifiedName: string): Promise<Node<GitHub.Ref> | null> {
  requireScope(state, 'contents');
  const candidates = qualifiedName.startsWith('refs/') ? [''] : ['refs/heads/', 'refs/tags/'];
  for (const candidate of candidates) {
    const ref = candidate + qualifiedName;
    const target = await lookUp(state, ref);
    const prefix = /^refs\/[^/]+\//.exec(ref)?.[0] ?? '';
    if (target) return { name: ref.slice(prefix.length), prefix, target };
  }
  return null;
}

async function lookUp(state: State, rev: string, path?: string): Promise<object | null> {
  const object = await (path === undefined ? state.git.object(rev) : state.git.at(rev, path));
  if (!object) return null;
  const identity = { oid: object.sha, abbreviatedOid: object.sha.slice(0, 7) };
  if (object.type === 'blob') return { ...identity, ...blobNode(object) };
  if (object.type === 'tree') return { ...identity, ...treeNode(state, object.sha, path) };
  if (object.type === 'commit') return { ...identity, ...commitNode(state, parseCommit(object)) };
  return { ...identity, __typename: 'Tag', target: () => lookUp(state, `${object.sha}^{}`) };
}

function blobNode({ content }: GitObject): Node<GitHub.Blob> {
  const isBinary = content.subarray(0, 8000).includes(0);
  return {
    __typename: 'Blob',
    byteSize: content.length,
    isBinary,
    isTruncated: !isBinary && content.length > LONGEST_TEXT,
    text: () => (isBinary ? null : content.toString('utf8', 0, LONGEST_TEXT)),
  };
}

function treeNode(state: State, sha: string, folder?: string): Node<GitHub.Tree> {
  return {
    __typename: 'Tree',
    entries: async () => (await state.git.entries(sha)).map((entry) => entryNode(state, entry, folder)),
  };
}

function entryNode(state: State, entry: Entry, folder?: string): Node<GitHub.TreeEntry> {
  const path = folder ? `${folder}/${entry.path}` : entry.path;
  return {
    name: entry.path,
    path,
    type: entry.type,
    mode: parseInt(entry.mode, 8),
    oid: entry.sha,
    size: async () => (entry.type === 'blob' ? (await state.git.object(entry.sha))?.content.length : 0),
    object: () => {
      if (entry.type === 'tree') return { oid: entry.sha, ...treeNode(state, entry.sha, path) };
      return entry.type === 'blob' ? lookUp(state, entry.sha) : null;
    },
  };
}

/** Unlike `object`, `file` answers for an absent path with an error beside its null. */
async function fileNode(state: State, commit: Commit, path: string): Promise<Node<GitHub.TreeEntry>> {
  const names = path.split('/');
  const name = names.pop();
  const folder = await state.git.at(commit.sha, names.join('/'));
  const entries = folder?.type === 'tree' ? await state.git.entries(folder.sha) : [];
  const entry = entries.find((candidate) => candidate.path === name);
  if (!entry) throw new QueryError('NOT_FOUND', `Could not resolve file for path '${path}'.`);
  return entryNode(state, entry, names.join('/'));
}

function commitNode(state: State, commit: Commit): Node<GitHub.Commit> {
  const toCommit = (sha: string): Promise<object | null> => lookUp(state, sha);
  const actor = (signature: Signature): Node<GitHub.GitActor> => ({
    ...signature,
    user: { login: signature.name },
  });
  return {
    __typename: 'Commit',
    message: commit.message,
    messageHeadline: commit.message.split('\n', 1)[0],
    committedDate: commit.committer.date,
    authoredDate: commit.author.date,
    author: actor(commit.author),
    committer: actor(commit.committer),
    tree: () => lookUp(state, commit.tree),
    file: ({ path }: GitHub.CommitFileArgs) => fileNode(state, commit, path),
    parents: (page: PageArguments) => connection(commit.parents, page, toCommit),
    history: async ({ path, since, until, author, ...page }: GitHub.CommitHistoryArgs) => {
      if (since ?? until ?? author) throw new Error('The stand-in filters history by path only.');
      return connection(await history(state.git, commit.sha, path ?? undefined), page, toCommit);
    },
  };
}
