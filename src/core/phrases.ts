import { closest, distance } from 'fastest-levenshtein';

function oneLine(text: string, width: number): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length > width ? `${line.slice(0, width - 1).replace(/[\uD800-\uDBFF]$/, '')}…` : line;
}

/** A path, id or other value for a message, as a code span. */
export const code = (value: string): string => `\`${oneLine(value.replaceAll('`', ''), 160) || ' '}\``;

/** A name or a piece of prose for a message, in quotation marks. The message has its own full stop. */
export const quote = (text: string, width = 70): string =>
  `"${oneLine(text.replaceAll('`', ''), width).replace(/(?<=\w)\.$/, '')}"`;

/** "1 task", "3 tasks". */
export const count = (amount: number, noun: string, plural = `${noun}s`): string =>
  `${amount} ${amount === 1 ? noun : plural}`;

/** "a, b and c". Past `most`, the rest is counted. */
export function list(items: readonly string[], conjunction = 'and', most = 5): string {
  const shown = items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items;
  const last = shown.at(-1) ?? '';
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} ${conjunction} ${last}` : last;
}

/** A sentence that offers the valid word nearest to a mistyped one, with a space before it, or nothing. */
export function didYouMean(typed: string, valid: readonly string[]): string {
  if (valid.length === 0) return '';
  const word = typed.slice(0, 100).toLowerCase();
  // A rule is often typed without its prefix.
  const nearest = valid.find((candidate) => candidate.endsWith(`/${word}`)) ?? closest(word, valid);
  const isNear = nearest.endsWith(`/${word}`) || distance(word, nearest) <= Math.max(2, nearest.length / 2);
  return isNear ? ` Did you mean ${code(nearest)}?` : '';
}
