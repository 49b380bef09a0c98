import { createCheckRun, MOST_ANNOTATIONS, MOST_CHECK_SUMMARY_BYTES } from '../github/check-run.js';
import { markedComments, MOST_COMMENT_BYTES, syncComment } from '../github/comment.js';
import { isOpenAt, lookAt, type Look } from '../github/pull.js';
import type { Reviewed } from '../github/review-commits.js';
import type { ReviewedPull } from '../github/review-pull.js';
import { plainLine, tallyOf, titleOf } from '../report/headline.js';
import { renderMarkdown } from '../report/markdown.js';
import { tryTo, type Job } from './job.js';
import { recordResults } from './results.js';

/** Shows a review everywhere that the inputs and the token allow. It leaves the exit status alone. */
export async function publish(job: Job, reviewed: Reviewed | ReviewedPull): Promise<void> {
  const { inputs, log } = job;
  const { review, notes } = reviewed;
  for (const finding of review.gating) log.info(plainLine(finding));
  for (const line of [...notes, titleOf(review), tallyOf(review)]) log.info(line);
  if (inputs.dryRun) log.info('This is a dry run, so nothing is written to GitHub.');

  const [isAnnotated] = await Promise.all([
    inputs.checkRun && !inputs.dryRun && review.relevant && postCheckRun(job, reviewed),
    !inputs.dryRun && 'pull' in reviewed && postToPull(job, reviewed),
    recordResults(job, reviewed),
  ]);
  if (!isAnnotated) log.annotate(review.gating);
}

function postCheckRun(job: Job, reviewed: Reviewed): Promise<boolean> {
  const { review, commit } = reviewed;
  const notes = [...reviewed.notes];
  if (review.gating.length > MOST_ANNOTATIONS) {
    notes.push(`Only the first ${MOST_ANNOTATIONS} findings are annotated. The job's log lists them all.`);
  }
  const summary = markdownOf(job, { ...reviewed, notes }, MOST_CHECK_SUMMARY_BYTES);
  return tryTo(job, 'create the check run', 'checks: write', () =>
    createCheckRun(job.remote, commit, review, summary),
  );
}

async function postToPull(job: Job, reviewed: ReviewedPull): Promise<void> {
  const { inputs, remote, addresses } = job;
  const { review, pull, commit } = reviewed;
  const suggests = inputs.suggestions && review.gating.some(({ fix }) => fix?.safety === 'safe');
  const look = lookAt(remote, pull.number, { known: pull.live?.comments, withInlineComments: suggests });
  await Promise.all([
    inputs.comment && postComment(job, reviewed, look),
    suggests &&
      tryTo(job, 'post the suggestions', 'pull-requests: write', async () => {
        const { postSuggestions } = await import('../github/suggestions/post.js');
        await postSuggestions(remote, reviewed, addresses.linksAt(commit), look);
      }),
  ]);
}

async function postComment(job: Job, reviewed: ReviewedPull, look: Look): Promise<void> {
  const { review, notes, commit } = reviewed;
  const { number, live: before } = reviewed.pull;
  const hasNews = review.relevant || notes.length > 0;
  if (!hasNews && !(before && markedComments(before).length > 0)) return;
  await tryTo(job, 'post the comment', 'pull-requests: write', async () => {
    const wasCurrent = await syncComment(job.remote, {
      pull: number,
      markdown: markdownOf(job, reviewed, MOST_COMMENT_BYTES),
      isCurrent: (live) => isOpenAt(live, commit) && live.baseBranch === before?.baseBranch,
      mayCreate: hasNews,
      look,
    });
    if (!wasCurrent) job.log.info('The pull request has changed or closed, so its comment is left alone.');
  });
}

const markdownOf = ({ addresses }: Job, { review, commit, notes }: Reviewed, maxBytes: number): string =>
  renderMarkdown(review, {
    ...addresses.linksAt(commit),
    commit,
    notes,
    maxBytes,
    overflowUrl: addresses.run,
  });
