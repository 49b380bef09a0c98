import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { inspect } from 'node:util';
import {
  createClient,
  isForbidden,
  isRateLimited,
  isServerError,
  statusOf,
} from '../../src/github/client.js';
import { READ_ONLY, StandIn } from '../stand-in/index.js';
import { Repository } from '../support/repository.js';

const here = { owner: 'acme', repo: 'demo' };
let repository;

beforeAll(() => {
  repository = Repository.create();
  repository.commit({ 'a.md': 'a' });
  repository.branch('plans');
  repository.commit({ 'a.md': 'b' });
});
afterAll(() => repository.remove());

describe.each([
  ['github.com', false],
  ['Enterprise Server', true],
])('on %s', (_, enterprise) => {
  let github, client, log;
  const connect = (options = {}) =>
    createClient({
      token: github.settings.token,
      apiUrl: github.apiUrl,
      log: (line) => log.push(line),
      secondMs: 1,
      ...options,
    });
  const read = async () => (await client.repos.get(here)).data.name;
  const viewer = async () => (await client.graphql('query { viewer { login } }')).viewer.login;
  const comment = () => client.issues.createComment({ ...here, issue_number: 1, body: 'Hello' });
  const failure = (promise) =>
    promise.then(
      () => Promise.reject(new Error('It did not fail.')),
      (error) => error,
    );

  beforeEach(async () => {
    github = await StandIn.start(repository, { enterprise });
    github.openPull({ head: 'plans' });
    log = [];
    client = connect();
  });
  afterEach(() => github.stop());

  test.each(['server-error', 'drop', 'cut'])('repeats reads after a %s', async (kind) => {
    github.fail('GET', { kind }, 2);
    github.fail('/graphql', { kind }, 2);
    expect([await read(), await viewer()]).toEqual(['demo', 'github-actions[bot]']);
    expect(github.requests).toHaveLength(6);
  });

  test('gives up after four attempts, without the token in the error', async () => {
    github.fail('GET', { kind: 'server-error', status: 503 }, Infinity);
    const error = await failure(read());
    expect([statusOf(error), github.requests.length]).toEqual([503, 4]);
    expect(inspect(error, { depth: 9 })).not.toContain(github.settings.token);
  });

  test('ends a request that gets no answer', async () => {
    client = connect({ timeoutMs: 50 });
    github.fail('POST', { kind: 'hang' });
    expect((await failure(comment())).message).toBe('GitHub did not answer within 0.05 s.');
  });

  test.each(['server-error', 'drop'])('does not repeat a comment after a %s', async (kind) => {
    github.fail('POST', { kind, applied: true });
    expect(isServerError(await failure(comment()))).toBe(true);
    expect(github.comments).toHaveLength(1);

    github.fail('GET', { kind });
    expect(await read()).toBe('demo');
  });

  test.each([
    { kind: 'primary-limit', seconds: 7 },
    { kind: 'secondary-limit', seconds: 7 },
    { kind: 'secondary-limit', seconds: 7, status: 429, message: 'Too many requests' },
  ])('waits out %j, for a write too', async (fault) => {
    github.fail('POST', fault);
    await comment();
    expect(github.comments).toHaveLength(1);
    expect(log).toEqual([expect.stringMatching(/again in [678] s/)]);
  });

  test.each([
    { kind: 'graphql-limit', type: 'RATE_LIMIT' },
    { kind: 'graphql-limit', type: 'RATE_LIMITED' },
    { kind: 'secondary-limit', status: 200 },
  ])("waits out GraphQL's %j", async (fault) => {
    github.fail('/graphql', fault);
    expect(await viewer()).toBe('github-actions[bot]');
    expect(log).toHaveLength(1);
  });

  test.each([
    [{ kind: 'primary-limit', seconds: 3000 }, 1],
    [{ kind: 'graphql-limit', seconds: 3000 }, 1],
    [{ kind: 'secondary-limit', status: 429 }, 3],
  ])('gives up on a lasting %j', async (fault, attempts) => {
    github.fail('/graphql', fault, Infinity);
    const error = await failure(viewer());
    expect([isRateLimited(error), isForbidden(error), github.requests.length]).toEqual([
      true,
      false,
      attempts,
    ]);
    expect(inspect(error, { depth: 9 })).not.toContain(github.settings.token);
  });

  test('tells a missing permission from a limit', async () => {
    github.settings.permissions = READ_ONLY;
    const error = await failure(comment());
    expect([isForbidden(error), isRateLimited(error), isServerError(error)]).toEqual([true, false, false]);
    expect(github.requests).toHaveLength(1);
  });

  test('never passes a partial GraphQL answer off as whole', async () => {
    github.fail('/graphql', { kind: 'graphql-partial' });
    const error = await failure(client.graphql('{ repository(owner: "acme", name: "demo") { name url } }'));
    expect(error.data).toEqual({ repository: { name: 'demo', url: null } });
  });
});
