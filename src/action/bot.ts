import { CannotRun } from '../core/errors.js';
import { code } from '../core/phrases.js';
import { commandIn, type Command } from '../github/bot/command.js';
import { hasWriteAccess, react, reply, type Remark } from '../github/bot/conversation.js';
import { aboutRequiredJob } from '../github/bot/required-job.js';
import { reviewPull } from '../github/review-pull.js';
import { markdownText } from '../report/escape.js';
import { tallyOf, titleOf } from '../report/headline.js';
import { link } from '../report/markdown/links.js';
import { renderRulePage } from '../report/rule-page.js';
import { findRule, sampleFindings } from '../review/explain.js';
import { tryTo, type Job } from './job.js';
import { publish } from './publish.js';
import { addToSummary } from './results.js';

/** Carries out the command in a comment, if it has one. The job fails only if that could not be done. */
export async function answerComment(job: Job, remark: Remark): Promise<void> {
  const { inputs, log, remote, addresses } = job;
  const command = commandIn(remark.body);
  if (!command) {
    log.info('The comment has no command.');
    return;
  }

  let answer: string;
  try {
    const isAllowed = await hasWriteAccess(remote, remark.author);
    const reaction = isAllowed && command.name !== 'unknown' ? 'eyes' : 'confused';
    if (!inputs.dryRun) {
      // Nothing waits for the reaction, which cannot fail the job.
      void tryTo(job, 'react to the comment', 'pull-requests: write', () => react(remote, remark, reaction));
    }
    answer = isAllowed
      ? await carryOut(job, command, remark.pull)
      : decline(
          job,
          `Only people with write access to this repository can give planvet commands, and ${code(remark.author)} does not have it. A maintainer can give the command instead.`,
        );
  } catch (error) {
    const reason = `The command could not be carried out. ${remote.explain(error, 'contents: read')}`;
    log.fail(reason);
    answer = `${markdownText(reason)} See ${link('the run', addresses.run)}.`;
  }

  if (inputs.dryRun) return addToSummary(log, `## Answer\n\n${answer}`);
  await reply(remote, remark, answer).catch((error: unknown) =>
    log.fail(`Could not answer the comment. ${remote.explain(error, 'pull-requests: write')}`),
  );
}

function decline({ log }: Job, reason: string): string {
  log.info(reason);
  return markdownText(reason);
}

/** Returns the answer, as Markdown. */
async function carryOut(job: Job, command: Command, number: number): Promise<string> {
  if (command.name === 'unknown') return decline(job, command.problem);
  if (command.name === 'explain') return explain(job, command.rule);

  const reviewed = await reviewPull(job.reviewer, { number });
  if (command.name === 'repair') {
    const { offerRepair } = await import('./repair.js');
    const unsafe = command.unsafe || job.inputs.unsafe;
    const { markdown, failure } = await offerRepair(job, reviewed, { unsafe, isRequested: true });
    if (failure) job.log.fail(failure);
    return markdown;
  }

  const { review, commit } = reviewed;
  const [remarkOnJob] = await Promise.all([aboutRequiredJob(job.remote, reviewed), publish(job, reviewed)]);
  const tally = markdownText(`${tallyOf(review)} Reviewed ${code(commit.slice(0, 7))}.`);
  const verdict = `**${titleOf(review)}.** ${tally} See ${link('the whole review', job.addresses.run)}.`;
  return [verdict, remarkOnJob].filter(Boolean).join('\n\n');
}

async function explain(job: Job, typed: string): Promise<string> {
  const { formats } = job.reviewer;
  try {
    const rule = findRule(typed, formats);
    return renderRulePage(rule, await sampleFindings(rule, formats));
  } catch (error) {
    if (error instanceof CannotRun) return decline(job, error.message);
    throw error;
  }
}
