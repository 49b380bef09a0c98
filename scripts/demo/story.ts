import { cpSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  StandIn,
  type Annotation,
  type Pull,
  type Review,
  type WorkflowEvent,
} from '../../test/stand-in/index.js';
import { Repository } from '../../test/support/repository.js';
import { runAction, type ActionRun, type RunOptions } from '../../test/support/run-action.js';

const BRANCH = 'plan-reservations';
/** Where the links to the rules' pages lead. */
export const ACTION = { GITHUB_ACTION_REPOSITORY: 'OWNER/planvet', GITHUB_ACTION_REF: 'REF' };

/** What a run of the review left on the pull request. */
export interface Round {
  readonly passed: boolean;
  readonly title: string;
  /** The findings and the verdict, as the job's log gives them. */
  readonly log: readonly string[];
  readonly comment: string;
  readonly annotations: readonly Annotation[];
  readonly suggestions: Review['comments'];
  /** The reviewed text of each file that has an annotation or a suggestion. */
  readonly files: ReadonlyMap<string, string>;
}

export interface Story {
  readonly serverUrl: string;
  readonly pull: Pull;
  readonly first: Round;
  readonly repair: Pull & { readonly diff: string };
  readonly second: Round;
}

/** Opens the sample pull request on the stand-in, reviews it, merges its repair, and reviews it again. */
export async function playStory(): Promise<Story> {
  const repository = Repository.create();
  try {
    commitSample(repository, 'main', 'feat(01-01): list the tools');
    repository.branch(BRANCH);
    commitSample(repository, 'pull', 'docs(02): plan the booking page and reminders');
    const github = await StandIn.start(repository);
    try {
      return await play(github);
    } finally {
      await github.stop();
    }
  } finally {
    repository.remove();
  }
}

function commitSample(repository: Repository, folder: string, message: string): void {
  const sample = fileURLToPath(new URL(`../../__fixtures__/demo/${folder}`, import.meta.url));
  cpSync(sample, repository.dir, { recursive: true });
  repository.commit({}, message);
}

async function play(github: StandIn): Promise<Story> {
  const { repository, events, serverUrl } = github;
  const pull = github.openPull({ head: BRANCH, title: 'Plan the booking page and reminders' });
  const first = await reviewRound(github, pull, 'opened');

  // Which of two conflicting plans waits is the author's choice, so that fix needs `unsafe`.
  const inputs = { 'pull-request': pull.number, repair: true, unsafe: true };
  const { outputs, stdout } = await run(github, events.workflowDispatch(), inputs);
  const repair = github.pulls.find(({ number }) => String(number) === outputs['repair-pr']);
  if (!repair) throw new Error(`The Action opened no repair pull request:\n${stdout}`);
  const diff = repository.git('diff', '--unified=1', BRANCH, repair.head);

  repository.git('merge', '--no-ff', '--message', `Merge pull request #${repair.number}`, repair.head);
  repair.state = 'closed';
  const second = await reviewRound(github, pull, 'synchronize');
  return { serverUrl, pull, first, repair: { ...repair, diff }, second };
}

async function run(
  github: StandIn,
  event: WorkflowEvent,
  inputs: RunOptions['inputs'] = {},
): Promise<ActionRun> {
  const result = await runAction(github, event, { inputs, env: ACTION });
  if (!result.outputs.verdict)
    throw new Error(`The Action gave no verdict:\n${result.stdout}${result.stderr}`);
  return result;
}

async function reviewRound(github: StandIn, pull: Pull, action: string): Promise<Round> {
  const earlierReviews = github.reviews.length;
  const { status, stdout } = await run(github, github.events.pullRequest(pull, action));
  const comment = github.comments.find((candidate) => candidate.pull === pull.number);
  const check = github.checkRuns.at(-1);
  if (!comment || !check) throw new Error(`The Action posted no review:\n${stdout}`);
  const suggestions = github.reviews.slice(earlierReviews).flatMap(({ comments }) => comments);
  const paths = [...check.annotations, ...suggestions].map(({ path }) => path);
  return {
    passed: status === 0,
    title: check.title ?? '',
    log: stdout.split(/\r?\n/).filter((line) => line !== '' && !line.startsWith('::')),
    comment: comment.body,
    annotations: check.annotations,
    suggestions,
    files: new Map(paths.map((path) => [path, github.repository.read(path)])),
  };
}
