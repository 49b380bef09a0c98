import { applyEdits, type Fix, type TextEdit } from '../../core/fix.js';
import type { ChangedFile } from '../compare.js';

/** A fix as whole lines that replace whole lines, all inside one hunk of the pull request's diff. */
export interface Placed {
  readonly path: string;
  readonly firstLine: number;
  readonly lastLine: number;
  readonly lines: readonly string[];
  /** The whole file afterwards. */
  readonly text: string;
}

/** Undefined for a fix that moves or creates a file, edits several, or leaves the diff. */
export function placeFix({ changes }: Fix, files: readonly ChangedFile[]): Placed | undefined {
  const edits = changes.filter((change): change is TextEdit => change.kind === 'edit');
  const source = edits[0]?.at.source;
  if (!source || edits.length < changes.length || edits.some(({ at }) => at.source !== source))
    return undefined;
  const text = applyEdits(source.span(0, source.text.length), edits);
  const [before, after] = [source.text.split(/\r?\n/), text.split(/\r?\n/)];

  const shorter = Math.min(before.length, after.length);
  let above = 0;
  while (above < shorter && before[above] === after[above]) above++;
  let below = 0;
  while (above + below < shorter && before.at(-1 - below) === after.at(-1 - below)) below++;

  const hunks = hunksIn(files.find(({ path }) => path === source.path)?.patch ?? '');
  const keeping = (top: number, bottom: number): Placed | undefined => {
    const [firstLine, lastLine] = [top + 1, before.length - bottom];
    const lines = after.slice(top, after.length - bottom);
    const fits =
      firstLine <= lastLine && hunks.some(({ first, last }) => first <= firstLine && lastLine <= last);
    // One blank line would read as no line. A lone CR, a byte-order mark or an undecoded byte would not survive.
    const survives = !(lines.length === 1 && lines[0] === '') && !/[\r\uFEFF\uFFFD]/.test(lines.join());
    return fits && survives ? { path: source.path, firstLine, lastLine, lines, text } : undefined;
  };
  // New lines need an old one to stand on.
  return (
    keeping(above, below) ?? keeping(above - 1, below) ?? (below > 0 ? keeping(above, below - 1) : undefined)
  );
}

/** The lines of the new file that a patch shows, context included. Only `\n` ends a line of a patch. */
function hunksIn(patch: string): { first: number; last: number }[] {
  return [...patch.matchAll(/(?:^|\n)@@ -\S+ \+(\d+)(?:,(\d+))? @@/g)].map(([, first, length = '1']) => ({
    first: Number(first),
    last: Number(first) + Number(length) - 1,
  }));
}

export const overlap = (a: Placed, b: Placed): boolean =>
  a.path === b.path && a.firstLine <= b.lastLine && b.firstLine <= a.lastLine;
