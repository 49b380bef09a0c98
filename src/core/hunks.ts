import { structuredPatch } from 'diff';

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
