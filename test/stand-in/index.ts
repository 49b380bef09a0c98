import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Repository } from '../support/repository.js';
import type { Reply } from './api.js';
import { Events } from './events.js';
import {
  matches,
  suffer,
  Triggers,
  type Fault,
  type LoggedRequest,
  type Matcher,
  type Outcome,
} from './faults.js';
import { Git, isSha } from './git.js';
import { loadSchema } from './graphql.js';
import { apiPath, send, serve } from './routing.js';
import { BOT, State, type CheckRun, type Pull, type Settings } from './state.js';

export type { WorkflowEvent } from './events.js';
export type { Fault, LoggedRequest, Matcher } from './faults.js';
export { BOT } from './state.js';
export type { Annotation, CheckRun, Comment, Pull, Review, Settings } from './state.js';

export interface StandInOptions extends Partial<Settings> {
  /** Serves only `/api/v3` and `/api/graphql`, as Enterprise Server does. */
  enterprise?: boolean;
}

export interface PullOptions extends Partial<Pick<Pull, 'title' | 'body' | 'author' | 'fork'>> {
  /** A branch, whose later commits count, or a full commit id. */
  head: string;
  base?: string;
}

type Hook = (request: LoggedRequest) => unknown;

/** What a fork's or Dependabot's token may do. */
export const READ_ONLY: Settings['permissions'] = {
  contents: 'read',
  'pull-requests': 'read',
  checks: 'read',
};

/** GitHub for one repository, on a loopback port. Only the Git data API writes to the repository. */
export class StandIn extends State {
  readonly requests: LoggedRequest[] = [];
  readonly events = new Events(this, (rev) => this.resolve(rev));
  readonly serverUrl: string;
  readonly apiUrl: string;
  readonly graphqlUrl: string;
  private readonly faults = new Triggers<Fault>();
  private readonly hooks = new Triggers<Hook>();
  private readonly crashes: unknown[] = [];

  private constructor(
    readonly repository: Repository,
    private readonly server: Server,
    { enterprise = false, ...settings }: StandInOptions,
  ) {
    super(new Git(repository.dir), {
      token: 'ghs_standInToken',
      viewer: BOT,
      permissions: { contents: 'write', 'pull-requests': 'write', checks: 'write' },
      actionsMayCreatePulls: true,
      users: { maintainer: 'write' },
      defaultBranch: 'main',
      latencyMs: 0,
      treeLimit: 100_000,
      patchLimit: Infinity,
      diffLimit: Infinity,
      ...settings,
    });
    this.serverUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    this.apiUrl = this.serverUrl + (enterprise ? '/api/v3' : '');
    this.graphqlUrl = this.serverUrl + (enterprise ? '/api/graphql' : '/graphql');
    server.on('request', (request, response) => {
      this.answer(request, enterprise).then(
        (outcome) => send(response, outcome),
        (error: unknown) => {
          this.crashes.push(error);
          send(response, { status: 500, body: { message: `The stand-in failed: ${String(error)}` } });
        },
      );
    });
  }

  static async start(repository: Repository, options: StandInOptions = {}): Promise<StandIn> {
    // Built now, so that no timed request pays for it.
    loadSchema();
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    return new StandIn(repository, server, options);
  }

  /** Throws if the stand-in or a hook crashed, which a retry would otherwise hide. */
  async stop(): Promise<void> {
    const crashes = [...this.crashes];
    this.server.close().closeAllConnections();
    await this.git.close();
    if (crashes.length > 0) throw crashes[0];
  }

  openPull({ head, base = this.settings.defaultBranch, fork, ...rest }: PullOptions): Pull {
    const branchFor = (rev: string, role: string): string => {
      if (!isSha(rev)) return rev;
      const name = `${role}-${this.pulls.length + 1}`;
      this.git.aliases.set(`refs/heads/${name}`, rev);
      return name;
    };
    const pull = this.addPull({
      title: 'Change plans',
      body: '',
      author: fork ?? 'maintainer',
      base: branchFor(base, 'base'),
      head: branchFor(head, 'head'),
      baseSha: this.resolve(base),
      headSha: this.resolve(head),
      fork,
      ...rest,
    });
    // A fork's branch is not one of this repository's.
    if (fork !== undefined) this.git.aliases.set(`refs/heads/${pull.head}`, undefined);
    return pull;
  }

  /** Adds a workflow job's own check run. */
  addJobCheck(name: string, rev: string, conclusion: CheckRun['conclusion']): CheckRun {
    const status = conclusion === null ? 'in_progress' : 'completed';
    const headSha = this.resolve(rev);
    const run: CheckRun = {
      id: this.nextId(),
      name,
      headSha,
      status,
      conclusion,
      annotations: [],
      isJob: true,
    };
    this.checkRuns.push(run);
    return run;
  }

  /** The next `times` requests that match suffer the fault. */
  fail(matcher: Matcher, fault: Fault, times = 1): void {
    this.faults.add(matcher, fault, times);
  }

  /** Runs and awaits `hook` before each of the next `times` requests that match is served. */
  before(matcher: Matcher, hook: Hook, times = 1): void {
    this.hooks.add(matcher, hook, times);
  }

  requestsTo(matcher: Matcher): LoggedRequest[] {
    return this.requests.filter((request) => matches(matcher, request));
  }

  private resolve(rev: string): string {
    return this.repository.git('rev-parse', '--verify', `${this.git.target(rev) ?? rev}^{commit}`);
  }

  private async answer(request: IncomingMessage, enterprise: boolean): Promise<Outcome> {
    const { method = 'GET', headers } = request;
    const url = new URL(request.url ?? '', this.serverUrl);
    const path = apiPath(url, enterprise);
    const body: unknown = JSON.parse((await text(request)) || '{}');
    const query = Object.fromEntries(url.searchParams);
    const logged = { method, path: decodeURIComponent(path ?? url.pathname), query, body };
    this.requests.push(logged);
    // The latency includes the stand-in's own work, as GitHub's includes GitHub's.
    const latency = this.settings.latencyMs > 0 && sleep(this.settings.latencyMs);

    const fault = this.faults.take(logged);
    await this.hooks.take(logged)?.(logged);
    const reply = (): Promise<Reply> =>
      serve(this, { method, url, path, body, authorization: headers.authorization ?? '' });
    const outcome = await (fault ? suffer(fault, reply) : reply());
    await latency;
    return outcome;
  }
}
