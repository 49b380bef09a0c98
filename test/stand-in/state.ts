import type { BodyOf, Part, Schemas, Scope } from './api.js';
import type { Git } from './git.js';

export const BOT = 'github-actions[bot]';

export type Role = 'admin' | 'maintain' | 'write' | 'triage' | 'read';

/** Switches that a test may change at any time. */
export interface Settings {
  token: string;
  /** Whom the token acts as. */
  viewer: string;
  /** As a workflow's `permissions:`, a scope that is left out is not granted. */
  permissions: Partial<Record<Scope, 'read' | 'write'>>;
  /** "Allow GitHub Actions to create and approve pull requests". */
  actionsMayCreatePulls: boolean;
  /** Roles by login. Anyone else can read, as in a public repository. */
  users: Record<string, Role>;
  defaultBranch: string;
  latencyMs: number;
  /** A tree listing is truncated after this many entries. */
  treeLimit: number;
  /** A changed file has no `patch` if it would be longer than this. */
  patchLimit: number;
  /** With more changed files than this, a comparison's diff takes too long. */
  diffLimit: number;
}

export interface Pull {
  number: number;
  title: string;
  body: string;
  author: string;
  state: 'open' | 'closed';
  isLocked?: boolean;
  /** Set on a closed one that was merged. */
  mergedAt?: string;
  /** Branch names. */
  base: string;
  head: string;
  /** The base's tip when the pull request was opened: GitHub's `base.sha` lags too. */
  baseSha: string;
  /** The head as last seen, which outlives a deleted branch. */
  headSha: string;
  /** The owner of the fork that holds the head. */
  fork?: string;
}

export interface Comment {
  id: number;
  pull: number;
  author: string;
  body: string;
  createdAt: string;
  updatedAt: string;
  reactions: { id: number; author: string; content: Schemas['reaction']['content'] }[];
}

export interface ReviewComment {
  id: number;
  path: string;
  body: string;
  side: 'LEFT' | 'RIGHT';
  line: number;
  startLine?: number;
}

export interface Review {
  id: number;
  pull: number;
  author: string;
  body: string;
  commit: string;
  state: 'PENDING' | 'COMMENTED' | 'APPROVED' | 'CHANGES_REQUESTED';
  comments: ReviewComment[];
}

export type CheckOutput = NonNullable<BodyOf<'checks/update'>['output']>;
export type Annotation = NonNullable<CheckOutput['annotations']>[number];

export interface CheckRun {
  id: number;
  name: string;
  headSha: string;
  status: Schemas['check-run']['status'];
  conclusion: Schemas['check-run']['conclusion'];
  title?: string;
  summary?: string;
  text?: string;
  externalId?: string;
  annotations: Annotation[];
  /** A job's own run, whose result a workflow cannot change. */
  isJob: boolean;
}

/** All that the stand-in knows of its one repository. */
export abstract class State {
  readonly owner = 'acme';
  readonly repo = 'demo';
  readonly fullName = `${this.owner}/${this.repo}`;
  readonly pulls: Pull[] = [];
  readonly comments: Comment[] = [];
  readonly reviews: Review[] = [];
  readonly checkRuns: CheckRun[] = [];
  abstract readonly serverUrl: string;
  private lastId = 1000;

  protected constructor(
    readonly git: Git,
    readonly settings: Settings,
  ) {}

  get htmlUrl(): string {
    return `${this.serverUrl}/${this.fullName}`;
  }

  nextId(): number {
    return ++this.lastId;
  }

  addComment(pull: number, author: string, body: string): Comment {
    const now = new Date().toISOString();
    const comment = { id: this.nextId(), pull, author, body, createdAt: now, updatedAt: now, reactions: [] };
    this.comments.push(comment);
    return comment;
  }

  addPull(fields: Omit<Pull, 'number' | 'state'>): Pull {
    const pull: Pull = { number: this.pulls.length + 1, state: 'open', ...fields };
    this.pulls.push(pull);
    const branch = `refs/heads/${pull.head}`;
    this.git.aliases.set(`refs/pull/${pull.number}/head`, this.git.target(branch) ?? branch);
    return pull;
  }

  async headOf(pull: Pull): Promise<string> {
    // A closed pull request no longer follows its branch.
    if (pull.state === 'closed') return pull.headSha;
    pull.headSha = (await this.git.commit(`refs/pull/${pull.number}/head`))?.sha ?? pull.headSha;
    return pull.headSha;
  }
}

export function userJson(login: string): Part<Schemas['simple-user']> {
  return { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' };
}

export function repositoryJson(
  state: State,
  fork?: string,
): Part<Schemas['repository'] & Schemas['full-repository']> {
  const owner = fork ?? state.owner;
  return {
    id: fork === undefined ? 1 : 2,
    name: state.repo,
    full_name: `${owner}/${state.repo}`,
    owner: { login: owner },
    fork: fork !== undefined,
    private: false,
    default_branch: state.settings.defaultBranch,
    html_url: `${state.serverUrl}/${owner}/${state.repo}`,
  };
}
