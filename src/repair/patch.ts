import { hunksOf } from '../core/hunks.js';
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
