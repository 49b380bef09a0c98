import { ok, type Reply } from './api.js';
import type { GraphqlAnswer } from './graphql.js';

export interface LoggedRequest {
  method: string;
  /** Decoded, without the query and the Enterprise prefix: `/repos/acme/demo/pulls/1` or `/graphql`. */
  path: string;
  query: Record<string, string>;
  body: unknown;
}

/** A string is looked for, and a pattern is tested, in `METHOD /path`. */
export type Matcher = string | RegExp | ((request: LoggedRequest) => boolean);

export type Fault =
  /** `applied` lets the request take effect before it fails. */
  | { kind: 'server-error'; status?: number; applied?: boolean }
  /** The connection is closed, closed half way through the body, or left without an answer. */
  | { kind: 'drop' | 'cut' | 'hang'; applied?: boolean }
  /** `seconds` is how long the limit lasts. */
  | { kind: 'primary-limit'; seconds?: number }
  /** GitHub has given both types. */
  | { kind: 'graphql-limit'; seconds?: number; type?: 'RATE_LIMIT' | 'RATE_LIMITED' }
  /** Only GraphQL refuses with 200. */
  | { kind: 'secondary-limit'; seconds?: number; status?: 200 | 403 | 429; message?: string }
  /** Status 200 without a body. */
  | { kind: 'empty' }
  /** The last field of `repository` is null, and an error says so. */
  | { kind: 'graphql-partial'; message?: string };

/** A reply, or a way for the connection to fail. */
export type Outcome = Reply | 'drop' | 'cut' | 'hang';

/** Things that happen to the next few requests that match. */
export class Triggers<Effect> {
  private readonly armed: { matcher: Matcher; effect: Effect; times: number }[] = [];

  add(matcher: Matcher, effect: Effect, times: number): void {
    this.armed.push({ matcher, effect, times });
  }

  take(request: LoggedRequest): Effect | undefined {
    const trigger = this.armed.find(({ matcher, times }) => times > 0 && matches(matcher, request));
    if (trigger) trigger.times--;
    return trigger?.effect;
  }
}

export function matches(matcher: Matcher, request: LoggedRequest): boolean {
  if (typeof matcher === 'function') return matcher(request);
  const line = `${request.method} ${request.path}`;
  return typeof matcher === 'string' ? line.includes(matcher) : matcher.test(line);
}

export async function suffer(fault: Fault, serve: () => Promise<Reply>): Promise<Outcome> {
  if ('applied' in fault && fault.applied) await serve();
  const message = 'API rate limit exceeded for installation.';
  switch (fault.kind) {
    case 'server-error':
      return { status: fault.status ?? 502, body: { message: 'Server Error' } };
    case 'primary-limit':
      return { status: 403, headers: exhausted(fault.seconds), body: { message } };
    case 'graphql-limit':
      return {
        status: 200,
        headers: exhausted(fault.seconds),
        body: { errors: [{ type: fault.type ?? 'RATE_LIMIT', message }] },
      };
    case 'secondary-limit': {
      const error = { message: fault.message ?? 'You have exceeded a secondary rate limit.' };
      return {
        status: fault.status ?? 403,
        headers: { 'retry-after': String(fault.seconds ?? 1) },
        body: fault.status === 200 ? { errors: [error] } : error,
      };
    }
    case 'empty':
      return { status: 200 };
    case 'graphql-partial':
      return ok(withoutLastField((await serve()).body as GraphqlAnswer, fault.message));
    default:
      return fault.kind;
  }
}

function exhausted(seconds = 0): Record<string, string> {
  return {
    'x-ratelimit-remaining': '0',
    'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + seconds),
  };
}

function withoutLastField(
  { data }: GraphqlAnswer,
  message = 'Resource limits for this query exceeded.',
): GraphqlAnswer {
  const repository = data?.repository ?? {};
  const field = Object.keys(repository).at(-1) ?? '';
  return {
    data: { ...data, repository: { ...repository, [field]: null } },
    errors: [{ type: 'RESOURCE_LIMITS_EXCEEDED', path: ['repository', field], message }],
  };
}
