import { randomUUID } from 'node:crypto';
import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { CannotRun } from '../core/errors.js';
import { directoryOf } from '../core/paths.js';
import { code } from '../core/phrases.js';
import type { RepairedFile } from './files.js';

/**
 * Writes a repair to disk. Every new text is first written beside its file and then renamed into place,
 * so an interrupted run leaves each file either as it was or whole.
 */
export function writeRepair(root: string, files: readonly RepairedFile[]): void {
  const vacated = new Set(
    files.flatMap(({ from, path }) => (from === undefined || from === path ? [] : from)),
  );
  for (const file of files) refuseSurprises(root, file, vacated);

  const staged = new Map<string, string>();
  try {
    for (const { path, from, text } of files) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      if (text === undefined) continue;
      const temporary = join(root, directoryOf(path), `.planvet-${randomUUID()}.tmp`);
      staged.set(path, temporary);
      const mode = from === undefined ? undefined : lstatSync(join(root, from)).mode;
      writeFileSync(temporary, text, { flag: 'wx', mode, flush: true });
    }
    for (const { path, from } of files) {
      if (from !== undefined && from !== path) renameSync(join(root, from), join(root, path));
      const temporary = staged.get(path);
      if (temporary) renameSync(temporary, join(root, path));
    }
  } finally {
    for (const temporary of staged.values()) rmSync(temporary, { force: true });
  }
  for (const path of vacated) removeIfEmpty(root, directoryOf(path));
}

/** The listing cannot show everything: the disk may have changed since, ignore letter case or hide a link. */
function refuseSurprises(
  root: string,
  { path, from, text, formerText }: RepairedFile,
  vacated: Set<string>,
): void {
  const statsOf = (file: string): ReturnType<typeof lstatSync> =>
    lstatSync(join(root, file), { throwIfNoEntry: false });
  const refuse = (file: string, reason: string): never => {
    throw new CannotRun(`${code(file)} ${reason}, so nothing was written.`);
  };
  for (const end of [path, from ?? path]) {
    for (let part = end; part !== ''; part = directoryOf(part)) {
      if (statsOf(part)?.isSymbolicLink()) refuse(part, 'is a symlink');
    }
  }
  const occupant = from === path || vacated.has(path) ? undefined : statsOf(path);
  if (occupant && (from === undefined || occupant.ino !== statsOf(from)?.ino)) refuse(path, 'already exists');
  if (from !== undefined && text !== undefined && readFileSync(join(root, from), 'utf8') !== formerText) {
    refuse(from, 'changed during the repair');
  }
}

function removeIfEmpty(root: string, directory: string): void {
  const path = join(root, directory);
  if (directory === '' || !lstatSync(path, { throwIfNoEntry: false }) || readdirSync(path).length > 0) return;
  rmdirSync(path);
  removeIfEmpty(root, directoryOf(directory));
}
