import { context } from '@actions/github';
import { messageOf } from '../core/errors.js';
import { reviewCommit, reviewRange, type Reviewed, type Reviewer } from '../github/review-commits.js';
import { reviewPull } from '../github/review-pull.js';
import { tallyOf } from '../report/headline.js';
import { publishFailure } from './failure.js';
import { readInputs } from './inputs.js';
import { startJob, type Job } from './job.js';
import { Log } from './log.js';
import { publish } from './publish.js';
import { taskOf, type Target } from './target.js';

/** A job that reviews passes only if a review was completed, and did not reject. */
export async function run(): Promise<void> {
  const log = new Log();
  // Node exits with status 0 if it runs out of work while a promise is pending.
  const refuseEarlyEnd = (): void => log.fail('planvet stopped before it had finished. Run the job again.');
  process.once('beforeExit', refuseEarlyEnd);
  try {
    const inputs = readInputs();
    const task = taskOf(context, inputs.pullRequest);
    if (task.kind === 'nothing') {
      log.info(task.reason);
    } else if (task.kind === 'comment') {
      const { answerComment } = await import('./bot.js');
      await answerComment(startJob(inputs, log), task.remark);
    } else {
      await gate(startJob(inputs, log), task);
    }
  } catch (error) {
    log.fail(`planvet could not run. ${messageOf(error)}`);
  }
  process.off('beforeExit', refuseEarlyEnd);
}

async function gate(job: Job, target: Target): Promise<void> {
  let reviewed: Reviewed;
  try {
    reviewed = await reviewTarget(job.reviewer, target);
  } catch (error) {
    return publishFailure(job, target, error);
  }
  await publish(job, reviewed);
  const fails =
    job.inputs.repair && target.kind !== 'range'
      ? await repairAndJudge(job, target, reviewed)
      : reviewed.review.fails;
  if (fails) job.log.fail(`The plans need revision. ${tallyOf(reviewed.review)}`);
}

/** Returns whether the plans fail the job. A job that can be a required check is judged by its commit alone. */
async function repairAndJudge(job: Job, target: Target, reviewed: Reviewed): Promise<boolean> {
  const { offerRepair } = await import('./repair.js');
  const isRequested = context.eventName === 'workflow_dispatch';
  const mayBeRequired = !isRequested && context.eventName !== 'schedule';
  const branch = target.kind === 'commit' ? target.branch : undefined;
  const { failure, stillFails } = await offerRepair(job, reviewed, {
    branch,
    unsafe: job.inputs.unsafe,
    isRequested,
  });
  if (failure) job.log[mayBeRequired ? 'warn' : 'fail'](failure);
  return mayBeRequired ? reviewed.review.fails : stillFails;
}

function reviewTarget(reviewer: Reviewer, target: Target): Promise<Reviewed> {
  switch (target.kind) {
    case 'pull':
      return reviewPull(reviewer, target);
    case 'range':
      return reviewRange(reviewer, target.base, target.head);
    case 'commit':
      return reviewCommit(reviewer, target.commit);
  }
}
