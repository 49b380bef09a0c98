import { LIMITS } from '../core/limits.js';
import { Source } from '../core/source.js';
import { streamGit } from './git.js';

export interface WantedObject {
  readonly path: string;
  /** A content id, or `revision:path`. */
  readonly name: string;
}

/** Reads many blobs through one git process. An oversized blob is passed over without being held in memory. */
export async function readBlobs(
  directory: string,
  wanted: readonly WantedObject[],
): Promise<(Source | undefined)[]> {
  const sources: (Source | undefined)[] = [];
  let buffered: Buffer = Buffer.alloc(0);
  let toSkip = 0;

  const takeOne = (): boolean => {
    const skipped = Math.min(toSkip, buffered.length);
    toSkip -= skipped;
    buffered = buffered.subarray(skipped);
    const bodyStart = buffered.indexOf('\n') + 1;
    if (toSkip > 0 || bodyStart === 0) return false;

    const [, type, size] = /^\w+ (\w+) (\d+)\n/.exec(buffered.toString('latin1', 0, bodyStart)) ?? [];
    const length = Number(size ?? -1);
    const path = wanted[sources.length]?.path ?? '';
    if (type !== 'blob') sources.push(undefined);
    else if (length > LIMITS.fileBytes) sources.push(new Source(path, '', 'too-large'));
    else if (buffered.length < bodyStart + length) return false;
    else sources.push(Source.fromBytes(path, buffered.subarray(bodyStart, bodyStart + length)));
    toSkip = bodyStart + length + 1;
    return true;
  };

  const onOutput = (chunk: Buffer): void => {
    buffered = Buffer.concat([buffered, chunk]);
    while (takeOne());
  };
  const input = wanted.map(({ name }) => `${name}\n`).join('');
  await streamGit(directory, ['cat-file', '--batch', '--buffer'], onOutput, input);
  return sources;
}
