import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { CannotRun } from '../core/errors.js';
import { directoryOf } from '../core/paths.js';
import { code, list } from '../core/phrases.js';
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
  const newDirectories: string[] = [];
  const written: string[] = [];
  let current = '';
  try {
    for (const { path, from, text } of files) {
      current = path;
      if (mkdirSync(dirname(join(root, path)), { recursive: true })) newDirectories.push(directoryOf(path));
      if (text === undefined) continue;
      const temporary = join(root, directoryOf(path), `.planvet-${randomUUID()}.tmp`);
      const mode = from === undefined ? undefined : lstatSync(join(root, from)).mode;
      staged.set(path, temporary);
      writeFileSync(temporary, text, { flag: 'wx', mode, flush: true });
      // The umask has narrowed it.
      if (mode !== undefined) chmodSync(temporary, mode);
    }
    for (const file of files) {
      const { path, from } = file;
      current = path;
      // A rename replaces whatever has taken the name, such as another new file that differs only in letter case.
      if (isOccupied(root, file)) throw new Error('it already exists');
      if (from !== undefined && from !== path) renameSync(join(root, from), join(root, path));
      const temporary = staged.get(path);
      if (temporary) renameSync(temporary, join(root, path));
      written.push(code(path));
    }
  } catch (error) {
    for (const temporary of staged.values()) if (existsSync(temporary)) rmSync(temporary);
    for (const directory of newDirectories) removeIfEmpty(root, directory);
    const { code: errno, message } = error as NodeJS.ErrnoException;
    const state =
      written.length === 0
        ? 'Nothing was changed.'
        : `Only ${list(written)} ${written.length > 1 ? 'were' : 'was'} written, and no file is half-written. Run it again for the rest.`;
    throw new CannotRun(`Could not write ${code(current)} (${errno ?? message}). ${state}`);
  }
  for (const path of vacated) removeIfEmpty(root, directoryOf(path));
}

const statsOf = (root: string, path: string): Stats | undefined =>
  lstatSync(join(root, path), { throwIfNoEntry: false });

/** Whether another file has the path. Where the disk ignores letter case, a file may seem to be in its own way. */
function isOccupied(root: string, { path, from }: RepairedFile): boolean {
  const occupant = from === path ? undefined : statsOf(root, path);
  if (!occupant) return false;
  return from?.toLowerCase() !== path.toLowerCase() || occupant.ino !== statsOf(root, from)?.ino;
}

/** The listing cannot show everything: the disk may have changed since, ignore letter case or hide a link. */
function refuseSurprises(root: string, file: RepairedFile, vacated: Set<string>): void {
  const { path, from, text, formerText } = file;
  const refuse = (name: string, reason: string): never => {
    throw new CannotRun(`${code(name)} ${reason}, so nothing was written.`);
  };
  for (const end of [path, from ?? path]) {
    for (let part = end; part !== ''; part = directoryOf(part)) {
      if (statsOf(root, part)?.isSymbolicLink()) refuse(part, 'is a symlink');
    }
  }
  if (!vacated.has(path) && isOccupied(root, file)) refuse(path, 'already exists');
  if (from === undefined) return;
  const isAsRead =
    statsOf(root, from)?.isFile() &&
    (text === undefined || readFileSync(join(root, from)).equals(Buffer.from(formerText)));
  if (!isAsRead) refuse(from, 'changed during the repair');
}

function removeIfEmpty(root: string, directory: string): void {
  const path = join(root, directory);
  if (directory === '' || !statsOf(root, directory) || readdirSync(path).length > 0) return;
  rmdirSync(path);
  removeIfEmpty(root, directoryOf(directory));
}
