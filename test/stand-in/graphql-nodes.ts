import { NOT_ACCESSIBLE, type Scope } from './api.js';
import type { State } from './state.js';

/** Some fields of a schema type, each a value or a function of the field's arguments. */
export type Node<Type> = { [Field in keyof Type]?: unknown };

export interface PageArguments {
  first?: number | null;
  last?: number | null;
  after?: string | null;
  before?: string | null;
}

/** An error with the `type` that GitHub adds to the standard fields. */
export class QueryError extends Error {
  constructor(
    readonly type: string,
    message: string,
  ) {
    super(message);
  }
}

export function requireScope(state: State, scope: Scope): void {
  if (!state.settings.permissions[scope]) throw new QueryError('FORBIDDEN', NOT_ACCESSIBLE);
}

export function connection<Item>(
  items: Item[],
  page: PageArguments,
  toNode: (item: Item) => unknown,
): object {
  const { first, last, after, before } = page;
  const size = first ?? last;
  if (typeof size !== 'number' || (first && last)) {
    throw new QueryError('MISSING_PAGINATION_BOUNDARIES', 'You must provide one `first` or `last` value.');
  }
  if (size > 100) {
    throw new QueryError(
      'EXCESSIVE_PAGINATION',
      `Requesting ${size} records exceeds the limit of 100 records.`,
    );
  }
  const lowest = after ? Number(atob(after)) + 1 : 0;
  const highest = before ? Number(atob(before)) : items.length;
  const start = last ? Math.max(lowest, highest - size) : lowest;
  const end = Math.min(highest, start + size);
  const edges = items
    .slice(start, end)
    .map((item, offset) => ({ cursor: btoa(String(start + offset)), node: () => toNode(item) }));
  return {
    totalCount: items.length,
    edges,
    nodes: () => edges.map(({ node }) => node()),
    pageInfo: {
      hasPreviousPage: start > 0,
      hasNextPage: end < items.length,
      startCursor: edges[0]?.cursor,
      endCursor: edges.at(-1)?.cursor,
    },
  };
}
