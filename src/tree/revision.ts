import { CannotRun } from '../core/errors.js';
import { code } from '../core/phrases.js';
import type { Source } from '../core/source.js';
import {
  kindOfMode,
  type HistoryAnswers,
  type HistoryQuestions,
  type Listing,
  type Tree,
} from '../core/tree.js';
import { askGitHistory } from './git-history.js';
import { readBlobs } from './git-objects.js';
import { git, gitRecords } from './git.js';

/** The part of a commit that lies in `directory`, read from git's objects alone. */
export class RevisionTree implements Tree {
  #listing: Promise<Listing> | undefined;

  constructor(
    private readonly directory: string,
    readonly sha: string,
  ) {}

  list(): Promise<Listing> {
    return (this.#listing ??= this.#list());
  }

  async read(paths: readonly string[]): Promise<Source[]> {
    const listing = await this.list();
    const wanted = paths.map((path) => ({ path, name: listing.get(path)?.id ?? '' }));
    return (await readBlobs(this.directory, wanted)).map((source, index) => {
      if (source) return source;
      throw new CannotRun(`git has no content for ${code(paths[index] ?? '')} at ${this.sha.slice(0, 7)}.`);
    });
  }

  history(questions: HistoryQuestions): Promise<HistoryAnswers> {
    return askGitHistory(this.directory, this.sha, questions);
  }

  async #list(): Promise<Listing> {
    const records = await gitRecords(this.directory, ['ls-tree', '-r', '-z', this.sha]);
    return new Map(
      records.map((record) => {
        const tab = record.indexOf('\t');
        const id = record.slice(record.lastIndexOf(' ', tab) + 1, tab);
        return [record.slice(tab + 1), { id, kind: kindOfMode(record.slice(0, 6)) }];
      }),
    );
  }
}

export interface RevisionRange {
  readonly baseTip: string;
  readonly mergeBase: string;
  readonly head: string;
}

/** The commits that a pull request from `head` into `base` would compare. */
export async function resolveRange(directory: string, base: string, head: string): Promise<RevisionRange> {
  const [resolved, mergeBase] = await Promise.all([
    git(directory, ['cat-file', '--batch-check=%(objectname)'], `${base}^{commit}\n${head}^{commit}\n`),
    git(directory, ['merge-base', '--end-of-options', base, head]).catch(() => ''),
  ]);
  const shas = resolved.split('\n');
  const [baseTip = '', headSha = ''] = [base, head].map((revision, index) => {
    if (/^[\da-f]{40,}$/.test(shas[index] ?? '')) return shas[index];
    throw new CannotRun(`Unknown revision ${code(revision)}. Check its spelling, or fetch it first.`);
  });
  if (!mergeBase) {
    throw new CannotRun(
      `${code(base)} and ${code(head)} have no common commit. In a shallow clone, run \`git fetch --unshallow\`.`,
    );
  }
  return { baseTip, mergeBase: mergeBase.trim(), head: headSha };
}
