import { setOutput } from '@actions/core';
import { CannotRun } from '../core/errors.js';
import { code, count } from '../core/phrases.js';
import { isRepairBranch, repairBranchOf, type RepairTarget } from '../github/repair/branch.js';
import { describeRepair, listRepair, showPatch, type Setting } from '../github/repair/description.js';
import { proposeRepair, type Proposal } from '../github/repair/proposal.js';
import { syncRepair, type Synced } from '../github/repair/sync.js';
import type { Reviewed } from '../github/review-commits.js';
import type { ReviewedPull } from '../github/review-pull.js';
import { markdownText } from '../report/escape.js';
import { link } from '../report/markdown/links.js';
import type { Job } from './job.js';
import { addToSummary } from './results.js';

const PERMISSIONS = 'contents: write, pull-requests: write';

export interface RepairOptions {
  /** The branch of a reviewed commit that is not a pull request's. */
  readonly branch?: string | undefined;
  readonly unsafe: boolean;
  /** Whether a person asked for this run. */
  readonly isRequested: boolean;
}

/** What to tell a person. */
interface News {
  /** Plain sentences, as in a finding. */
  readonly text: string;
  readonly page?: { readonly label: string; readonly url: string };
  readonly level?: 'warning' | 'failure';
  /** Whether the fixes are on no branch, so that the job summary must hold them. */
  readonly needsPatch?: boolean;
}

export interface RepairResult {
  /** A paragraph that says what became of the repair. */
  readonly markdown: string;
  /** Why it could not be done, if so. Nothing has been logged of that yet. */
  readonly failure: string | undefined;
  /** Whether the review would fail the job even with the fixes. */
  readonly stillFails: boolean;
}

/** Offers the fixes as a pull request, or else as a patch, and says so in the log and the job summary. */
export async function offerRepair(
  job: Job,
  reviewed: Reviewed | ReviewedPull,
  options: RepairOptions,
): Promise<RepairResult> {
  const { log, remote, addresses } = job;
  let proposal: Proposal | undefined;
  let news: News;
  try {
    const { target, isFork } = targetOf(reviewed, options.branch);
    if (!isFork && isRepairBranch(target.branch)) {
      news = { text: `${code(target.branch)} is a repair branch, which gets no repair of its own.` };
    } else {
      proposal = await proposeRepair(reviewed, options.unsafe);
      news =
        isFork || job.inputs.dryRun
          ? patchOnly(proposal, isFork)
          : await deliver(job, proposal, target, reviewed.commit, options.isRequested);
    }
  } catch (error) {
    const text = `Could not offer the repair. ${remote.explain(error, PERMISSIONS)}`;
    news = { text, level: 'failure', needsPatch: true };
  }

  const { text, page, level } = news;
  if (level !== 'failure') log[level ? 'warn' : 'info'](page ? `${text} ${page.label}: ${page.url}` : text);
  const markdown = markdownText(text) + (page ? ` ${link(page.label, page.url)}.` : '');
  const patch = news.needsPatch && proposal?.files.length ? showPatch(proposal) : undefined;
  const lists = proposal && listRepair(proposal, addresses.linksAt(reviewed.commit));
  await addToSummary(log, ['## Repair', markdown, lists, patch].filter(Boolean).join('\n\n'));
  return {
    markdown: patch ? `${markdown} The patch is in ${link('the job summary', addresses.run)}.` : markdown,
    failure: level === 'failure' ? text : undefined,
    stillFails: (proposal?.after ?? reviewed.review).fails,
  };
}

function targetOf(
  reviewed: Reviewed | ReviewedPull,
  branch: string | undefined,
): { target: RepairTarget; isFork: boolean } {
  if (!('pull' in reviewed)) {
    if (branch === undefined) throw new CannotRun('A repair needs a branch, and this run is on a tag.');
    return { target: { branch }, isFork: false };
  }
  const { number, live } = reviewed.pull;
  if (!live) throw new CannotRun(`The token lacks the permission ${code(PERMISSIONS)}.`);
  if (!live.isOpen) throw new CannotRun(`Pull request ${number} is not open.`);
  return { target: { branch: live.headBranch, pull: number }, isFork: live.isFork };
}

function patchOnly(proposal: Proposal, isFork: boolean): News {
  if (proposal.files.length === 0) return { text: nothingToRepair(proposal) };
  const reason = isFork ? "planvet cannot write to a fork's branch" : 'This is a dry run';
  return { text: `${reason}, so it offers ${fixesOf(proposal)} as a patch.`, needsPatch: true };
}

async function deliver(
  job: Job,
  proposal: Proposal,
  target: RepairTarget,
  commit: string,
  isRequested: boolean,
): Promise<News> {
  const { files } = proposal;
  const checks = files.length > 0 ? await checksOf(job) : 'start';
  const description = describeRepair(proposal, { ...job.addresses.linksAt(commit), target, commit, checks });
  const synced = await syncRepair(job.reviewer.store, { target, commit, files, description, isRequested });
  const { kind, pull } = synced;
  if (pull !== undefined && kind !== 'closed' && kind !== 'declined') setOutput('repair-pr', pull);
  return {
    ...(pull !== undefined && { page: { label: `See pull request ${pull}`, url: job.addresses.pull(pull) } }),
    ...newsOf(job, synced, proposal, target),
  };
}

async function checksOf({ remote }: Job): Promise<Setting['checks']> {
  const { viewer } = await remote.query('name');
  if (viewer.login !== 'github-actions[bot]') return 'start';
  return remote.isEnterpriseServer ? 'never-start' : 'wait';
}

function newsOf({ addresses }: Job, { kind }: Synced, proposal: Proposal, target: RepairTarget): News {
  const branch = repairBranchOf(target);
  switch (kind) {
    case 'opened':
      return { text: `Opened a repair pull request with ${fixesOf(proposal)}.` };
    case 'updated':
      return { text: `Updated the repair pull request, which now has ${fixesOf(proposal)}.` };
    case 'unchanged':
      return { text: 'The repair pull request is up to date.' };
    case 'closed':
      return { text: 'Closed the repair pull request, since nothing is left for it to repair.' };
    case 'nothing':
      return { text: nothingToRepair(proposal) };
    case 'declined':
      return {
        text: 'A repair pull request with the same fixes was closed without merging. Start the repair by hand to get another.',
      };
    case 'outdated':
      return { text: 'A branch has moved during the run, so the repair was not written. Run it again.' };
    case 'taken-over':
      return {
        text: `Someone has committed to ${code(branch)}, so planvet leaves it alone. Merge or delete that branch to get a new repair.`,
        level: 'warning',
        needsPatch: true,
      };
    case 'forbidden':
      return {
        text: `The repair is on the branch ${code(branch)}, but this repository forbids Actions to open pull requests. To allow it, turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General.`,
        page: { label: 'Open the pull request yourself', url: addresses.newPull(target.branch, branch) },
        level: 'warning',
      };
  }
}

const fixesOf = ({ applied }: Proposal): string => count(applied.length, 'fix', 'fixes');

function nothingToRepair({ after: { gating } }: Proposal): string {
  if (gating.length === 0) return 'There is nothing to repair.';
  return `There is nothing that planvet can safely repair. ${count(gating.length, 'finding is', 'findings are')} left for a person.`;
}
