import { constants, mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setOutput, summary } from '@actions/core';
import { messageOf } from '../core/errors.js';
import { code } from '../core/phrases.js';
import type { Reviewed } from '../github/review-commits.js';
import { ofSeverity } from '../report/headline.js';
import { renderJson } from '../report/json.js';
import { renderMarkdown } from '../report/markdown.js';
import { renderSarif } from '../report/sarif.js';
import { allRules } from '../review/catalogue.js';
import type { Job } from './job.js';
import type { Log } from './log.js';

/** The runner drops a summary of over 1 MiB whole. The rest is room for what a step adds to the review. */
const MOST_SUMMARY_BYTES = 900_000;

/** A checkout of a pull request could have put a symlink at the path. */
const OVERWRITE_NO_SYMLINK =
  constants.O_WRONLY | constants.O_CREAT | constants.O_TRUNC | constants.O_NOFOLLOW;

/** What the job itself keeps of a review: outputs, files and the summary. None of it needs a token. */
export async function recordResults(job: Job, { review, commit, notes }: Reviewed): Promise<void> {
  const { inputs, log, addresses, reviewer } = job;
  const links = addresses.linksAt(commit);
  setOutput('verdict', review.verdict);
  for (const severity of ['blocker', 'major', 'minor'] as const) {
    setOutput(`${severity}s`, ofSeverity(review.gating, severity).length);
  }
  await write(log, 'the JSON report', async () => {
    const path = join(await mkdtemp(join(process.env.RUNNER_TEMP ?? tmpdir(), 'planvet-')), 'report.json');
    await writeFile(path, renderJson(review, { commit, notes }));
    setOutput('report', path);
  });
  const { sarifFile } = inputs;
  if (sarifFile) {
    await write(log, code(sarifFile), async () => {
      await mkdir(dirname(sarifFile), { recursive: true });
      const sarif = renderSarif(review, allRules(reviewer.formats), links.rulePage);
      await writeFile(sarifFile, sarif, { flag: OVERWRITE_NO_SYMLINK });
    });
  }
  await addToSummary(log, renderMarkdown(review, { ...links, commit, notes, maxBytes: MOST_SUMMARY_BYTES }));
}

export const addToSummary = (log: Log, markdown: string): Promise<void> =>
  write(log, 'the job summary', () => summary.addRaw(markdown, true).write());

async function write(log: Log, what: string, step: () => Promise<unknown>): Promise<void> {
  try {
    await step();
  } catch (error) {
    log.warn(`Could not write ${what}: ${messageOf(error)}`);
  }
}
