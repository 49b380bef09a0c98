import { compareText } from '../core/collections.js';
import type { FileChange } from '../core/fix.js';
import type { Snapshot } from '../core/snapshot.js';
import type { Overlay } from '../tree/edited.js';

/** One file that a repair writes. If it has a `from` that is not its `path`, the file at `from` goes. */
export interface RepairedFile {
  readonly path: string;
  /** Where its content was before. Undefined for a new file. */
  readonly from: string | undefined;
  /** Undefined if the content moves untouched, byte for byte. */
  readonly text: string | undefined;
  readonly formerText: string;
}

/** Sorted with moves first, since a new file may take a moved one's place. */
export async function describeFiles(
  original: Snapshot,
  overlay: Overlay,
  changes: readonly FileChange[],
): Promise<RepairedFile[]> {
  const origins = new Map<string, string | undefined>();
  const originOf = (path: string): string | undefined =>
    origins.has(path) || !original.has(path) ? origins.get(path) : path;
  for (const change of changes) {
    if (change.kind !== 'move') continue;
    origins.set(change.to, originOf(change.from));
    origins.set(change.from, undefined);
  }

  const written = [...overlay].flatMap(([path, content]) =>
    content ? [{ path, from: originOf(path), text: 'text' in content ? content.text : undefined }] : [],
  );
  const former = await original.read(
    written.flatMap(({ from, text }) => (text === undefined ? [] : (from ?? []))),
  );
  const isMove = ({ from, path }: RepairedFile): number => Number(from !== undefined && from !== path);
  return written
    .map((file) => ({ ...file, formerText: former.get(file.from ?? '')?.text ?? '' }))
    .sort((a, b) => isMove(b) - isMove(a) || compareText(a.path, b.path));
}
