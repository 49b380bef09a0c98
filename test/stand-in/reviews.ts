import { ok, Refusal, route, validate, validateLength } from './api.js';
import type { BodyOf, Part, Route, Schemas } from './api.js';
import { hunkHolds, type ChangedFile } from './diff.js';
import { history } from './history.js';
import { filesOf, pullOf } from './pulls.js';
import { userJson, type Pull, type Review, type ReviewComment, type State } from './state.js';

type Draft = NonNullable<BodyOf<'pulls/create-review'>['comments']>[number];

const STATE_OF_EVENT = {
  COMMENT: 'COMMENTED',
  APPROVE: 'APPROVED',
  REQUEST_CHANGES: 'CHANGES_REQUESTED',
} as const;

export const reviewRoutes: Route[] = [
  route<'pulls/create-review'>('POST /pulls/{number}/reviews', 'pull-requests', async (call) => {
    const { state } = call;
    const pull = pullOf(call);
    const head = await state.headOf(pull);
    const { event, body = '', comments = [], commit_id: commit = head } = call.body;
    const author = state.settings.viewer;
    validateLength(body);
    validate(body || event === undefined || event === 'APPROVE', `A body is required for ${event}.`);
    validate(
      (await history(state.git, head)).includes(commit),
      'The commitOID is not part of the pull request',
    );
    validate(
      !reviewsOf(state, pull).some((review) => review.state === 'PENDING'),
      'User can only have one pending review per pull request',
    );
    const files = await filesOf(state, pull, commit);
    const review: Review = {
      id: state.nextId(),
      pull: pull.number,
      author,
      body,
      commit,
      state: event ? STATE_OF_EVENT[event] : 'PENDING',
      comments: comments.map((draft) => place(draft, files, state.nextId())),
    };
    state.reviews.push(review);
    return ok(reviewJson(review));
  }),
];

export function reviewsOf(state: State, pull: Pull): Review[] {
  return state.reviews.filter((review) => review.pull === pull.number);
}

function place(draft: Draft, files: ChangedFile[], id: number): ReviewComment {
  const { path, body, line, start_line: startLine } = draft;
  const side = draft.side === 'LEFT' ? 'LEFT' : 'RIGHT';
  const refuse = (reason: string): Refusal => new Refusal(422, 'Unprocessable Entity', [reason]);
  validate(body, 'Body cannot be blank');
  validateLength(body);
  const file = files.find(({ filename }) => filename === path);
  if (!file) throw refuse('Path could not be resolved');
  const { patch = '' } = file;
  if (line === undefined || !hunkHolds(patch, side, line, line)) throw refuse('Line could not be resolved');
  if (startLine !== undefined) {
    if (startLine >= line) throw refuse('Pull request review thread start line must precede the end line.');
    if (!hunkHolds(patch, side, startLine, line)) {
      throw refuse('Pull request review thread start line must be part of the same hunk as the line.');
    }
  }
  return { id, path, body, side, line, startLine };
}

function reviewJson({ id, body, state, commit, author }: Review): Part<Schemas['pull-request-review']> {
  return { id, body, state, commit_id: commit, user: userJson(author) };
}
