import type { components, operations } from '@octokit/openapi-types';
import type { State } from './state.js';

export type Schemas = components['schemas'];

/** Some of an answer's fields, each with the name and type that GitHub gives it. */
export type Part<T> = T extends (infer Item)[]
  ? Part<Item>[]
  : T extends object
    ? { [Key in keyof T]?: Part<T[Key]> }
    : T;

type JsonOf<T> = T extends { content: { 'application/json': infer Json } } ? Json : never;
type Operation = keyof operations;
type Success<Responses> = JsonOf<Responses[keyof Responses & (200 | 201)]>;
export type BodyOf<Name extends Operation> = operations[Name] extends { requestBody?: infer Body }
  ? JsonOf<Body>
  : never;

export type Scope = 'contents' | 'pull-requests' | 'checks';

export interface Reply<Body = unknown> {
  status: number;
  body?: Body;
  headers?: Record<string, string>;
}

export interface Call<Body = unknown> {
  state: State;
  url: URL;
  body: Body;
  /** A `{name}` of the route's pattern, decoded. */
  param: (name: string) => string;
}

export interface Route {
  method: string;
  pattern: RegExp;
  /** The token needs `read` on this for a GET, and `write` otherwise. Metadata is always readable. */
  scope: Scope | 'metadata';
  handle: (call: Call) => Reply | Promise<Reply>;
}

/** `address` is a method and a path below the repository. `{name}` is one segment, `{name+}` several. */
export function route<Name extends Operation>(
  address: string,
  scope: Route['scope'],
  handle: (call: Call<BodyOf<Name>>) => Awaitable<Reply<Part<Success<operations[Name]['responses']>>>>,
): Route {
  const [method = '', path = ''] = address.split(' ');
  const source = path.replace(/\{(\w+)\+\}/g, '(?<$1>.+)').replace(/\{(\w+)\}/g, '(?<$1>[^/]+)');
  return { method, pattern: new RegExp(`^${source}$`), scope, handle: handle as Route['handle'] };
}

type Awaitable<T> = T | Promise<T>;

export const ok = <Body>(body: Body): Reply<Body> => ({ status: 200, body });
export const created = <Body>(body: Body): Reply<Body> => ({ status: 201, body });
export const NO_CONTENT: Reply<never> = { status: 204 };
export const NOT_ACCESSIBLE = 'Resource not accessible by integration';

/** Thrown to answer with one of GitHub's errors. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly errors?: unknown[],
  ) {
    super(message);
  }
}

export function found<T>(value: T | undefined, status = 404, message = 'Not Found'): T {
  if (value === undefined) throw new Refusal(status, message);
  return value;
}

export function validate(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Refusal(422, 'Validation Failed', [{ code: 'custom', message }]);
}

/** The cap on comments, reviews and pull request descriptions. */
export function validateLength(body: string): void {
  validate([...body].length <= 65_536, 'Body is too long (maximum is 65536 characters)');
}

/** The page of `items` that the URL asks for, with the link to the next. */
export function paged<Item>(url: URL, items: Item[]): Reply<Item[]> & { body: Item[] } {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100);
  const page = Number(url.searchParams.get('page') ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', String(page + 1));
  return {
    status: 200,
    body: items.slice((page - 1) * size, page * size),
    headers: page * size < items.length ? { link: `<${next.href}>; rel="next"` } : {},
  };
}
