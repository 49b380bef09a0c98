import { basename, join, resolve } from 'node:path';
import { Repository } from '../../test/support/repository.js';
import { isGsdPlan, planvet } from './jobs.js';
import { measure, median, SCRATCH } from './measure.js';
import { measureRivalry, REVIEW_OF_HEAD, type Rivalry } from './rivalry.js';
import { printTable, ratio, time, times } from './tables.js';

type Timed = Pick<Rivalry, 'review'> | Rivalry;

/** So many of the commits that add or change a GSD plan, spread evenly over the history. */
function sampleCommits(repository: Repository, amount: number): { sha: string; plans: string[] }[] {
  const log = repository.git(
    'log',
    '--min-parents=1',
    '--no-merges',
    '--no-renames',
    '--diff-filter=AM',
    '--name-only',
    '--format=%x00%H',
    '--',
    '.planning/phases',
  );
  const commits = log
    .split('\0')
    .map((record) => record.split('\n'))
    .map(([sha = '', ...paths]) => ({ sha, plans: paths.filter(isGsdPlan) }))
    .filter(({ plans }) => plans.length > 0);
  const step = Math.max(commits.length / amount, 1);
  return Array.from({ length: amount }, (_, index) => commits[Math.floor((index + 0.5) * step)] ?? []).flat();
}

async function measureRepository(
  source: string,
  commits: number,
  gsdTools: string | undefined,
): Promise<Timed[]> {
  console.error(`Timing ${source}`);
  // GSD's tools read the working directory, and may write to it.
  const clone = Repository.at(join(SCRATCH, 'clone'));
  Repository.at(SCRATCH).git('clone', '--quiet', '--no-checkout', resolve(source), clone.dir);
  const timed: Timed[] = [];
  for (const { sha, plans } of sampleCommits(clone, commits)) {
    clone.git('checkout', '--quiet', '--force', sha);
    timed.push(
      await (gsdTools
        ? measureRivalry(gsdTools, clone.dir, plans, 1)
        : measure({ review: planvet(clone.dir, REVIEW_OF_HEAD) }, 1)),
    );
  }
  clone.remove();
  return timed;
}

function row(name: string, timed: readonly Timed[]): string[] {
  const reviews = timed.map(({ review }) => review.milliseconds);
  const own = [name, String(timed.length), time(median(reviews)), time(Math.max(...reviews))];
  const rivalries = timed.filter((each) => 'gsdReview' in each);
  if (rivalries.length === 0) return own;
  const factors = rivalries.map(({ review, gsdReview }) => ratio(gsdReview, review));
  const health = rivalries.map((each) => ratio(each.gsdHealth, each.health));
  return [...own, ...[median(factors), Math.min(...factors), median(health), Math.min(...health)].map(times)];
}

export async function benchReal(
  sources: readonly string[],
  commits: number,
  gsdTools: string | undefined,
): Promise<void> {
  const results: [string, Timed[]][] = [];
  for (const source of sources)
    results.push([basename(resolve(source)), await measureRepository(source, commits, gsdTools)]);
  results.push(['All', results.flatMap(([, timed]) => timed)]);
  const against = ["Against GSD's tools, median", 'Least', '`health`, median', 'Least'];
  printTable(
    'Commits of real repositories, each reviewed as a pull request',
    ['Repository', 'Commits', 'Median', 'Slowest', ...(gsdTools ? against : [])],
    results.filter(([, timed]) => timed.length > 0).map(([name, timed]) => row(name, timed)),
  );
}
