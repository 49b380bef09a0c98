import { InvalidConfig } from '../config/invalid-config.js';
import { code } from '../core/phrases.js';
import { markedComments, syncComment } from '../github/comment.js';
import { isOpenAt, type LivePull } from '../github/pull.js';
import { markdownText } from '../report/escape.js';
import { link } from '../report/markdown/links.js';
import { tryTo, type Job } from './job.js';
import { addToSummary } from './results.js';
import type { Target } from './target.js';

const shortId = (commit: string): string => code(commit.slice(0, 7));

/** Fails the job, says why, and takes down a verdict that was about an earlier commit. */
export async function publishFailure(job: Job, target: Target, error: unknown): Promise<void> {
  const { inputs, log, remote, addresses } = job;
  const reason = remote.explain(error, 'contents: read');
  const at = error instanceof InvalidConfig ? error.at : undefined;
  log.fail(
    `The plans could not be reviewed. ${reason}`,
    at && { file: at.source.path, line: at.source.position(at.start).line },
  );

  const commit = target.kind === 'pull' ? target.event?.head : undefined;
  const markdown = [
    '## ❌ Plan review: could not run',
    markdownText(reason),
    `There is no verdict${commit ? ` on ${shortId(commit)}` : ''}. See ${link('the run', addresses.run)}.\n`,
  ].join('\n\n');
  await addToSummary(log, markdown);
  if (target.kind !== 'pull' || !inputs.comment || inputs.dryRun) return;

  // A run that was given only a number cannot tell which commit it failed on, so it spares a verdict on the newest.
  const isCurrent = (live: LivePull): boolean =>
    commit
      ? isOpenAt(live, commit)
      : live.isOpen && !markedComments(live)[0]?.body.includes(`Reviewed ${shortId(live.head)}`);
  // An author hears of a broken config of their own. Other failures may not concern this pull request at all.
  const mayCreate = at !== undefined;
  await tryTo(job, 'update the comment', 'pull-requests: write', () =>
    syncComment(remote, { pull: target.number, markdown, isCurrent, mayCreate }),
  );
}
