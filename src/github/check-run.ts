import { randomUUID } from 'node:crypto';
import type { RestEndpointMethodTypes } from '@octokit/rest';
import { chunks } from '../core/collections.js';
import type { Finding } from '../core/finding.js';
import { printable } from '../report/escape.js';
import { titleOf } from '../report/headline.js';
import type { Review } from '../review/types.js';
import type { Remote } from './remote.js';

/** Unlike the job's name: a required check is matched by name, and must be the job. */
const NAME = 'Plan review';
const ANNOTATIONS_PER_REQUEST = 50;
/** More would run into GitHub's limit of 80 writes a minute, which the repository's other workflows share. */
export const MOST_ANNOTATIONS = 2500;
export const MOST_CHECK_SUMMARY_BYTES = 65_535;

type Output = NonNullable<RestEndpointMethodTypes['checks']['update']['parameters']['output']>;
export type Annotation = NonNullable<Output['annotations']>[number];

const LEVELS = { blocker: 'failure', major: 'warning', minor: 'notice', info: 'notice' } as const;

export function annotationOf(finding: Finding): Annotation {
  const { file, line, endLine, column, endColumn, severity, rule, message, hint } = finding;
  return {
    path: file || '.',
    start_line: line,
    end_line: endLine,
    // GitHub takes columns only within one line, and counts the last one in.
    ...(line === endLine && endColumn > column && { start_column: column, end_column: endColumn - 1 }),
    annotation_level: LEVELS[severity],
    title: `${severity}: ${rule}`,
    message: printable(`${message} ${hint}`),
  };
}

/**
 * Shows a review as a new check run on a commit. Updates append their annotations, so a failed write is
 * repeated only if it is seen not to have taken effect.
 */
export async function createCheckRun(
  remote: Remote,
  commit: string,
  review: Review,
  summary: string,
): Promise<void> {
  const { client, repo } = remote;
  const annotations = review.gating.slice(0, MOST_ANNOTATIONS).map(annotationOf);
  const [first = [], ...rest] = chunks(annotations, ANNOTATIONS_PER_REQUEST);
  const output = { title: titleOf(review), summary };
  const externalId = randomUUID();

  const { id } = await remote.insist(async (request, isRepeat): Promise<{ id: number }> => {
    const query = { ...repo, ref: commit, check_name: NAME, filter: 'all', per_page: 100 } as const;
    const runs = isRepeat ? (await client.checks.listForRef(query)).data.check_runs : [];
    const made = runs.find((run) => run.external_id === externalId);
    if (made) return made;
    const { data } = await client.checks.create({
      ...repo,
      name: NAME,
      head_sha: commit,
      external_id: externalId,
      conclusion: review.fails ? 'failure' : review.verdict === 'rejected' ? 'neutral' : 'success',
      output: { ...output, annotations: first },
      request,
    });
    return data;
  });

  const run = { ...repo, check_run_id: id };
  for (const [index, batch] of rest.entries()) {
    const sent = (index + 1) * ANNOTATIONS_PER_REQUEST;
    await remote.insist(async (request, isRepeat) => {
      if (isRepeat && (await client.checks.get(run)).data.output.annotations_count > sent) return;
      await client.checks.update({ ...run, output: { ...output, annotations: batch }, request });
    });
  }
}
