import type { context } from '@actions/github';
import { CannotRun } from '../core/errors.js';
import { code } from '../core/phrases.js';
import type { Remark } from '../github/bot/conversation.js';
import { objectId } from '../github/remote.js';
import type { PullTarget } from '../github/review-pull.js';

/** What an event asks to have reviewed. */
export type Target =
  | ({ readonly kind: 'pull' } & PullTarget)
  | { readonly kind: 'range'; readonly base: string; readonly head: string }
  /** A tag has no `branch`. */
  | { readonly kind: 'commit'; readonly commit: string; readonly branch: string | undefined };

export type Task =
  | Target
  | { readonly kind: 'comment'; readonly remark: Remark }
  | { readonly kind: 'nothing'; readonly reason: string };

interface Payload {
  action?: string;
  issue?: { number: number; pull_request?: object };
  comment?: { id: number; body: string; user: { login: string; type: string } };
  pull_request?: { number: number; head?: { sha: string }; base?: { ref: string } };
  merge_group?: { base_sha: string; head_sha: string };
  deleted?: boolean;
}

/** `pullRequest` is the input. */
export function taskOf(
  { eventName, payload, sha, ref }: typeof context,
  pullRequest: number | undefined,
): Task {
  const { pull_request: pull, merge_group: group, deleted } = payload as Payload;
  switch (eventName) {
    case 'pull_request':
    case 'pull_request_target':
      if (!pull?.head || !pull.base) throw new CannotRun('The event names no pull request.');
      // `GITHUB_SHA` is a test merge or the default branch here, and the payload's `base.sha` may be hours old.
      return {
        kind: 'pull',
        number: pull.number,
        event: { head: objectId(pull.head.sha), baseBranch: pull.base.ref },
      };
    case 'merge_group':
      if (!group) throw new CannotRun('The event names no merge group.');
      return { kind: 'range', base: objectId(group.base_sha), head: objectId(group.head_sha) };
    case 'workflow_dispatch':
    case 'schedule':
    case 'push':
      if (pullRequest) return { kind: 'pull', number: pullRequest };
      if (deleted) return nothing('The push deleted its branch, so there is nothing to review.');
      return { kind: 'commit', commit: objectId(sha), branch: /^refs\/heads\/(.+)/s.exec(ref)?.[1] };
    case 'issue_comment':
      return commentTask(payload as Payload);
    default:
      throw new CannotRun(
        `planvet does not run on the event ${code(eventName)}. Use \`pull_request\`, \`merge_group\`, \`workflow_dispatch\`, \`schedule\`, \`push\` or \`issue_comment\`.`,
      );
  }
}

function commentTask({ action, issue, comment }: Payload): Task {
  if (!issue || !comment) throw new CannotRun('The event names no comment.');
  if (action !== 'created') return nothing('Only a new comment can give a command.');
  if (!issue.pull_request) return nothing('Commands work only on pull requests.');
  const { id, body, user } = comment;
  if (user.type === 'Bot') return nothing('Bots cannot give commands.');
  return { kind: 'comment', remark: { id, pull: issue.number, author: user.login, body } };
}

const nothing = (reason: string): Task => ({ kind: 'nothing', reason });
