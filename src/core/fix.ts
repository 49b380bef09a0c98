import { lineAround, type Span } from './source.js';

export interface TextEdit {
  readonly kind: 'edit';
  readonly at: Span;
  readonly text: string;
}

/** There is no way to delete: a file that must go is moved. Changes apply in the order edit, move, create. */
export type FileChange =
  | TextEdit
  | { readonly kind: 'move'; readonly from: string; readonly to: string }
  | { readonly kind: 'create'; readonly path: string; readonly text: string };

/** An unsafe fix chooses for the author, and is applied only on request. */
export type Safety = 'safe' | 'unsafe';

export interface Fix {
  /** Imperative, without a full stop: "Set `wave` to 2". */
  readonly description: string;
  readonly safety: Safety;
  readonly changes: readonly FileChange[];
}

export const safeFix = (description: string, ...changes: FileChange[]): Fix => ({
  description,
  safety: 'safe',
  changes,
});

export const unsafeFix = (description: string, ...changes: FileChange[]): Fix => ({
  description,
  safety: 'unsafe',
  changes,
});

export const replace = (at: Span, text: string): TextEdit => ({ kind: 'edit', at, text });

/** Adds whole lines below the line on which `span` ends, with the file's own line ends. */
export function insertLinesAfter(span: Span, ...lines: string[]): TextEdit {
  const { source } = span;
  const { end } = lineAround(source.span(Math.max(span.start, span.end - 1)));
  return replace(source.span(end), lines.map((line) => source.eol + line).join(''));
}

/** The text of `within` after the edits, which must lie inside it and not overlap. */
export function applyEdits(within: Span, edits: readonly TextEdit[]): string {
  const { text } = within.source;
  let result = '';
  let copied = within.start;
  for (const edit of edits.toSorted((a, b) => a.at.start - b.at.start || a.at.end - b.at.end)) {
    result += text.slice(copied, edit.at.start) + edit.text;
    copied = edit.at.end;
  }
  return result + text.slice(copied, within.end);
}
