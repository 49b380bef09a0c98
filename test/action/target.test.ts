import { expect, test } from '@jest/globals';
import { taskOf } from '../../src/action/target.js';

const sha = 'a'.repeat(40);
const task = (eventName, payload, pullRequest?) =>
  taskOf({ eventName, payload, sha, ref: 'refs/heads/a/b' }, pullRequest);

test.each(['workflow_dispatch', 'schedule', 'push'])(
  '%s asks for the ref, or else the named pull request',
  (event) => {
    expect(task(event, {})).toEqual({ kind: 'commit', commit: sha, branch: 'a/b' });
    expect(task(event, {}, 7)).toEqual({ kind: 'pull', number: 7 });
  },
);

test('a push that deletes its branch asks for nothing', () => {
  expect(task('push', { deleted: true }).kind).toBe('nothing');
});

test('only a new comment on a pull request gives a command', () => {
  const comment = { id: 1, body: '/planvet review', user: { login: 'maintainer', type: 'User' } };
  const payload = { action: 'created', issue: { number: 1, pull_request: {} }, comment };
  const kinds = [{}, { action: 'edited' }, { issue: { number: 1 } }].map(
    (change) => task('issue_comment', { ...payload, ...change }).kind,
  );
  expect(kinds).toEqual(['comment', 'nothing', 'nothing']);
});
