import { CannotRun } from '../core/errors.js';
import { code } from '../core/phrases.js';
import type { Source } from '../core/source.js';
import { fileField, type FileAnswer } from './blobs.js';
import type { Remote } from './remote.js';
import type { ObjectStore } from './tree.js';

/** The first line of our comment. */
export const COMMENT_MARKER = '<!-- planvet:review -->';

export interface OwnComment {
  readonly id: number;
  readonly body: string;
}

/** A pull request as it is now, which may not be as its event said. */
export interface LivePull {
  readonly isOpen: boolean;
  readonly isFork: boolean;
  readonly head: string;
  readonly headBranch: string;
  readonly baseBranch: string;
  /** Our review comments, oldest first. There is more than one only after overlapping runs. */
  readonly comments: readonly OwnComment[];
}

interface PullAnswer {
  state: string;
  isCrossRepository: boolean;
  headRefOid: string;
  headRefName: string;
  baseRefName: string;
  baseRef?: { target: FileAnswer & { oid: string } } | null;
  comments: {
    nodes: { fullDatabaseId: string; body: string; author: { __typename: string; login: string } | null }[];
    pageInfo: { hasPreviousPage: boolean; startCursor: string };
  };
}

/** The pull request, with the tip of its base branch and the config there. */
export async function openPull(
  { remote, blobs }: ObjectStore,
  number: number,
  configPath: string,
): Promise<{ live: LivePull; baseTip: string; config: Source | undefined }> {
  const { live, answer } = await ask(remote, number, { configPath });
  const tip = answer.baseRef?.target;
  if (!tip) throw new CannotRun(`The base branch ${code(live.baseBranch)} no longer exists.`);
  return { live, baseTip: tip.oid, config: await blobs.fromAnswer(configPath, tip) };
}

/** With `known`, the comments of an earlier look, only the newest page of comments is read. */
export async function lookAtPull(
  remote: Remote,
  number: number,
  known?: readonly OwnComment[],
): Promise<LivePull> {
  return (await ask(remote, number, { known })).live;
}

async function ask(
  remote: Remote,
  number: number,
  options: { configPath?: string; known?: readonly OwnComment[] | undefined; before?: string },
): Promise<{ live: LivePull; answer: PullAnswer }> {
  const { configPath, known, before = null } = options;
  const { viewer, repository } = await remote.query<{ pullRequest: PullAnswer }>(
    `pullRequest(number: $number) {
      state isCrossRepository headRefOid headRefName baseRefName
      ${configPath ? `baseRef { target { ... on Commit { oid ${fileField('$configPath')} } } }` : ''}
      comments(last: 100, before: $before) {
        nodes { fullDatabaseId body author { __typename login } }
        pageInfo { hasPreviousPage startCursor }
      }
    }`,
    { number, before, ...(configPath && { configPath }) },
  );
  const answer = repository.pullRequest;
  const { nodes, pageInfo } = answer.comments;
  // Anyone can paste the marker. Unlike the viewer, an author that is a bot has no `[bot]` in its login.
  const own = nodes
    .filter(
      ({ author }) => author && author.login + (author.__typename === 'Bot' ? '[bot]' : '') === viewer.login,
    )
    .filter(({ body }) => body.startsWith(COMMENT_MARKER))
    .map(({ fullDatabaseId, body }) => ({ id: Number(fullDatabaseId), body }));
  const older = !pageInfo.hasPreviousPage
    ? []
    : (known?.filter(({ id }) => id < Number(nodes[0]?.fullDatabaseId)) ??
      (await ask(remote, number, { before: pageInfo.startCursor })).live.comments);
  const live = {
    isOpen: answer.state === 'OPEN',
    isFork: answer.isCrossRepository,
    head: answer.headRefOid,
    headBranch: answer.headRefName,
    baseBranch: answer.baseRefName,
    comments: [...older, ...own],
  };
  return { live, answer };
}
