import { CannotRun } from '../core/errors.js';
import { code } from '../core/phrases.js';
import type { Source } from '../core/source.js';
import {
  kindOfMode,
  type Entry,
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
    const listing = new Map<string, Entry>();
    // Each record is `mode type id<tab>path`.
    for (const record of await gitRecords(this.directory, ['ls-tree', '-r', '-z', this.sha])) {
      const tab = record.indexOf('\t');
      const id = record.slice(record.indexOf(' ', 7) + 1, tab);
      listing.set(record.slice(tab + 1), { id, kind: kindOfMode(record.slice(0, 6)) });
    }
    return listing;
  }
}

export interface RevisionRange {
  readonly baseTip: string;
  readonly mergeBase: string;
  readonly head: string;
}

/** The commits that a pull request from `head` into `base` would compare. */
export async function resolveRange(directory: string, base: string, head: string): Promise<RevisionRange> {
  // For `a...b`, git prints b, a and their merge bases, so one process does.
  const range = `${base}^{commit}...${head}^{commit}`;
  const printed = await git(directory, ['rev-parse', '--revs-only', '--end-of-options', range, '--']).catch(
    () => '',
  );
  const [, headSha, baseTip, mergeBase] = /^(\w+)\n(\w+)\n\^(\w+)\n/.exec(printed) ?? [];
  if (headSha && baseTip && mergeBase) return { baseTip, mergeBase, head: headSha };
  throw new CannotRun(await whyNoRange(directory, base, head));
}

async function whyNoRange(directory: string, base: string, head: string): Promise<string> {
  const asked = `${base}^{commit}\n${head}^{commit}\n`;
  const answers = (await git(directory, ['cat-file', '--batch-check=%(objectname)'], asked)).split('\n');
  const unknown = [base, head].find((_, index) => !/^[\da-f]{40,}$/.test(answers[index] ?? ''));
  return unknown === undefined
    ? `${code(base)} and ${code(head)} have no common commit. In a shallow clone, run \`git fetch --unshallow\`.`
    : `Unknown revision ${code(unknown)}. Check its spelling, or fetch it first.`;
}
