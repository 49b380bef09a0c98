import { CannotRun } from '../core/errors.js';
import { code } from '../core/phrases.js';
import type { Source } from '../core/source.js';
import { fileField, type FileAnswer } from './blobs.js';
import type { Remote } from './remote.js';
import type { ObjectStore } from './tree.js';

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
  /** Our own comments, oldest first. */
  readonly comments: readonly OwnComment[];
  /** The texts with which we began threads on lines of the diff. Empty unless the look asked for them. */
  readonly inlineComments: readonly string[];
}

/** Whether what is said of a commit still concerns the pull request. */
export const isOpenAt = ({ isOpen, head }: LivePull, commit: string): boolean => isOpen && head === commit;

export interface LookOptions {
  /** The comments of an earlier look. With them, only the newest page of comments is read. */
  readonly known?: readonly OwnComment[] | undefined;
  readonly withInlineComments?: boolean;
}

interface Authored {
  body: string;
  author: { __typename: string; login: string } | null;
}

interface Page<Node> {
  nodes: Node[];
  pageInfo: { hasPreviousPage: boolean; startCursor: string };
}

type Threads = Page<{ comments: { nodes: Authored[] } }>;

const AUTHORED = 'body author { __typename login }';
const PAGE_INFO = 'pageInfo { hasPreviousPage startCursor }';
const THREADS = `reviewThreads(last: 100, before: $before) { nodes { comments(first: 1) { nodes { ${AUTHORED} } } } ${PAGE_INFO} }`;

interface PullAnswer {
  state: string;
  isCrossRepository: boolean;
  headRefOid: string;
  headRefName: string;
  baseRefName: string;
  baseRef?: { target: FileAnswer & { oid: string } } | null;
  comments: Page<Authored & { fullDatabaseId: string }>;
  reviewThreads?: Threads;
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

/** The pull request as it is just before a write. All first attempts share one look, and a repeat takes a new one. */
export type Look = (isRepeat: boolean) => Promise<LivePull>;

export function lookAt(remote: Remote, number: number, options: LookOptions = {}): Look {
  const look = async (): Promise<LivePull> => (await ask(remote, number, options)).live;
  let first: Promise<LivePull> | undefined;
  return (isRepeat) => (isRepeat ? look() : (first ??= look()));
}

async function ask(
  remote: Remote,
  number: number,
  options: LookOptions & { configPath?: string; before?: string },
): Promise<{ live: LivePull; answer: PullAnswer }> {
  const { configPath, known, withInlineComments, before = null } = options;
  const { viewer, repository } = await remote.query<{ pullRequest: PullAnswer }>(
    `pullRequest(number: $number) {
      state isCrossRepository headRefOid headRefName baseRefName
      ${configPath ? `baseRef { target { ... on Commit { oid ${fileField('$configPath')} } } }` : ''}
      comments(last: 100, before: $before) { nodes { fullDatabaseId ${AUTHORED} } ${PAGE_INFO} }
      ${withInlineComments ? THREADS : ''}
    }`,
    { number, before, ...(configPath && { configPath }) },
  );
  const answer = repository.pullRequest;
  const { nodes, pageInfo } = answer.comments;
  const own = writtenBy(viewer.login, nodes).map(({ fullDatabaseId, body }) => ({
    id: Number(fullDatabaseId),
    body,
  }));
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
    inlineComments: answer.reviewThreads
      ? await ownThreads(remote, number, viewer.login, answer.reviewThreads)
      : [],
  };
  return { live, answer };
}

async function ownThreads(remote: Remote, number: number, viewer: string, page: Threads): Promise<string[]> {
  const own = page.nodes.flatMap(({ comments }) => writtenBy(viewer, comments.nodes)).map(({ body }) => body);
  if (!page.pageInfo.hasPreviousPage) return own;
  const { repository } = await remote.query<{ pullRequest: { reviewThreads: Threads } }>(
    `pullRequest(number: $number) { ${THREADS} }`,
    { number, before: page.pageInfo.startCursor },
  );
  return [...(await ownThreads(remote, number, viewer, repository.pullRequest.reviewThreads)), ...own];
}

/** Anyone can paste a marker. Unlike the viewer, an author that is a bot has no `[bot]` in its login. */
const writtenBy = <Node extends Authored>(viewer: string, nodes: Node[]): Node[] =>
  nodes.filter(
    ({ author }) => author && author.login + (author.__typename === 'Bot' ? '[bot]' : '') === viewer,
  );
