import { created, found, ok, paged, Refusal, route, validate } from './api.js';
import type { BodyOf, Call, Part, Route, Schemas } from './api.js';
import { isSha } from './git.js';
import type { Annotation, CheckOutput, CheckRun, State } from './state.js';

const CONCLUSIONS = ['action_required', 'cancelled', 'failure', 'neutral', 'success', 'skipped', 'timed_out'];

export const checkRoutes: Route[] = [
  route<'checks/create'>('POST /check-runs', 'checks', async ({ state, body }) => {
    const { name, head_sha: headSha } = body;
    validate(name, '"name" was not supplied.');
    validate(isSha(headSha) && (await state.git.commit(headSha)), `No commit found for SHA: ${headSha}`);
    const id = state.nextId();
    const run: CheckRun = {
      id,
      name,
      headSha,
      status: 'queued',
      conclusion: null,
      annotations: [],
      isJob: false,
    };
    update(run, body);
    state.checkRuns.push(run);
    return created(checkRunJson(state, run));
  }),

  route<'checks/update'>('PATCH /check-runs/{id}', 'checks', (call) => {
    const run = checkRunOf(call);
    if (run.isJob && (call.body.status ?? call.body.conclusion)) {
      throw new Refusal(
        403,
        'Check run status and conclusions can only be updated internally by GitHub Actions.',
      );
    }
    update(run, call.body);
    return ok(checkRunJson(call.state, run));
  }),

  route<'checks/get'>('GET /check-runs/{id}', 'checks', (call) =>
    ok(checkRunJson(call.state, checkRunOf(call))),
  ),

  route<'checks/list-for-ref'>('GET /commits/{ref+}/check-runs', 'checks', async ({ state, param, url }) => {
    const { sha } = found(
      await state.git.commit(param('ref')),
      422,
      `No commit found for SHA: ${param('ref')}`,
    );
    const asked = (name: string, value: string): boolean => (url.searchParams.get(name) ?? value) === value;
    const newestFirst = state.checkRuns.filter((run) => run.headSha === sha).toReversed();
    const runs = newestFirst
      .filter(
        (run) => !asked('filter', 'latest') || run === newestFirst.find(({ name }) => name === run.name),
      )
      .filter((run) => asked('check_name', run.name) && asked('status', run.status));
    const page = paged(
      url,
      runs.map((run) => checkRunJson(state, run)),
    );
    return { ...page, body: { total_count: runs.length, check_runs: page.body } };
  }),
];

function checkRunOf({ state, param }: Call): CheckRun {
  return found(state.checkRuns.find(({ id }) => id === Number(param('id'))));
}

function update(run: CheckRun, changes: BodyOf<'checks/update'>): void {
  const { name, status, conclusion, output } = changes;
  validate(
    conclusion === undefined || CONCLUSIONS.includes(conclusion),
    `${conclusion} is not a valid conclusion`,
  );
  validate(status !== 'completed' || (conclusion ?? run.conclusion), '"conclusion" was not supplied.');
  if (output) validateOutput(output);

  run.name = name ?? run.name;
  run.externalId = changes.external_id ?? run.externalId;
  run.status = conclusion ? 'completed' : (status ?? run.status);
  run.conclusion = (conclusion as CheckRun['conclusion'] | undefined) ?? run.conclusion;
  if (!output) return;
  Object.assign(run, { title: output.title, summary: output.summary, text: output.text ?? run.text });
  run.annotations.push(...(output.annotations ?? []));
}

function validateOutput({ title, summary, text = '', annotations = [] }: CheckOutput): void {
  validate(typeof title === 'string' && typeof summary === 'string', '"title" and "summary" are required.');
  validate(Buffer.byteLength(summary) <= 65_535, 'summary exceeds a maximum bytesize of 65535');
  validate(Buffer.byteLength(text) <= 65_535, 'text exceeds a maximum bytesize of 65535');
  validate(
    annotations.length <= 50,
    `No more than 50 annotations are allowed; ${annotations.length} were supplied.`,
  );
  annotations.forEach(validateAnnotation);
}

function validateAnnotation(annotation: Annotation): void {
  const {
    path,
    message,
    title = '',
    raw_details: details = '',
    start_line: start,
    end_line: end,
  } = annotation;
  const columns = [annotation.start_column, annotation.end_column].filter((column) => column !== undefined);
  validate(path && message, 'An annotation needs "path" and "message".');
  validate(
    ['notice', 'warning', 'failure'].includes(annotation.annotation_level),
    'Invalid annotation_level',
  );
  validate(
    [start, end, ...columns].every((at) => Number.isInteger(at) && at >= 1),
    'Lines and columns start at 1.',
  );
  validate(start <= end, 'end_line must not be less than start_line');
  validate(start === end || columns.length === 0, 'Columns need start_line and end_line to be equal.');
  validate([...title].length <= 255, 'title is too long (maximum is 255 characters)');
  validate(
    [message, details].every((text) => Buffer.byteLength(text) <= 65_536),
    'Annotation text exceeds 64 KB',
  );
}

function checkRunJson(state: State, run: CheckRun): Part<Schemas['check-run']> {
  const { id, name, status, conclusion, title = null, summary = null, text = null } = run;
  return {
    id,
    name,
    status,
    conclusion,
    head_sha: run.headSha,
    external_id: run.externalId ?? '',
    html_url: `${state.htmlUrl}/runs/${id}`,
    details_url: `${state.htmlUrl}/${run.isJob ? 'actions/runs/1/job' : 'runs'}/${id}`,
    app: { slug: 'github-actions' },
    output: { title, summary, text, annotations_count: run.annotations.length },
  };
}
