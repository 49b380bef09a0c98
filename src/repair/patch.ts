import { structuredPatch } from 'diff';
import type { RepairedFile } from './files.js';

/** git's spelling of a path that holds a quotation mark, a backslash or a control character. */
function quoted(path: string): string {
  const escaped = path.replace(/["\\]|[^ -~\u0080-\uFFFF]/g, (character) =>
    '"\\'.includes(character)
      ? `\\${character}`
      : `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`,
  );
  return escaped === path ? path : `"${escaped}"`;
}

/** The hunks of a unified diff, without file headers. */
export function hunksOf(before: string, after: string, context = 3): string[] {
  return structuredPatch('', '', before, after, '', '', { context }).hunks.flatMap((hunk) => {
    const range = (start: number, lines: number): string => `${lines === 0 ? start - 1 : start},${lines}`;
    return [
      `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
      ...hunk.lines,
    ];
  });
}

/** A patch that `git apply` accepts. */
export function patchOf(files: readonly RepairedFile[]): string {
  const lines = files.flatMap(({ path, from, text, formerText }) => {
    const [before, after] = [quoted(`a/${from ?? path}`), quoted(`b/${path}`)];
    const hunks = text === undefined ? [] : hunksOf(formerText, text);
    return [
      `diff --git ${before} ${after}`,
      ...(from === undefined ? ['new file mode 100644'] : []),
      ...(from !== undefined && from !== path
        ? [`rename from ${quoted(from)}`, `rename to ${quoted(path)}`]
        : []),
      ...(hunks.length > 0
        ? [`--- ${from === undefined ? '/dev/null' : before}`, `+++ ${after}`, ...hunks]
        : []),
    ];
  });
  return lines.map((line) => `${line}\n`).join('');
}
