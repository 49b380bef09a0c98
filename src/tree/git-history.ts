import { chunks } from '../core/collections.js';
import type { Source } from '../core/source.js';
import type { Commit, HistoryAnswers, HistoryQuestions } from '../core/tree.js';
import { readBlobs } from './git-objects.js';
import { git, gitRecords } from './git.js';

/** Answers from the commits that lead to a revision. A shallow clone has no answers: its first commit seems to add every file. */
export async function askGitHistory(
  directory: string,
  revision: string,
  { lastChanged = [], formerVersions = [], log }: HistoryQuestions,
  /** Whether the working directory differs from the revision at a path. */
  isModified: (path: string) => boolean = () => false,
): Promise<HistoryAnswers> {
  if (lastChanged.length + formerVersions.length === 0 && !log) return {};
  const [shallow, dates, versions, commits] = await Promise.all([
    git(directory, ['rev-parse', '--is-shallow-repository']),
    lastChanges(directory, revision, lastChanged),
    formerVersionsOf(directory, revision, formerVersions, isModified),
    log && commitsOf(directory, revision),
  ]);
  return shallow.trim() === 'true' ? {} : { lastChanged: dates, formerVersions: versions, log: commits };
}

/** Settings such as `log.showSignature` and `log.follow` would change what `git log` prints. */
const PLAIN_LOG = ['log', '-z', '--no-show-signature', '--no-follow'];

async function commitsOf(directory: string, revision: string): Promise<Commit[]> {
  const records = await gitRecords(directory, [...PLAIN_LOG, '--format=%H %ct %s', revision, '--']);
  return records.map((record) => {
    const [sha = '', seconds = ''] = record.split(' ', 2);
    const subject = record.slice(sha.length + seconds.length + 2);
    return { sha, date: new Date(Number(seconds) * 1000), subject };
  });
}

async function lastCommit(
  directory: string,
  revision: string,
  path: string,
  format: string,
): Promise<string | undefined> {
  return (await gitRecords(directory, [...PLAIN_LOG, '-1', `--format=${format}`, revision, '--', path]))[0];
}

const PROCESSES_AT_ONCE = 8;

async function lastChanges(
  directory: string,
  revision: string,
  paths: readonly string[],
): Promise<Map<string, Date>> {
  const dates = new Map<string, Date>();
  for (const some of chunks(paths, PROCESSES_AT_ONCE)) {
    await Promise.all(
      some.map(async (path) => {
        const date = await lastCommit(directory, revision, path, '%cI');
        if (date) dates.set(path, new Date(date));
      }),
    );
  }
  return dates;
}

async function formerVersionsOf(
  directory: string,
  revision: string,
  paths: readonly string[],
  isModified: (path: string) => boolean,
): Promise<Map<string, Source>> {
  const versions = new Map<string, Source>();
  for (const path of paths.filter((candidate) => !candidate.includes('\n'))) {
    const commit = await lastCommit(directory, revision, path, '%H');
    if (!commit) continue;
    const revisions = [...(isModified(path) ? [commit] : []), `${commit}^`, `${commit}^2`];
    const wanted = revisions.map((candidate) => ({ path, name: `${candidate}:./${path}` }));
    const former = (await readBlobs(directory, wanted)).find(Boolean);
    if (former) versions.set(path, former);
  }
  return versions;
}
