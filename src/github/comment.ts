import { statusOf } from './client.js';
import { lookAt, type LivePull, type Look, type OwnComment } from './pull.js';
import type { Remote } from './remote.js';

const REVIEW_MARKER = '<!-- planvet:review -->';

/** GitHub's limit is in characters, of which a text never has more than bytes. */
export const MOST_COMMENT_BYTES = 65_536 - `${REVIEW_MARKER}\n`.length;

export interface CommentUpdate {
  readonly pull: number;
  readonly markdown: string;
  /** Whether the text is still worth saying of the pull request as it is just before the write. */
  readonly isCurrent: (live: LivePull) => boolean;
  /** If false, only an existing comment is changed. */
  readonly mayCreate: boolean;
  /** The first line, by which the comment is known. By default it is the review's. */
  readonly marker?: string;
  /** Lets other writes share the request. */
  readonly look?: Look;
}

/** There is more than one only after overlapping runs. */
export const markedComments = ({ comments }: LivePull, marker = REVIEW_MARKER): OwnComment[] =>
  comments.filter(({ body }) => body.startsWith(marker));

/** Makes this the text of our one comment. Returns false if the pull request has moved on, and was left alone. */
export function syncComment(remote: Remote, update: CommentUpdate): Promise<boolean> {
  const { client, repo } = remote;
  const { marker = REVIEW_MARKER, look = lookAt(remote, update.pull) } = update;
  const body = `${marker}\n${update.markdown}`;
  return remote.insist(async (request, isRepeat) => {
    const live = await look(isRepeat);
    if (!update.isCurrent(live)) return false;
    let isWritten = false;
    for (const comment of markedComments(live, marker)) {
      const target = { ...repo, comment_id: comment.id, request };
      try {
        if (isWritten) await client.issues.deleteComment(target);
        else if (comment.body.trimEnd() !== body.trimEnd())
          await client.issues.updateComment({ ...target, body });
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
