import { found, ok, paged, Refusal, route, validate, type Part, type Route, type Schemas } from './api.js';
import { changedFiles, mergeBase } from './diff.js';
import { isSha, type Commit } from './git.js';
import { readCommits, revList } from './history.js';
import { repositoryJson, userJson, type State } from './state.js';

const COMPARED_FILES = 300;
const COMPARED_COMMITS = 250;

export const gitReadRoutes: Route[] = [
  route<'repos/get'>('GET ', 'metadata', ({ state }) => ok(repositoryJson(state))),

  route<'repos/compare-commits'>('GET /compare/{basehead+}', 'contents', async ({ state, param, url }) => {
    const { git } = state;
    const [baseRev = '', headRev] = param('basehead').split('...');
    const base = found(await git.commit(baseRev));
    const head = found(await git.commit(found(headRev)));
    const [common, ahead, behind] = await Promise.all([
      mergeBase(git, base.sha, head.sha),
      revList(git, `${base.sha}..${head.sha}`),
      revList(git, `${head.sha}..${base.sha}`),
    ]);
    const ancestor = found(common, 404, `No common ancestor between ${baseRev} and ${headRev}.`);
    const oldestFirst = ahead.toReversed();
    const isPaged = url.searchParams.has('page') || url.searchParams.has('per_page');
    const page = isPaged
      ? paged(url, oldestFirst)
      : { status: 200, body: oldestFirst.slice(-COMPARED_COMMITS) };
    const isFirstPage = Number(url.searchParams.get('page') ?? 1) === 1;
    const files = isFirstPage ? await changedFiles(state, ancestor, head.sha) : undefined;
    if (files && files.length > state.settings.diffLimit) {
      throw new Refusal(422, 'Server Error: Sorry, this diff is taking too long to generate.', [
        { resource: 'Comparison', field: 'diff', code: 'not_available' },
      ]);
    }
    return {
      ...page,
      body: {
        base_commit: commitJson(state, base),
        merge_base_commit: commitJson(state, found(await git.commit(ancestor))),
        status: ahead.length
          ? behind.length
            ? 'diverged'
            : 'ahead'
          : behind.length
            ? 'behind'
            : 'identical',
        ahead_by: ahead.length,
        behind_by: behind.length,
        total_commits: ahead.length,
        commits: (await readCommits(git, page.body)).map((commit) => commitJson(state, commit)),
        files: files?.slice(0, COMPARED_FILES),
      },
    };
  }),

  route<'git/get-tree'>('GET /git/trees/{rev+}', 'contents', async ({ state, param, url }) => {
    const rev = param('rev');
    const tree = found(await state.git.object(rev, rev.includes(':') ? undefined : 'tree'));
    validate(tree.type === 'tree', 'Invalid object requested. SHA must identify a commit or a tree.');
    // Any value turns recursion on, "false" and "0" too.
    return ok(await treeJson(state, tree.sha, url.searchParams.has('recursive')));
  }),

  route<'git/get-blob'>('GET /git/blobs/{sha}', 'contents', async ({ state, param }) => {
    validate(
      isSha(param('sha')),
      'The sha parameter must be exactly 40 characters and contain only [0-9a-f].',
    );
    const object = await state.git.object(param('sha'));
    const { sha, content } = found(object?.type === 'blob' ? object : undefined);
    const lines = content.toString('base64').replace(/.{1,60}/g, '$&\n');
    return ok({ sha, size: content.length, encoding: 'base64', content: lines });
  }),
];

export async function treeJson(state: State, sha: string, recursive: boolean): Promise<Schemas['git-tree']> {
  const args = ['ls-tree', '--long', '-z', ...(recursive ? ['-r', '-t'] : []), sha];
  const listing = (await state.git.remember(args.join(' '), () => state.git.run(args))) ?? '';
  const entries = [...listing.matchAll(/(\d+) (\w+) (\w+) +(\S+)\t([^\0]+)\0/g)].map(
    ([, mode = '', type = '', id = '', size, path = '']) => ({
      path,
      mode,
      type,
      sha: id,
      size: type === 'blob' ? Number(size) : undefined,
    }),
  );
  const { treeLimit } = state.settings;
  return { sha, tree: entries.slice(0, treeLimit), truncated: entries.length > treeLimit };
}

export function refJson(ref: string, { type, sha }: { type: string; sha: string }): Part<Schemas['git-ref']> {
  return { ref, object: { type, sha } };
}

export function gitCommitJson(commit: Commit): Part<Schemas['git-commit']> {
  return { ...commit, tree: { sha: commit.tree }, parents: commit.parents.map((sha) => ({ sha })) };
}

/** Here a commit's author name is also the login of its account. */
function commitJson(
  state: State,
  { sha, author, committer, message, tree, parents }: Commit,
): Part<Schemas['commit']> {
  return {
    sha,
    html_url: `${state.htmlUrl}/commit/${sha}`,
    commit: { author, committer, message, tree: { sha: tree } },
    author: userJson(author.name),
    committer: userJson(committer.name),
    parents: parents.map((parent) => ({ sha: parent })),
  };
}
