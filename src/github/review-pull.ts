import { CannotRun } from '../core/errors.js';
import type { Source } from '../core/source.js';
import { isForbidden, isServerError } from './client.js';
import { compare } from './compare.js';
import { openPull, type LivePull } from './pull.js';
import { reviewComparison, type Reviewed, type Reviewer } from './review-commits.js';

export interface PullTarget {
  readonly number: number;
  /** What the pull request's own event said. Its job judges that commit, whatever has been pushed since. */
  readonly event?: { readonly head: string; readonly baseBranch: string } | undefined;
}

export interface ReviewedPull extends Reviewed {
  readonly pull: {
    readonly number: number;
    /** As it was when the review began. Undefined if the token may not read pull requests. */
    readonly live: LivePull | undefined;
  };
}

/** Reviews a pull request: at its event's commit, or else at its newest. */
export async function reviewPull(reviewer: Reviewer, target: PullTarget): Promise<ReviewedPull> {
  const { number, event } = target;
  const { remote } = reviewer.store;
  const [{ live, head, baseTip, config }, guess] = await Promise.all([
    startOf(reviewer, target),
    // Comparing by the branch's name saves a round trip. It counts only if the name meant the tip.
    event &&
      compare(remote, event.baseBranch, event.head).catch((error: unknown) => {
        if (isServerError(error)) throw error;
        return undefined;
      }),
  ]);
  const comparison = guess?.baseTip === baseTip ? guess : await compare(remote, baseTip, head);
  return { ...(await reviewComparison(reviewer, comparison, config)), pull: { number, live } };
}

async function startOf(
  { store, configPath }: Reviewer,
  { number, event }: PullTarget,
): Promise<{ live?: LivePull; head: string; baseTip: string; config: Source | undefined }> {
  try {
    const opened = await openPull(store, number, configPath);
    if (!event && !opened.live.isOpen) throw new CannotRun(`Pull request ${number} is not open.`);
    return { ...opened, head: event?.head ?? opened.live.head };
  } catch (error) {
    if (!isForbidden(error)) throw error;
    if (!event) throw new CannotRun(store.remote.explain(error, 'contents: read, pull-requests: read'));
    // The verdict needs no more than `contents: read`.
    const { sha, file } = await store.fileAt(`refs/heads/${event.baseBranch}`, configPath);
    return { head: event.head, baseTip: sha, config: file };
  }
}
