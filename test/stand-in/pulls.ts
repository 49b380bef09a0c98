import { created, found, ok, paged, Refusal, route, validate, validateLength } from './api.js';
import type { Call, Part, Route, Schemas } from './api.js';
import { changedFiles, mergeBase, type ChangedFile } from './diff.js';
import { repositoryJson, userJson, type Pull, type State } from './state.js';

export const pullRoutes: Route[] = [
  route<'pulls/list'>('GET /pulls', 'pull-requests', async ({ state, url }) => {
    const wanted = url.searchParams.get('state') ?? 'open';
    const base = url.searchParams.get('base');
    const head = url.searchParams.get('head');
    const pulls = state.pulls.filter(
      (pull) =>
        (wanted === 'all' || wanted === pull.state) &&
        (base === null || base === pull.base) &&
        // A `head` without its owner is ignored.
        (!head?.includes(':') || head === headLabel(state, pull)),
    );
    await Promise.all(pulls.map((pull) => state.headOf(pull)));
    return paged(
      url,
      pulls.toReversed().map((pull) => pullJson(state, pull)),
    );
  }),

  route<'pulls/create'>('POST /pulls', 'pull-requests', async ({ state, body }) => {
    if (!state.settings.actionsMayCreatePulls) {
      throw new Refusal(403, 'GitHub Actions is not permitted to create or approve pull requests.');
    }
    const { title, base, body: description = '' } = body;
    validate(title && base && body.head, '"title", "base" and "head" are required.');
    validateLength(description);
    const head = body.head.replace(`${state.owner}:`, '');
    const [baseTip, headTip] = await Promise.all([state.git.branch(base), state.git.branch(head)]);
    validate(baseTip && headTip, `${baseTip ? 'head' : 'base'} is invalid`);
    const common = await mergeBase(state.git, baseTip.sha, headTip.sha);
    validate(common, `The ${head} branch has no history in common with ${base}`);
    validate(common !== headTip.sha, `No commits between ${base} and ${head}`);
    const label = `${state.owner}:${head}`;
    validate(
      !state.pulls.some(
        (pull) => pull.state === 'open' && pull.base === base && headLabel(state, pull) === label,
      ),
      `A pull request already exists for ${label}.`,
    );
    const author = state.settings.viewer;
    const fields = {
      title,
      body: description,
      author,
      base,
      head,
      baseSha: baseTip.sha,
      headSha: headTip.sha,
    };
    return created(pullJson(state, state.addPull(fields)));
  }),

  route<'pulls/update'>('PATCH /pulls/{number}', 'pull-requests', async (call) => {
    const pull = pullOf(call);
    const { title = pull.title, body = pull.body, state = pull.state, base = pull.base } = call.body;
    validateLength(body);
    validate(base === pull.base || (await call.state.git.branch(base)), 'base is invalid');
    await call.state.headOf(pull);
    Object.assign(pull, { title, body, state, base });
    return ok(pullJson(call.state, pull));
  }),
];

export function pullOf({ state, param }: Call): Pull {
  return found(state.pulls[Number(param('number')) - 1]);
}

/** The pull request's diff as of its commit `head`. */
export async function filesOf(state: State, pull: Pull, head: string): Promise<ChangedFile[]> {
  const base = (await state.git.branch(pull.base))?.sha ?? pull.baseSha;
  return changedFiles(state, found(await mergeBase(state.git, base, head)), head);
}

export function pullJson(
  state: State,
  pull: Pull,
): Part<Schemas['pull-request'] & Schemas['pull-request-simple']> {
  return {
    number: pull.number,
    state: pull.state,
    title: pull.title,
    body: pull.body || null,
    draft: false,
    merged_at: pull.mergedAt ?? null,
    user: userJson(pull.author),
    html_url: `${state.htmlUrl}/pull/${pull.number}`,
    base: {
      ref: pull.base,
      sha: pull.baseSha,
      label: `${state.owner}:${pull.base}`,
      repo: repositoryJson(state),
    },
    head: {
      ref: pull.head,
      sha: pull.headSha,
      label: headLabel(state, pull),
      repo: repositoryJson(state, pull.fork),
    },
  };
}

function headLabel(state: State, pull: Pull): string {
  return `${pull.fork ?? state.owner}:${pull.head}`;
}
