import { createHash } from 'node:crypto';
import type { Part, Schemas } from './api.js';
import { commentJson } from './comments.js';
import { pullJson } from './pulls.js';
import { repositoryJson, userJson, type Comment, type Pull, type State } from './state.js';

/** What the runner tells a job about the event that started it. */
export interface WorkflowEvent {
  name: string;
  payload: object;
  /** `GITHUB_REF` and `GITHUB_SHA`. */
  ref: string;
  sha: string;
}

/** Builds events from the repository as it is at the moment of the call. */
export class Events {
  constructor(
    private readonly state: State,
    private readonly resolve: (rev: string) => string,
  ) {}

  pullRequest(pull: Pull, action = 'opened'): WorkflowEvent {
    const headSha = this.resolve(`refs/pull/${pull.number}/head`);
    const payload = { action, number: pull.number, pull_request: pullJson(this.state, { ...pull, headSha }) };
    // `GITHUB_SHA` is a test merge commit. The stand-in does not hold it, so relying on it fails.
    const mergeSha = createHash('sha1').update(`merge ${headSha}`).digest('hex');
    return this.event('pull_request', payload, `refs/pull/${pull.number}/merge`, mergeSha, pull.author);
  }

  pullRequestTarget(pull: Pull, action = 'opened'): WorkflowEvent {
    return { ...this.onBranch('pull_request_target', {}), payload: this.pullRequest(pull, action).payload };
  }

  /** `base` is the branch that the queue merges into, and `head` any revision. */
  mergeGroup(base: string, head: string): WorkflowEvent {
    const baseSha = this.resolve(base);
    const headSha = this.resolve(head);
    const ref = `refs/heads/gh-readonly-queue/${base}/pr-1-${baseSha}`;
    const group: Part<Schemas['merge-group']> = {
      base_ref: `refs/heads/${base}`,
      base_sha: baseSha,
      head_ref: ref,
      head_sha: headSha,
    };
    return this.event('merge_group', { action: 'checks_requested', merge_group: group }, ref, headSha);
  }

  workflowDispatch(
    branch = this.state.settings.defaultBranch,
    inputs: Record<string, string> = {},
  ): WorkflowEvent {
    return this.onBranch('workflow_dispatch', { ref: `refs/heads/${branch}`, inputs }, branch);
  }

  /** Its payload is bare, so that nothing relies on `repository`, which it has not always had. */
  schedule(): WorkflowEvent {
    return { ...this.onBranch('schedule', {}), payload: { schedule: '0 6 * * 1' } };
  }

  push(branch = this.state.settings.defaultBranch, before = '0'.repeat(40)): WorkflowEvent {
    const payload: Part<Schemas['webhook-push']> = {
      ref: `refs/heads/${branch}`,
      before,
      after: this.resolve(branch),
      deleted: false,
    };
    return this.onBranch('push', payload, branch);
  }

  /** With `onPull: false` the comment is on a plain issue. */
  issueComment(comment: Comment, { action = 'created', onPull = true } = {}): WorkflowEvent {
    const issue: Part<Schemas['issue']> = {
      number: comment.pull,
      state: this.state.pulls[comment.pull - 1]?.state ?? 'open',
      pull_request: onPull ? { html_url: `${this.state.htmlUrl}/pull/${comment.pull}` } : undefined,
    };
    const payload = {
      action,
      issue,
      comment: commentJson(this.state, comment),
      sender: userJson(comment.author),
    };
    return this.onBranch('issue_comment', payload);
  }

  private onBranch(name: string, payload: object, branch = this.state.settings.defaultBranch): WorkflowEvent {
    return this.event(name, payload, `refs/heads/${branch}`, this.resolve(`refs/heads/${branch}`));
  }

  private event(
    name: string,
    fields: object,
    ref: string,
    sha: string,
    sender = 'maintainer',
  ): WorkflowEvent {
    return {
      name,
      ref,
      sha,
      payload: { repository: repositoryJson(this.state), sender: userJson(sender), ...fields },
    };
  }
}
