import type { Located, Span } from '../core/source.js';

const INLINE_MARKUP =
  /`([^`]{1,500})`|\\([!-/:-@[-`{-~])|<!--[^<>]{0,500}-->|<br ?\/?>|\[([^[\]]{1,300})\]\([^()\s]{0,500}\)|\*\*|~~|(?<![^\s(])([*_]|__)(?=[^\s*_./])([^*_]{1,200})(?<=[^\s/])\4(?![\p{L}\p{N}/]|\.\w)/gu;

/** Text without bold, italics, backticks, link targets and comments, on one line. */
export const plain = (text: string): string =>
  text
    .replace(
      INLINE_MARKUP,
      (markup, code?: string, escaped?: string, linked?: string, _mark?: string, stressed?: string) =>
        code ?? escaped ?? (linked ?? stressed)?.replaceAll('`', '') ?? (markup.startsWith('<') ? ' ' : ''),
    )
    .replace(/\s+/g, ' ')
    .trim();

/** "Label: value". */
export interface Field {
  /** In lower case, without markup. */
  readonly label: string;
  /** As written. It may be empty. */
  readonly value: Located;
  /** The label and the value. */
  readonly at: Span;
}

/** Reads a line or an item's text as "Label: value", "**Label:** value" or "**Label**: value". */
export function readField(line: Located): Field | undefined {
  const match = /^(\*{1,3}|_{1,3})?(\p{L}[^:：`*|]{0,79}?)(?:[:：]\1|\1 ?[:：]|[:：])(?!\/\/)[ \t]*/u.exec(
    line.value,
  );
  if (!match) return undefined;
  const { source, start, end } = line.at;
  return {
    label: plain(match[2] ?? '').toLowerCase(),
    value: {
      value: line.value.slice(match[0].length),
      at: source.span(Math.min(start + match[0].length, end), end),
    },
    at: line.at,
  };
}
