import { oncePer } from './collections.js';
import { LIMITS } from './limits.js';

/** A stretch of one file, as offsets into its text. `end` is exclusive. */
export interface Span {
  readonly source: Source;
  readonly start: number;
  readonly end: number;
}

/** A value that was read from a file, with the place where it stands. */
export interface Located<Value = string> {
  readonly value: Value;
  readonly at: Span;
}

/** Counted from 1, as editors and GitHub do. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export type Unreadable = 'symlink' | 'binary' | 'too-large';

/** One file's text exactly as stored, byte-order mark and line ends included, so that edits can keep them. */
export class Source {
  #lineStarts: number[] | undefined;

  constructor(
    readonly path: string,
    readonly text: string,
    /** Why there is no text, if there is none. */
    readonly unreadable?: Unreadable,
  ) {}

  static fromBytes(path: string, bytes: Buffer): Source {
    if (bytes.length > LIMITS.fileBytes) return new Source(path, '', 'too-large');
    return bytes.includes(0) ? new Source(path, '', 'binary') : new Source(path, bytes.toString('utf8'));
  }

  /** The offset of the first character after a byte-order mark. */
  get firstOffset(): number {
    return this.text.startsWith('\uFEFF') ? 1 : 0;
  }

  /** The line end to use in text that is added to this file. */
  get eol(): string {
    return this.text[this.text.indexOf('\n') - 1] === '\r' ? '\r\n' : '\n';
  }

  get lineCount(): number {
    return this.#starts().length;
  }

  span(start: number, end: number = start): Span {
    return { source: this, start, end };
  }

  /** A whole line, without its line end. */
  line(number: number): Span {
    const start = this.#starts()[number - 1] ?? this.text.length;
    const lineFeed = this.text.indexOf('\n', start);
    const end = lineFeed < 0 ? this.text.length : lineFeed;
    return this.span(start, end > start && this.text[end - 1] === '\r' ? end - 1 : end);
  }

  position(offset: number): Position {
    const starts = this.#starts();
    let low = 0;
    let high = starts.length - 1;
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: Math.max(offset - (starts[low] ?? 0), 0) + 1 };
  }

  #starts(): number[] {
    if (this.#lineStarts) return this.#lineStarts;
    const { text } = this;
    const starts = [this.firstOffset];
    for (let at = text.indexOf('\n'); at >= 0 && at + 1 < text.length; at = text.indexOf('\n', at + 1)) {
      starts.push(at + 1);
    }
    return (this.#lineStarts = starts);
  }
}

export const textOf = (span: Span): string => span.source.text.slice(span.start, span.end);

/** The whole line on which a span starts. */
export const lineAround = (span: Span): Span => span.source.line(span.source.position(span.start).line);

/** Where to point for a file or directory that is absent, or that was not read. */
export const topOf = (path: string): Span => new Source(path, '').span(0);

export function trimSpan(span: Span): Span {
  const text = textOf(span);
  const start = span.end - text.trimStart().length;
  return span.source.span(start, start + text.trim().length);
}

/** Wraps a parser so that a file which both sides of a change share is parsed once. */
export const parseOnce: <Parsed>(parse: (source: Source) => Parsed) => (source: Source) => Parsed = oncePer;
