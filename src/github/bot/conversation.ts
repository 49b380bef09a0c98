import { statusOf } from '../client.js';
import { syncComment } from '../comment.js';
import type { Remote } from '../remote.js';

/** A comment that someone has just made on a pull request. */
export interface Remark {
  readonly id: number;
  readonly pull: number;
  readonly author: string;
  readonly body: string;
}

/** The event's `author_association` cannot tell: it shows an organisation's private members as contributors. */
export async function hasWriteAccess({ client, repo }: Remote, username: string): Promise<boolean> {
  try {
    const { data } = await client.repos.getCollaboratorPermissionLevel({ ...repo, username });
    return data.permission === 'admin' || data.permission === 'write';
  } catch (error) {
    if (statusOf(error) === 404) return false;
    throw error;
  }
}

export const react = (
  { client, repo }: Remote,
  { id }: Remark,
  content: 'eyes' | 'confused',
): Promise<unknown> => client.reactions.createForIssueComment({ ...repo, comment_id: id, content });

/** A re-run of the job edits the answer that it gave before. */
export const reply = (remote: Remote, { id, pull }: Remark, markdown: string): Promise<unknown> =>
  syncComment(remote, {
    pull,
    markdown,
    marker: `<!-- planvet:reply ${id} -->`,
    isCurrent: () => true,
    mayCreate: true,
  });
