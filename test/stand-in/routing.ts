import type { ServerResponse } from 'node:http';
import { found, NOT_ACCESSIBLE, Refusal, type Reply, type Route } from './api.js';
import { checkRoutes } from './checks.js';
import { commentRoutes } from './comments.js';
import type { Outcome } from './faults.js';
import { gitReadRoutes } from './git-reads.js';
import { gitWriteRoutes } from './git-writes.js';
import { answerQuery } from './graphql.js';
import { pullRoutes } from './pulls.js';
import { reviewRoutes } from './reviews.js';
import type { State } from './state.js';

/** Any other address answers 404. */
const ROUTES: Route[] = [
  checkRoutes,
  gitReadRoutes,
  gitWriteRoutes,
  pullRoutes,
  reviewRoutes,
  commentRoutes,
].flat();

export interface Incoming {
  method: string;
  url: URL;
  /** Still percent-encoded. `undefined` if the URL lies outside the API. */
  path: string | undefined;
  authorization: string;
  body: unknown;
}

/** Enterprise Server has REST below `/api/v3`, and GraphQL beside it. */
export function apiPath({ pathname }: URL, enterprise: boolean): string | undefined {
  if (!enterprise) return pathname;
  return pathname === '/api/graphql' ? '/graphql' : /^\/api\/v3(\/(?!graphql$).*)/.exec(pathname)?.[1];
}

export async function serve(state: State, request: Incoming): Promise<Reply> {
  try {
    return await dispatch(state, request);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { status, message, errors } = error;
    // Octokit appends the address to its error's message.
    const help = 'https://docs.github.com/rest';
    return { status, body: { message, errors, documentation_url: help, status: String(status) } };
  }
}

export function send(response: ServerResponse, outcome: Outcome): void {
  const json = { 'content-type': 'application/json; charset=utf-8' };
  if (outcome === 'drop') {
    response.destroy();
  } else if (outcome === 'cut') {
    response.writeHead(200, json).write('{"', () => response.destroy());
  } else if (outcome !== 'hang') {
    response.writeHead(outcome.status, { ...json, 'x-ratelimit-remaining': '999', ...outcome.headers });
    response.end(JSON.stringify(outcome.body));
  }
}

async function dispatch(
  state: State,
  { method, url, path = '', authorization, body }: Incoming,
): Promise<Reply> {
  const { token, permissions } = state.settings;
  if (/^(?:token|bearer) (.+)$/i.exec(authorization)?.[1] !== token)
    throw new Refusal(401, 'Bad credentials');
  if (method === 'POST' && path === '/graphql') return answerQuery(state, body);
  if (path === '/user') throw new Refusal(403, NOT_ACCESSIBLE);

  const prefix = `/repos/${state.fullName}`;
  const below = found(path.startsWith(prefix) ? path.slice(prefix.length) : undefined);
  const { pattern, scope, handle } = found(
    ROUTES.find((route) => route.method === method && route.pattern.test(below)),
  );
  const access = scope === 'metadata' ? 'read' : permissions[scope];
  if (access !== 'write' && !(access === 'read' && method === 'GET')) throw new Refusal(403, NOT_ACCESSIBLE);

  const params = pattern.exec(below)?.groups;
  return handle({ state, url, body, param: (name) => decodeURIComponent(params?.[name] ?? '') });
}
