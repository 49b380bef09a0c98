import { setTimeout as sleep } from 'node:timers/promises';
import { CannotRun, messageOf } from '../core/errors.js';
import { code } from '../core/phrases.js';
import {
  createClient,
  isRateLimited,
  isServerError,
  statusOf,
  type Client,
  type ClientOptions,
  type SingleAttempt,
} from './client.js';

export interface RemoteOptions extends ClientOptions {
  owner: string;
  repo: string;
}

/** The values of a query's variables, by name. Text is a `String!`, or a `String` if it may be null. */
export type Variables = Readonly<Record<string, string | number | null>>;

/** GraphQL answered, but not with all that was asked. */
export class IncompleteAnswer extends Error {}

interface Answer<Fields> {
  viewer: { login: string };
  repository: Fields;
}

interface GraphqlFailure {
  data?: unknown;
  errors?: { type?: string; message: string; path?: (string | number)[] }[];
}

const WRITE_ATTEMPTS = 3;

/** Only an id that has passed this is put into the text of a query or a URL. */
export function objectId(id: unknown): string {
  if (typeof id === 'string' && /^[\da-f]{40}$/.test(id)) return id;
  throw new CannotRun(`${code(String(id))} is not the id of a git object.`);
}

/** One repository on GitHub. */
export class Remote {
  readonly client: Client;
  /** To spread into the parameters of a REST call. */
  readonly repo: { readonly owner: string; readonly repo: string };
  readonly #options: RemoteOptions;

  constructor(options: RemoteOptions) {
    this.client = createClient(options);
    this.repo = { owner: options.owner, repo: options.repo };
    this.#options = options;
  }

  get isEnterpriseServer(): boolean {
    return /\/api\/v3\/?$/.test(this.#options.apiUrl);
  }

  /**
   * Asks for fields of the repository. A partial answer is never returned. Without `mayRepeat`, neither that nor
   * a server error leads to a second request.
   */
  async query<Fields>(fields: string, variables: Variables = {}, mayRepeat = true): Promise<Answer<Fields>> {
    const all = { ...this.repo, ...variables };
    const declarations = Object.entries(all).map(
      ([name, value]: [string, unknown]) =>
        `$${name}: ${typeof value === 'number' ? 'Int!' : value === null ? 'String' : 'String!'}`,
    );
    const text = `query (${declarations.join(', ')}) {
      viewer { login }
      repository(owner: $owner, name: $repo) { ${fields} }
    }`;
    const parameters = { ...all, ...(!mayRepeat && { request: { retries: 0 } }) };
    const ask = async (): Promise<Answer<Fields>> => {
      const answer = await this.client.graphql(text, parameters).catch(salvage);
      // Octokit passes on a body that is empty or not JSON as no data.
      if (!answer) throw new IncompleteAnswer('The answer was empty.');
      return answer as Answer<Fields>;
    };
    return ask().catch((error: unknown) => {
      if (mayRepeat && error instanceof IncompleteAnswer) return ask();
      throw error;
    });
  }

  /**
   * Repeats a write after a server error or a rate limit. `attempt` must first look at GitHub again when it is
   * a repeat: the failed write may have taken effect, and a newer run may have written since.
   */
  async insist<Result>(
    attempt: (request: SingleAttempt, isRepeat: boolean) => Promise<Result>,
  ): Promise<Result> {
    for (let attempts = 1; ; attempts++) {
      const waits: number[] = [];
      try {
        return await attempt({ retries: 0, onRateLimit: (seconds) => waits.push(seconds) }, attempts > 1);
      } catch (error) {
        const seconds = isServerError(error) ? attempts ** 2 : waits[0];
        if (seconds === undefined || attempts === WRITE_ATTEMPTS) throw error;
        await sleep(seconds * (this.#options.secondMs ?? 1000));
      }
    }
  }

  /** Why something failed, in sentences without the token. `permission` is what the request needed. */
  explain(error: unknown, permission: string): string {
    if (error instanceof CannotRun) return error.message;
    const said = code(messageOf(error).replaceAll(this.#options.token, '***'));
    const status = statusOf(error);
    if (isRateLimited(error)) return "GitHub's rate limit is used up. Run the job again later.";
    if (status === 401) return `GitHub refused the token: ${said}. Check the input \`token\`.`;
    // A locked conversation, an archived repository and an IP allow list give 403 too.
    if (status === 403 && /not accessible/i.test(said)) {
      return `The token lacks the permission ${code(permission)}. GitHub said ${said}.`;
    }
    if (status !== undefined && status < 500) return `GitHub answered ${status}: ${said}.`;
    if (status !== undefined || error instanceof IncompleteAnswer) {
      return `GitHub failed to answer, also when asked again: ${said}. Run the job again.`;
    }
    return `An unexpected error occurred: ${said}.`;
  }
}

/** The data of an answer whose only errors are absent files. Other errors get the status that REST would give. */
function salvage(failure: unknown): unknown {
  if (!(failure instanceof Error) || failure.name !== 'GraphqlResponseError') throw failure;
  const { data, errors = [] } = failure as GraphqlFailure;
  const error = errors.find(({ type, path }) => !(type === 'NOT_FOUND' && path?.at(-1) === 'file'));
  if (data && !error) return data;
  const { type = '', message } = error ?? { message: failure.message };
  const status = ({ FORBIDDEN: 403, NOT_FOUND: 404 } as Partial<Record<string, number>>)[type];
  throw status ? Object.assign(new Error(message), { status }) : new IncompleteAnswer(message);
}
