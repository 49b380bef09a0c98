import { LIMITS, NESTED_TOO_DEEPLY, TOO_LONG } from '../core/limits.js';

const CONTAINER = /[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])(?=\s))/y;

/** The limit that a text breaks, if remark would take too long over it. Its time grows faster than its input. */
export function markdownBreach(text: string): string | undefined {
  const { planCharacters, markdownLines, markdownMarks } = LIMITS;
  if (text.length > planCharacters) return TOO_LONG;
  const lines = text.split(/\r\n?|\n/, markdownLines + 2);
  if (lines.length > markdownLines + 1) return `has more than ${markdownLines} lines`;
  let marks = 0;
  for (const line of lines) {
    let containers = 0;
    for (CONTAINER.lastIndex = 0; CONTAINER.test(line);) containers++;
    // A list nests by indentation too, two columns a level at the least.
    const indent = containers > 0 ? line.slice(0, line.search(/\S/)).replaceAll('\t', '    ').length : 0;
    const depth = containers + Math.floor(indent / 2);
    if (depth > LIMITS.nesting) return NESTED_TOO_DEEPLY;
    // Opening a list or a quotation costs about twice what a table cell does.
    marks += containers + depth + line.split('|').length - 1;
  }
  return marks > markdownMarks ? 'has too many table cells, list items and quote marks' : undefined;
}
