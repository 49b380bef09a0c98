import { messageOf } from '../../core/errors.js';
import type { RepairedFile } from '../../repair/files.js';
import { compare } from '../compare.js';
import type { Remote } from '../remote.js';
import type { ObjectStore } from '../tree.js';
import { repairBranchOf, type RepairTarget } from './branch.js';
import { createRepairCommit, digestOf, REPAIR_TITLE, tipOf, type Tip } from './commit.js';

/** A stored format: the first line of the description. It is taken out when planvet closes the pull request. */
const markerOf = (files: readonly RepairedFile[]): string => `<!-- planvet:repair ${digestOf(files)} -->`;
const CLOSING_TEXT = 'planvet closed this pull request, since nothing is left for it to repair.';

export interface RepairUpdate {
  readonly target: RepairTarget;
  /** The commit of the target that the files were worked out from. */
  readonly commit: string;
  readonly files: readonly RepairedFile[];
  readonly description: string;
  /** Whether a person asked for this run. If not, fixes that a person has turned down are not offered again. */
  readonly isRequested: boolean;
}

export type Synced =
  | { readonly kind: 'opened' | 'updated' | 'unchanged' | 'closed' | 'declined'; readonly pull: number }
  /** With `outdated`, a branch moved during the run. With `taken-over`, a person has committed to ours. */
  | { readonly kind: 'outdated' | 'taken-over'; readonly pull: number | undefined }
  /** With `forbidden`, the branch is ready, but Actions may not open pull requests. */
  | { readonly kind: 'nothing' | 'forbidden'; readonly pull?: undefined };

interface RepairPull {
  readonly number: number;
  readonly state: string;
  readonly body: string | null;
  readonly merged_at: string | null;
  readonly head: { readonly sha: string };
}

/** Makes the target's repair branch and pull request hold these files. It writes to no other branch. */
export async function syncRepair(store: ObjectStore, update: RepairUpdate): Promise<Synced> {
  const { remote } = store;
  const { target, commit, files } = update;
  const branch = repairBranchOf(target);
  const [base, tip, last] = await Promise.all([
    tipOf(store, target.branch),
    tipOf(store, branch),
    pullOf(remote, branch, target.branch),
  ]);
  const open = last?.state === 'open' ? last : undefined;
  const pull = open?.number;
  if (files.length === 0 && !open && !tip?.repair) return { kind: 'nothing' };
  if (base?.sha !== commit) return { kind: 'outdated', pull };
  if (tip && !(await isDisposable(remote, tip, commit, last))) return { kind: 'taken-over', pull };

  if (files.length === 0) {
    if (open) await editPull(remote, open, { state: 'closed', body: CLOSING_TEXT });
    if (tip) await moveBranch(store, branch, tip.sha, undefined);
    return open ? { kind: 'closed', pull: open.number } : { kind: 'nothing' };
  }

  const marker = markerOf(files);
  if (!update.isRequested && last && !open && !last.merged_at && last.body?.startsWith(marker)) {
    return { kind: 'declined', pull: last.number };
  }
  const isCurrent = tip?.repair?.parent === commit && tip.repair.digest === digestOf(files);
  if (!isCurrent) {
    const made = await createRepairCommit(store, base, files);
    if (!(await moveBranch(store, branch, tip?.sha, made))) return { kind: 'outdated', pull };
  }
  const body = `${marker}\n${update.description}`;
  if (!open) return openPull(remote, branch, target.branch, body);
  if (isCurrent && open.body?.trim() === body.trim()) return { kind: 'unchanged', pull: open.number };
  await editPull(remote, open, { body });
  return { kind: 'updated', pull: open.number };
}

/** The open pull request from one branch into another, or else the newest. */
async function pullOf({ client, repo }: Remote, head: string, base: string): Promise<RepairPull | undefined> {
  const { data } = await client.pulls.list({ ...repo, head: `${repo.owner}:${head}`, base, state: 'all' });
  return data.find(({ state }) => state === 'open') ?? data[0];
}

/** Whether nobody's work goes with the branch: it holds only our commit, or has been merged. */
async function isDisposable(
  remote: Remote,
  tip: Tip,
  commit: string,
  last: RepairPull | undefined,
): Promise<boolean> {
  if (tip.repair || (last?.merged_at && last.head.sha === tip.sha)) return true;
  return (await compare(remote, commit, tip.sha)).mergeBase === tip.sha;
}

/** Undefined stands for no branch. Returns false if the branch, looked at just before, is no longer at `from`. */
function moveBranch(
  store: ObjectStore,
  branch: string,
  from: string | undefined,
  to: string | undefined,
): Promise<boolean> {
  const { client, repo } = store.remote;
  return store.remote.insist(async (request) => {
    const at = (await tipOf(store, branch))?.sha;
    if (at !== from) return at === to;
    const ref = { ...repo, ref: `heads/${branch}`, request };
    if (to === undefined) await client.git.deleteRef(ref);
    else if (at === undefined) await client.git.createRef({ ...ref, ref: `refs/${ref.ref}`, sha: to });
    else await client.git.updateRef({ ...ref, sha: to, force: true });
    return true;
  });
}

const editPull = (
  { client, repo }: Remote,
  { number }: RepairPull,
  changes: { body: string; state?: 'closed' },
): Promise<unknown> => client.pulls.update({ ...repo, pull_number: number, ...changes });

async function openPull(remote: Remote, head: string, base: string, body: string): Promise<Synced> {
  const { client, repo } = remote;
  try {
    const { data } = await remote.insist((request) =>
      client.pulls.create({ ...repo, head, base, title: REPAIR_TITLE, body, request }),
    );
    return { kind: 'opened', pull: data.number };
  } catch (error) {
    if (messageOf(error).includes('not permitted to create or approve')) return { kind: 'forbidden' };
    // An attempt that seemed to fail has opened it, or another run has.
    const other = messageOf(error).includes('already exists') ? await pullOf(remote, head, base) : undefined;
    if (other?.state === 'open') return { kind: 'opened', pull: other.number };
    throw error;
  }
}
