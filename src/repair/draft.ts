import { groupBy } from '../core/collections.js';
import type { Finding } from '../core/finding.js';
import { applyEdits, type FileChange, type Fix, type TextEdit } from '../core/fix.js';
import { directoryOf } from '../core/paths.js';
import type { FileNames } from '../core/snapshot.js';
import type { Overlay } from '../tree/edited.js';

const pathsOf = (change: FileChange): string[] =>
  change.kind === 'edit'
    ? [change.at.source.path]
    : change.kind === 'move'
      ? [change.from, change.to]
      : [change.path];

/** Whether two changes cannot be made in one pass. The later one waits for the next. */
function collide(a: FileChange, b: FileChange): boolean {
  if (!pathsOf(a).some((path) => pathsOf(b).includes(path))) return false;
  if (a.kind !== 'edit' || b.kind !== 'edit') return true;
  return a.at.start <= b.at.end && b.at.start <= a.at.end;
}

const fixesCollide = (a: Fix, b: Fix): boolean =>
  a.changes.some((change) => b.changes.some((other) => collide(change, other)));

const creates = ({ changes }: Fix): boolean => changes.some(({ kind }) => kind === 'create');

/**
 * The findings whose fixes can go together in the next pass. A new file is made from the rest of the tree, so it
 * waits for the other fixes, and the gravest waits longest. A file that will be replaced is archived as it was.
 */
export function nextBatch<Item extends Finding & { fix: Fix }>(findings: readonly Item[]): Item[] {
  const creating = findings.filter(({ fix }) => creates(fix));
  const collidesWith = (others: readonly Item[], { fix }: Item): boolean =>
    others.some((other) => fixesCollide(other.fix, fix));
  const turns = [
    findings.filter((finding) => !collidesWith(creating, finding)),
    creating.filter(({ severity }) => severity !== 'blocker'),
    creating,
  ];
  const batch: Item[] = [];
  for (const finding of turns.find((turn) => turn.length > 0) ?? [])
    if (!collidesWith(batch, finding)) batch.push(finding);
  return batch;
}

/** Why a fix must not be applied to these files, if there is a reason. */
export function objectionTo(
  fix: Fix,
  files: FileNames,
  isPlanningFile: (path: string) => boolean,
): string | undefined {
  const vacated = fix.changes.flatMap((change) => (change.kind === 'move' ? [change.from] : []));
  for (const change of fix.changes) {
    for (const path of pathsOf(change)) {
      const isPlain = path.split('/').every((part) => !/^(?:\.{0,2}|\.git)$|\\/i.test(part));
      if (!isPlain || !isPlanningFile(path)) return 'it would write outside the planning files';
      for (let above = directoryOf(path); above !== ''; above = directoryOf(above)) {
        if (files.has(above)) return 'a symlink or a file stands where it needs a directory';
      }
    }
    const origin =
      change.kind === 'edit' ? change.at.source.path : change.kind === 'move' ? change.from : undefined;
    if (origin !== undefined && files.listing.get(origin)?.kind !== 'file')
      return 'the file is not a regular file';
    // Decoding has replaced the bytes that are not UTF-8, and writing the text back would lose them.
    if (change.kind === 'edit' && (change.at.source.unreadable ?? change.at.source.text.includes('\uFFFD'))) {
      return 'the file has characters that are not valid UTF-8, or that were once garbled';
    }
    const target = change.kind === 'create' ? change.path : change.kind === 'move' ? change.to : undefined;
    if (target !== undefined && files.exists(target) && !vacated.includes(target)) {
      return 'it would overwrite a file';
    }
  }
  return undefined;
}

/** The overlay after fixes that were worked out on top of it and do not collide. */
export function applyFixes(overlay: Overlay, fixes: readonly Fix[]): Overlay {
  const next = new Map(overlay);
  const changes = fixes.flatMap((fix) => fix.changes);
  const edits = changes.filter((change): change is TextEdit => change.kind === 'edit');
  for (const [source, ofFile] of groupBy(edits, (edit) => edit.at.source)) {
    next.set(source.path, { text: applyEdits(source.span(0, source.text.length), ofFile) });
  }
  for (const change of changes) {
    if (change.kind !== 'move') continue;
    next.set(change.to, next.get(change.from) ?? { movedFrom: change.from });
    next.set(change.from, null);
  }
  for (const change of changes) if (change.kind === 'create') next.set(change.path, { text: change.text });
  return next;
}

/** Where a file or directory is after some fixes. */
export function followMoves(fixes: readonly Fix[], path: string): string {
  return fixes
    .flatMap((fix) => fix.changes)
    .reduce((current, change, _, all) => {
      const isReplaced = all.some((other) => other.kind === 'create' && other.path === current);
      return change.kind === 'move' && change.from === current && !isReplaced ? change.to : current;
    }, path);
}
