import type * as GitHub from '@octokit/graphql-schema';
import { commentUrl } from './comments.js';
import { refNode } from './graphql-git.js';
import { connection, type Node, type PageArguments } from './graphql-nodes.js';
import { filesOf } from './pulls.js';
import { reviewsOf } from './reviews.js';
import type { Pull, Review, ReviewComment, State } from './state.js';

export function repositoryIdentity(state: State, owner: string = state.owner): Node<GitHub.Repository> {
  return {
    name: state.repo,
    nameWithOwner: `${owner}/${state.repo}`,
    owner: { __typename: 'Organization', login: owner },
    url: `${state.serverUrl}/${owner}/${state.repo}`,
  };
}

export function pullRequestNode(state: State, pull: Pull): Node<GitHub.PullRequest> {
  const reviews = reviewsOf(state, pull);
  const threads = reviews.flatMap((review) => review.comments.map((comment) => ({ review, comment })));
  const comments = state.comments.filter((comment) => comment.pull === pull.number);
  return {
    ...authored(state, pull.number, pull.author, pull.body),
    number: pull.number,
    title: pull.title,
    url: `${state.htmlUrl}/pull/${pull.number}`,
    state: pull.mergedAt ? 'MERGED' : pull.state.toUpperCase(),
    isDraft: false,
    isCrossRepository: pull.fork !== undefined,
    baseRefName: pull.base,
    baseRefOid: pull.baseSha,
    baseRef: () => refNode(state, `refs/heads/${pull.base}`),
    headRefName: pull.head,
    headRefOid: () => state.headOf(pull),
    headRepository: repositoryIdentity(state, pull.fork),
    changedFiles: async () => (await filesOf(state, pull, await state.headOf(pull))).length,
    comments: (page: PageArguments) =>
      connection(comments, page, (comment): Node<GitHub.IssueComment> => ({
        ...authored(state, comment.id, comment.author, comment.body),
        url: commentUrl(state, comment),
        createdAt: comment.createdAt,
        updatedAt: comment.updatedAt,
        isMinimized: false,
      })),
    reviews: (page: PageArguments) =>
      connection(reviews, page, (review): Node<GitHub.PullRequestReview> => ({
        ...authored(state, review.id, review.author, review.body),
        state: review.state,
        commit: { oid: review.commit },
        comments: (inner: PageArguments) =>
          connection(review.comments, inner, (comment) => reviewCommentNode(state, review, comment)),
      })),
    reviewThreads: (page: PageArguments) =>
      connection(threads, page, ({ review, comment }): Node<GitHub.PullRequestReviewThread> => ({
        ...position(comment),
        id: `thread_${comment.id}`,
        isResolved: false,
        comments: (inner: PageArguments) =>
          connection([comment], inner, () => reviewCommentNode(state, review, comment)),
      })),
  };
}

function reviewCommentNode(
  state: State,
  review: Review,
  comment: ReviewComment,
): Node<GitHub.PullRequestReviewComment> {
  return { ...authored(state, comment.id, review.author, comment.body), ...position(comment) };
}

function position({
  path,
  line,
  startLine,
}: ReviewComment): Omit<Node<GitHub.PullRequestReviewThread>, '__typename'> {
  return { path, line, startLine, originalLine: line, originalStartLine: startLine };
}

/** Unlike the viewer, an author that is a bot has no `[bot]` in its login. */
function authored(
  state: State,
  id: number,
  login: string,
  body: string,
): Omit<Node<GitHub.IssueComment>, '__typename'> {
  const name = login.replace(/\[bot\]$/, '');
  return {
    id: `node_${id}`,
    databaseId: id,
    fullDatabaseId: String(id),
    body,
    author: { __typename: name === login ? 'User' : 'Bot', login: name },
    viewerDidAuthor: login === state.settings.viewer,
  };
}
