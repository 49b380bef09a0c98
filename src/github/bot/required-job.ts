import type { Remote } from '../remote.js';
import type { Reviewed } from '../review-commits.js';

/** The job's name in the workflow that we ship. */
const JOB = 'planvet';

/** What to say of the required job beside a review by command, which cannot change it. Nothing if they agree. */
export async function aboutRequiredJob(
  { client, repo }: Remote,
  { commit, review }: Reviewed,
): Promise<string> {
  const runs = await client.checks
    .listForRef({ ...repo, ref: commit, check_name: JOB, filter: 'all', per_page: 100 })
    .then(
      ({ data }) => data.check_runs,
      // What is said of a job that cannot be seen is true in any case.
      () => [],
    );
  const conclusion = runs.toSorted((a, b) => b.id - a.id)[0]?.conclusion;
  const limit = 'A review by command cannot change the required job.';
  if (!conclusion) return limit;
  const passed = ['success', 'neutral', 'skipped'].includes(conclusion);
  if (passed !== review.fails) return '';
  const difference = passed
    ? 'passed, but this review would fail it'
    : 'did not pass, but this review would pass it';
  return `**The job \`${JOB}\` ${difference}.** ${limit} Re-run that job, or push a commit.`;
}
