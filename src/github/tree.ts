import { CannotRun } from '../core/errors.js';
import { code } from '../core/phrases.js';
import type { Source } from '../core/source.js';
import type { HistoryAnswers, HistoryQuestions, Tree } from '../core/tree.js';
import { Batch } from './batch.js';
import { Blobs, fileField, type FileAnswer } from './blobs.js';
import { History } from './history.js';
import { Listings, type SizedEntry } from './listings.js';
import type { Remote } from './remote.js';

/** A repository's git objects, through the API. All its trees share their requests and what they fetched. */
export class ObjectStore {
  readonly batch: Batch;
  readonly blobs: Blobs;
  readonly listings: Listings;

  constructor(readonly remote: Remote) {
    this.batch = new Batch(remote);
    this.blobs = new Blobs(remote, this.batch);
    this.listings = new Listings(remote);
  }

  treeAt(sha: string): ApiTree {
    return new ApiTree(this, sha);
  }

  /** Resolves a commit id or a full ref name, and reads one of its files without listing its tree. */
  async fileAt(revision: string, path: string): Promise<{ sha: string; file: Source | undefined }> {
    const commit = await this.batch.ask<(FileAnswer & { oid?: string }) | null>({
      share: 0.1,
      field: (variable) =>
        `object(expression: ${variable(revision)}) { ... on Commit { oid ${fileField(variable(path))} } }`,
    });
    if (!commit?.oid) throw new CannotRun(`GitHub has no commit ${code(revision)}.`);
    return { sha: commit.oid, file: await this.blobs.fromAnswer(path, commit) };
  }
}

/** A commit, read through the API. */
class ApiTree implements Tree {
  #listing: Promise<ReadonlyMap<string, SizedEntry>> | undefined;
  #history: History | undefined;

  constructor(
    private readonly store: ObjectStore,
    readonly sha: string,
  ) {}

  list(): Promise<ReadonlyMap<string, SizedEntry>> {
    return (this.#listing ??= this.store.listings.filesOf(this.sha).then((files) => new Map(files)));
  }

  async read(paths: readonly string[]): Promise<Source[]> {
    const listing = await this.list();
    return Promise.all(
      paths.map(async (path) => {
        const entry = listing.get(path);
        if (!entry) throw new CannotRun(`${this.sha.slice(0, 7)} has no file ${code(path)}.`);
        return this.store.blobs.read(path, entry.id, entry.size);
      }),
    );
  }

  history(questions: HistoryQuestions): Promise<HistoryAnswers> {
    this.#history ??= new History(this.store.batch, this.store.blobs, this.sha);
    return this.#history.answer(questions);
  }
}
