import { statusOf } from './client.js';
import { COMMENT_MARKER, lookAt, type LivePull, type Look } from './pull.js';
import type { Remote } from './remote.js';

/** GitHub's limit is in characters, of which a text never has more than bytes. */
export const MOST_COMMENT_BYTES = 65_536 - `${COMMENT_MARKER}\n`.length;

export interface CommentUpdate {
  readonly pull: number;
  readonly markdown: string;
  /** Whether the text is still worth saying of the pull request as it is just before the write. */
  readonly isCurrent: (live: LivePull) => boolean;
  /** If false, only an existing comment is changed. */
  readonly mayCreate: boolean;
  /** Lets other writes share the request. */
  readonly look?: Look;
}

/** Makes this the text of our one comment. Returns false if the pull request has moved on, and was left alone. */
export function syncComment(remote: Remote, update: CommentUpdate): Promise<boolean> {
  const { client, repo } = remote;
  const body = `${COMMENT_MARKER}\n${update.markdown}`;
  const look = update.look ?? lookAt(remote, update.pull);
  return remote.insist(async (request, isRepeat) => {
    const live = await look(isRepeat);
    if (!live.isOpen || !update.isCurrent(live)) return false;
    let isWritten = false;
    for (const { id } of live.comments) {
      const target = { ...repo, comment_id: id, request };
      try {
        await (isWritten
          ? client.issues.deleteComment(target)
          : client.issues.updateComment({ ...target, body }));
        isWritten = true;
      } catch (error) {
        // Someone has just deleted it.
        if (statusOf(error) !== 404) throw error;
      }
    }
    if (!isWritten && update.mayCreate) {
      await client.issues.createComment({ ...repo, issue_number: update.pull, body, request });
    }
    return true;
  });
}
