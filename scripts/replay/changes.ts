import { DEFAULT_SETTINGS } from '../../src/config/settings.js';
import { chunks } from '../../src/core/collections.js';
import type { Settings } from '../../src/core/settings.js';
import { FORMATS } from '../../src/formats/index.js';
import type { ReviewRequest } from '../../src/review/types.js';
import { memoryTree } from '../../src/tree/edited.js';
import { git } from '../../src/tree/git.js';
import { resolveRange, RevisionTree } from '../../src/tree/revision.js';

export interface PastChange {
  readonly sha: string;
  readonly parents: readonly string[];
  readonly date: Date;
  readonly paths: readonly string[];
  readonly added: readonly string[];
}

/** The commits and merges of a repository that change a file which could be a planning document, oldest first. */
export async function planningChanges(directory: string): Promise<PastChange[]> {
  const format = '--format=%x01%H %cI %P';
  const log = await git(directory, [
    'log',
    '--reverse',
    '-z',
    '--name-status',
    '--no-renames',
    '--diff-merges=1',
    format,
  ]);
  return log
    .split('\x01')
    .slice(1)
    .map((record) => {
      const [header = '', ...fields] = record.split(/\0\n?/);
      const files = chunks(fields, 2).map(([status, path = '']) => ({ status, path }));
      const added = files.filter(({ status }) => status === 'A').map(({ path }) => path);
      const [sha = '', date = '', ...parents] = header.trim().split(' ');
      return { sha, parents, date: new Date(date), paths: files.map(({ path }) => path), added };
    })
    .filter(({ paths }) =>
      paths.some((path) => FORMATS.some((each) => each.mayHold(path, DEFAULT_SETTINGS))),
    );
}

/** A commit is a pull request of its own, and a merge is that of the branch which it merged. */
export async function asPullRequest(
  directory: string,
  { sha, parents: [base, merged], date }: PastChange,
  settings: Settings,
): Promise<ReviewRequest> {
  const at = (revision: string): RevisionTree => new RevisionTree(directory, revision);
  const request = { formats: FORMATS, settings, now: date };
  if (!base) return { ...request, head: at(sha), base: memoryTree({}) };
  // Histories without a common commit can be merged, but not by a pull request.
  const range = merged && (await resolveRange(directory, base, merged).catch(() => undefined));
  if (!range) return { ...request, head: at(sha), base: at(base) };
  return { ...request, head: at(range.head), base: at(range.mergeBase), baseTip: at(range.baseTip) };
}
