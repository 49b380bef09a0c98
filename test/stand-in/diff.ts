import type { Part, Schemas } from './api.js';
import type { Git } from './git.js';
import type { State } from './state.js';

export type ChangedFile = Part<Schemas['diff-entry']> & { filename: string };

const STATUSES: Record<string, Schemas['diff-entry']['status']> = {
  A: 'added',
  D: 'removed',
  M: 'modified',
  R: 'renamed',
  T: 'changed',
};

export function mergeBase(git: Git, one: string, other: string): Promise<string | undefined> {
  return git.remember(`merge-base ${one} ${other}`, async () =>
    (await git.run(['merge-base', one, other]))?.trim(),
  );
}

/** The files that differ between two commits, as GitHub lists them. */
export async function changedFiles(state: State, from: string, to: string): Promise<ChangedFile[]> {
  const files = await state.git.remember(`diff ${from} ${to}`, () => readDiff(state.git, from, to));
  return files.map((file) =>
    (file.patch?.length ?? 0) > state.settings.patchLimit ? { ...file, patch: undefined } : file,
  );
}

/** Whether one hunk of the patch holds all the lines from `start` to `end`. */
export function hunkHolds(patch: string, side: 'LEFT' | 'RIGHT', start: number, end: number): boolean {
  return [...patch.matchAll(/(?:^|\n)@@ -(\S+) \+(\S+) @@/g)].some(([, left = '', right = '']) => {
    const [first = 0, count = 1] = (side === 'LEFT' ? left : right).split(',').map(Number);
    return first <= start && end < first + count;
  });
}

async function readDiff(git: Git, from: string, to: string): Promise<ChangedFile[]> {
  const output = (await git.run(['diff-tree', '-r', '-M', '--raw', '--patch', '-z', from, to])) ?? '';
  const split = output.indexOf('\0\0');
  const fields = output.slice(0, Math.max(split, 0)).split('\0');
  const sections = output.slice(split + 2).split(/\n(?=diff --git )/);
  const files: ChangedFile[] = [];
  while (fields.length > 1) {
    const [, , oldSha, newSha, change = ''] = (fields.shift() ?? '').split(' ');
    const status = STATUSES[change.charAt(0)];
    const previous = status === 'renamed' ? fields.shift() : undefined;
    // Git prints a change of type, such as file to symlink, as a deletion and then a creation.
    const section = sections.splice(0, status === 'changed' ? 2 : 1).at(-1) ?? '';
    const start = section.indexOf('\n@@');
    const patch = start < 0 ? undefined : section.slice(start + 1).replace(/\n$/, '');
    const additions = patch?.match(/\n\+/g)?.length ?? 0;
    const deletions = patch?.match(/\n-/g)?.length ?? 0;
    files.push({
      sha: status === 'removed' ? oldSha : newSha,
      filename: fields.shift() ?? '',
      previous_filename: previous,
      status,
      additions,
      deletions,
      changes: additions + deletions,
      patch,
    });
  }
  return files;
}
