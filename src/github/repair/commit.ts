import { createHash } from 'node:crypto';
import { CannotRun } from '../../core/errors.js';
import { code } from '../../core/phrases.js';
import type { RepairedFile } from '../../repair/files.js';
import type { ObjectStore } from '../tree.js';

export const REPAIR_TITLE = 'Repair the planning files';

/**
 * A stored format: `Planvet-Repair: PARENT TREE DIGEST`. Whoever amends, rebases or builds on our commit leaves
 * a tip whose parent or tree is not the one that it names.
 */
const TRAILER = 'Planvet-Repair:';

/** The newest commit of a branch. */
export interface Tip {
  readonly sha: string;
  readonly tree: string;
  /** Set if it is a repair commit, exactly as planvet made it. */
  readonly repair: { readonly parent: string; readonly digest: string } | undefined;
}

interface RefAnswer {
  target: { oid: string; message: string; tree: { oid: string }; parents: { nodes: { oid: string }[] } };
}

export async function tipOf({ batch }: ObjectStore, branch: string): Promise<Tip | undefined> {
  const ref = await batch.ask<RefAnswer | null>({
    share: 0.1,
    field: (variable) => `ref(qualifiedName: ${variable(`refs/heads/${branch}`)}) {
      target { ... on Commit { oid message tree { oid } parents(first: 2) { nodes { oid } } } }
    }`,
  });
  if (!ref) return undefined;
  const { oid, message, tree, parents } = ref.target;
  const parent = parents.nodes.map((node) => node.oid).join();
  const start = `${TRAILER} ${parent} ${tree.oid} `;
  const trailer = message.split('\n').find((line) => line.startsWith(start));
  return {
    sha: oid,
    tree: tree.oid,
    repair: trailer === undefined ? undefined : { parent, digest: trailer.slice(start.length) },
  };
}

/** Equal for two repairs that write the same files, whatever commit they start from. */
export const digestOf = (files: readonly RepairedFile[]): string =>
  createHash('sha256')
    .update(JSON.stringify(files.map(({ from, path, text }) => [from, path, text])))
    .digest('hex')
    .slice(0, 16);

/** Makes the commit, on no branch yet. It names no author or committer, so GitHub signs it. */
export async function createRepairCommit(
  store: ObjectStore,
  parent: Tip,
  files: readonly RepairedFile[],
): Promise<string> {
  const { remote } = store;
  const { client, repo } = remote;
  const listing = await store.treeAt(parent.sha).list();
  const written = new Set(files.map(({ path }) => path));
  const emptyBlob = files.some(({ text }) => text === '')
    ? (await client.git.createBlob({ ...repo, content: '' })).data.sha
    : undefined;

  const entries = files.flatMap(({ path, from, text }) => {
    const former = from === undefined ? undefined : listing.get(from);
    const mode = former?.isExecutable ? ('100755' as const) : ('100644' as const);
    const sha = text === undefined ? former?.id : emptyBlob;
    if (!text && !sha) throw new CannotRun(`The repair has no content for ${code(path)}.`);
    return [
      { path, mode, type: 'blob' as const, ...(text ? { content: text } : { sha }) },
      ...(from === undefined || written.has(from)
        ? []
        : [{ path: from, mode, type: 'blob' as const, sha: null }]),
    ];
  });
  const { data: tree } = await client.git.createTree({ ...repo, base_tree: parent.tree, tree: entries });
  // No text from a plan: "fixes #1" in a commit message would close an issue.
  const message = `${REPAIR_TITLE}\n\n${TRAILER} ${parent.sha} ${tree.sha} ${digestOf(files)}`;
  const { data: commit } = await remote.insist((request) =>
    client.git.createCommit({ ...repo, message, tree: tree.sha, parents: [parent.sha], request }),
  );
  return commit.sha;
}
