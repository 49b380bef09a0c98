import { statusOf } from '../client.js';
import type { Remote } from '../remote.js';

/** A comment that someone has just made on a pull request. */
export interface Remark {
  readonly id: number;
  readonly pull: number;
  readonly author: string;
  readonly body: string;
  readonly createdAt: string;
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

export function reply(remote: Remote, { id, pull, createdAt }: Remark, markdown: string): Promise<void> {
  const { client, repo } = remote;
  const marker = `<!-- planvet:reply ${id} -->`;
  const issue = { ...repo, issue_number: pull };
  return remote.insist(async (request, isRepeat) => {
    const since = isRepeat
      ? await client.paginate(client.issues.listComments, { ...issue, since: createdAt, per_page: 100 })
      : [];
    if (since.some(({ body }) => body?.startsWith(marker))) return;
    await client.issues.createComment({ ...issue, body: `${marker}\n${markdown}`, request });
  });
}
