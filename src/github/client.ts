import { retry } from '@octokit/plugin-retry';
import { throttling, type ThrottlingOptions } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';

export type Client = Octokit;

export interface ClientOptions {
  token: string;
  /** Octokit's own default is api.github.com, which must never get an Enterprise token. */
  apiUrl: string;
  /** Told of each wait for a rate limit. */
  log: (message: string) => void;
  /** How many milliseconds one second of waiting before a retry lasts. */
  secondMs?: number;
  /** For one attempt, its body included. */
  timeoutMs?: number;
  /** Node's own ignores a runner's proxy. */
  fetch?: typeof fetch;
}

/** The `request` option of a write that its caller repeats, after looking at what has happened meanwhile. */
export interface SingleAttempt {
  retries: 0;
  /** Told how long a rate limit lasts, if it is short enough to wait out. */
  onRateLimit: (seconds: number) => void;
}

/** The parts of Octokit's errors that say what GitHub answered. */
interface HttpError extends Error {
  status: number;
  response?: { headers: Record<string, string | number | undefined>; data: unknown };
}

const LONGEST_RATE_LIMIT_WAIT_SECONDS = 120;
const RATE_LIMIT_RETRIES = 2;
const SECONDARY_LIMIT = /\bsecondary rate\b/i;

/**
 * The one API client. Rate limits are waited out within bounds. A request that fails with a 5xx, a network
 * error or a timeout is repeated only if repeating it is harmless; otherwise see `isServerError`.
 */
export function createClient(options: ClientOptions): Client {
  const { token, apiUrl, log, secondMs = 1000, timeoutMs = 30_000 } = options;
  const waitOutLimit: ThrottlingOptions['onRateLimit'] = (seconds, { request }, _client, retries) => {
    if (seconds > LONGEST_RATE_LIMIT_WAIT_SECONDS || retries >= RATE_LIMIT_RETRIES) return false;
    log(`GitHub's rate limit was reached. Trying again in ${seconds} s.`);
    const { onRateLimit } = request as Partial<SingleAttempt>;
    onRateLimit?.(seconds);
    return !onRateLimit;
  };
  const ignore = (): void => undefined;

  const client = new (Octokit.plugin(exposeRateLimits, throttling, retry))({
    auth: token,
    baseUrl: apiUrl.replace(/\/$/, ''),
    userAgent: 'planvet',
    // Octokit would print every failed request, expected ones too, with untrusted names in its URL.
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
    request: { fetch: fetchWithin(timeoutMs, options.fetch) },
    retry: {
      retryAfterBaseValue: secondMs,
      doNotRetry: Array.from({ length: 100 }, (_, offset) => 400 + offset),
    },
    throttle: {
      onRateLimit: waitOutLimit,
      onSecondaryRateLimit: waitOutLimit,
      retryAfterBaseValue: secondMs,
      write: UNSPACED,
      notifications: UNSPACED,
    },
  });
  client.hook.before('request', (request) => {
    // Always a copy: the plugins count attempts on this object, which all requests otherwise share.
    request.request = { ...request.request, ...(isSafeToRepeat(request) ? {} : { retries: 0 }) };
  });
  return client;
}

/** The HTTP status of a failed request. A network error or a timeout counts as 500. */
export function statusOf(error: unknown): number | undefined {
  return isHttpError(error) ? error.status : undefined;
}

export function isRateLimited(error: unknown): boolean {
  if (!isHttpError(error)) return false;
  const headers = error.response?.headers ?? {};
  const saysLimit =
    headers['x-ratelimit-remaining'] === '0' ||
    'retry-after' in headers ||
    SECONDARY_LIMIT.test(error.message);
  return error.status === 429 || (error.status === 403 && saysLimit);
}

/** Whether the token may not do this. Rate limits, which use 403 too, do not count. */
export function isForbidden(error: unknown): boolean {
  return statusOf(error) === 403 && !isRateLimited(error);
}

/** A write that fails so may have taken effect all the same, so the caller must look before it repeats it. */
export function isServerError(error: unknown): boolean {
  return isHttpError(error) && error.status >= 500;
}

function isHttpError(error: unknown): error is HttpError {
  return error instanceof Error && 'status' in error && typeof error.status === 'number';
}

/** An update that must not be repeated blindly is made as a `SingleAttempt`. */
function isSafeToRepeat({
  method,
  url = '',
  query,
}: {
  method: string;
  url?: string;
  query?: unknown;
}): boolean {
  if (method !== 'POST') return true;
  if (url.endsWith('/graphql')) return /^\s*(query\b|\{)/.test(String(query));
  // These are named by their content, so a second one is the same one.
  return /\/git\/(blobs|trees)$/.test(url);
}

/** Stands in for the queues that put 1 s between writes, GraphQL reads included, and 3 s between comments. */
const UNSPACED = {
  key: () => ({ schedule: () => Promise.resolve() }),
} as unknown as NonNullable<ThrottlingOptions['write']>;

/**
 * The throttling plugin misses a refusal whose text does not say "secondary rate", and most of GraphQL's limits,
 * which come with status 200: it knows neither `RATE_LIMIT`, nor a secondary one, nor Enterprise Server's path.
 * This restates them in the form that it knows.
 */
function exposeRateLimits(client: Pick<Octokit, 'hook'>): void {
  client.hook.after('request', (response, request) => {
    const errors = (response.data as { errors?: { type?: string; message: string }[] } | null)?.errors;
    const limit = errors?.find(
      ({ type, message }) => type?.startsWith('RATE_LIMIT') === true || SECONDARY_LIMIT.test(message),
    );
    if (limit) throw Object.assign(new Error(limit.message), { status: 429, request, response });
  });
  client.hook.error('request', (error) => {
    const isPrimary = isHttpError(error) && error.response?.headers['x-ratelimit-remaining'] === '0';
    if (isRateLimited(error) && !isPrimary && !SECONDARY_LIMIT.test(error.message)) {
      error.message = `Secondary rate limit: ${error.message}`;
    }
    throw error;
  });
}

function fetchWithin(timeoutMs: number, send = fetch): typeof fetch {
  return async (url, init) => {
    const signal = AbortSignal.timeout(timeoutMs);
    try {
      const response = await send(url, { ...init, signal });
      // Octokit takes a body that breaks off for an empty one. Reading it here makes that a failed request.
      const text = await response.text();
      return Object.assign(response, { text: () => Promise.resolve(text) });
    } catch (error) {
      if (!signal.aborted) throw error;
      throw new Error(`GitHub did not answer within ${timeoutMs / 1000} s.`, { cause: error });
    }
  };
}
