import { LIMITS } from '../core/limits.js';
import { Source } from '../core/source.js';
import { startGit, type RunningGit } from './git.js';

export interface WantedObject {
  readonly path: string;
  /** A content id, or `revision:path`. */
  readonly name: string;
}

interface Waiting {
  readonly path: string;
  resolve(source: Source | undefined): void;
  reject(error: unknown): void;
}

const readers = new Map<string, BlobReader>();

/**
 * Reads many blobs. Starting git costs more than reading, so batches that overlap or follow each other at once
 * share one process, which ends as soon as it is idle.
 */
export function readBlobs(
  directory: string,
  wanted: readonly WantedObject[],
): Promise<(Source | undefined)[]> {
  if (wanted.length === 0) return Promise.resolve([]);
  const reader = readers.get(directory) ?? new BlobReader(directory);
  readers.set(directory, reader);
  return reader.read(wanted);
}

/** One `git cat-file --batch`. An oversized blob is passed over without being held in memory. */
class BlobReader {
  readonly #git: RunningGit;
  readonly #waiting: Waiting[] = [];
  #answered = 0;
  #buffered: Buffer = Buffer.alloc(0);
  #toSkip = 0;

  constructor(private readonly directory: string) {
    this.#git = startGit(directory, ['cat-file', '--batch'], (chunk) => this.#receive(chunk));
    this.#git.ended.catch((error: unknown) => {
      this.#close();
      for (const waiting of this.#waiting.slice(this.#answered)) waiting.reject(error);
    });
  }

  read(wanted: readonly WantedObject[]): Promise<(Source | undefined)[]> {
    this.#git.input.write(wanted.map(({ name }) => `${name}\n`).join(''));
    return Promise.all(
      wanted.map(
        ({ path }) =>
          new Promise<Source | undefined>((resolve, reject) => this.#waiting.push({ path, resolve, reject })),
      ),
    );
  }

  #receive(chunk: Buffer): void {
    this.#buffered = Buffer.concat([this.#buffered, chunk]);
    while (this.#answerNext());
    setImmediate(() => {
      if (this.#answered === this.#waiting.length) this.#close();
    });
  }

  #answerNext(): boolean {
    const skipped = Math.min(this.#toSkip, this.#buffered.length);
    this.#toSkip -= skipped;
    const buffered = (this.#buffered = this.#buffered.subarray(skipped));
    const bodyStart = buffered.indexOf('\n') + 1;
    const next = this.#waiting[this.#answered];
    if (this.#toSkip > 0 || bodyStart === 0 || !next) return false;

    const [, type, size] = /^\w+ (\w+) (\d+)\n/.exec(buffered.toString('latin1', 0, bodyStart)) ?? [];
    const length = Number(size ?? -1);
    if (type !== 'blob') next.resolve(undefined);
    else if (length > LIMITS.fileBytes) next.resolve(new Source(next.path, '', 'too-large'));
    else if (buffered.length < bodyStart + length) return false;
    else next.resolve(Source.fromBytes(next.path, buffered.subarray(bodyStart, bodyStart + length)));
    this.#toSkip = bodyStart + length + 1;
    this.#answered++;
    return true;
  }

  #close(): void {
    if (readers.get(this.directory) === this) readers.delete(this.directory);
    this.#git.input.end();
  }
}
