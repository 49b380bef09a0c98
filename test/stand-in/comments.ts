import { created, found, NO_CONTENT, ok, Refusal, route, validate, validateLength } from './api.js';
import type { Call, Part, Route, Schemas } from './api.js';
import { pullOf } from './pulls.js';
import { userJson, type Comment, type State } from './state.js';

const REACTIONS = ['+1', '-1', 'laugh', 'confused', 'heart', 'hooray', 'rocket', 'eyes'];
const PERMISSION_OF_ROLE = {
  admin: 'admin',
  maintain: 'write',
  write: 'write',
  triage: 'read',
  read: 'read',
};

export const commentRoutes: Route[] = [
  route<'issues/create-comment'>('POST /issues/{number}/comments', 'pull-requests', (call) => {
    const { state } = call;
    if (pullOf(call).isLocked) throw new Refusal(403, 'Unable to create comment because issue is locked.');
    const comment = state.addComment(pullOf(call).number, state.settings.viewer, checked(call.body.body));
    return created(commentJson(state, comment));
  }),

  route<'issues/update-comment'>('PATCH /issues/comments/{id}', 'pull-requests', (call) => {
    const comment = commentOf(call);
    comment.body = checked(call.body.body);
    comment.updatedAt = new Date().toISOString();
    return ok(commentJson(call.state, comment));
  }),

  route<'issues/delete-comment'>('DELETE /issues/comments/{id}', 'pull-requests', (call) => {
    call.state.comments.splice(call.state.comments.indexOf(commentOf(call)), 1);
    return NO_CONTENT;
  }),

  route<'reactions/create-for-issue-comment'>(
    'POST /issues/comments/{id}/reactions',
    'pull-requests',
    (call) => {
      const { reactions } = commentOf(call);
      const { content } = call.body;
      validate(REACTIONS.includes(content), `${content} is not a reaction`);
      const author = call.state.settings.viewer;
      const old = reactions.find((reaction) => reaction.author === author && reaction.content === content);
      const id = old?.id ?? call.state.nextId();
      if (!old) reactions.push({ id, author, content });
      return { status: old ? 200 : 201, body: { id, content, user: userJson(author) } };
    },
  ),

  route<'repos/get-collaborator-permission-level'>(
    'GET /collaborators/{login}/permission',
    'metadata',
    (call) => {
      const login = call.param('login');
      const role = call.state.settings.users[login] ?? 'read';
      return ok({ permission: PERMISSION_OF_ROLE[role], role_name: role, user: { login } });
    },
  ),
];

export function commentJson(state: State, comment: Comment): Part<Schemas['issue-comment']> {
  return {
    id: comment.id,
    body: comment.body,
    user: userJson(comment.author),
    created_at: comment.createdAt,
    updated_at: comment.updatedAt,
    html_url: commentUrl(state, comment),
  };
}

export function commentUrl(state: State, { pull, id }: Comment): string {
  return `${state.htmlUrl}/pull/${pull}#issuecomment-${id}`;
}

function commentOf({ state, param }: Call): Comment {
  return found(state.comments.find(({ id }) => id === Number(param('id'))));
}

function checked(body: unknown): string {
  validate(typeof body === 'string' && body.trim(), 'Body cannot be blank');
  validateLength(body);
  return body;
}
