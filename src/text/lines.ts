import { parseOnce, type Source, type Span } from '../core/source.js';

export interface Line {
  /** Without its line end, and in plain spelling. It is as long as the line, so offsets into it hold in the file. */
  readonly text: string;
  readonly at: Span;
}

/** The closed code fences of a file. One that is never closed is taken for a slip and hides nothing. */
export const fencesOf = parseOnce((source): Span[] => {
  const fences: Span[] = [];
  let opening: { marker: string; start: number } | undefined;
  for (const match of source.text.matchAll(/^\uFEFF?[ \t]*(`{3,}|~{3,})(.*)$/gm)) {
    const [line, marker = '', rest = ''] = match;
    if (!opening) {
      if (!rest.includes('`')) opening = { marker, start: match.index };
    } else if (marker.startsWith(opening.marker) && rest.trim() === '') {
      fences.push(source.span(opening.start, match.index + line.length));
      opening = undefined;
    }
  }
  return fences;
});

/** The closed HTML comments of a file, outside code fences and not quoted as code. */
export const commentsOf = parseOnce((source): Span[] => {
  const { text } = source;
  const comments: Span[] = [];
  let start = text.indexOf('<!--');
  const isFenced = coverageOf(start < 0 ? [] : fencesOf(source));
  while (start >= 0) {
    let next = start + 4;
    if (text[start - 1] !== '`' && !isFenced(start)) {
      const close = text.indexOf('-->', next);
      if (close < 0) break;
      next = close + 3;
      comments.push(source.span(start, next));
    }
    start = text.indexOf('<!--', next);
  }
  return comments;
});

/** A test of whether any of the spans holds an offset. Offsets must be asked in rising order. */
export function coverageOf(spans: readonly Span[]): (offset: number) => boolean {
  const pending = spans.toSorted((a, b) => b.start - a.start);
  let coveredUntil = 0;
  return (offset) => {
    for (let span = pending.at(-1); span && span.start <= offset; span = pending.at(-1)) {
      coveredUntil = Math.max(coveredUntil, span.end);
      pending.pop();
    }
    return offset < coveredUntil;
  };
}

/** Text from a web page or a word processor, with ordinary spaces and bullets. Its length stays the same. */
export const asTyped = (text: string): string =>
  text.replace(/[\u00A0\u2007\u202F]/g, ' ').replace(/^([ \t]*)[•◦▪](?=[ \t])/gm, '$1-');

/** Most lines have none of these, and are spared the replacements. */
const MAY_BE_UNUSUAL = /[\u00A0\u2007\u202F•◦▪\t]|^ {1,3}#|__/;

/** One spelling for what Markdown renders alike, so that readers need to know only that one. */
const plainLine = (line: string): string =>
  !MAY_BE_UNUSUAL.test(line)
    ? line
    : asTyped(line)
        .replace(/(?<=\S)[^\S\t]*\t\s*/g, (gap) => gap.replaceAll('\t', ' '))
        .replace(/^( {1,3})(#{1,6} )/, '$2$1')
        .replace(/(?<![\w`/.])__(?=[^\s_])([^_`]{1,200})__(?![\w`/]|\.\w)/g, '**$1**');

/** The lines from an offset on that a reader of the rendered page takes as statements: not fenced, not commented out. */
export function proseLines(source: Source, from = 0, most = Infinity): Line[] {
  const isHidden = coverageOf([...fencesOf(source), ...commentsOf(source)]);
  const lines: Line[] = [];
  for (let number = 1; number <= source.lineCount && lines.length < most; number++) {
    const at = source.line(number);
    if (at.start >= from && !isHidden(at.start))
      lines.push({ text: plainLine(source.text.slice(at.start, at.end)), at });
  }
  return lines;
}

/** The first line of a merge conflict that was left unresolved, outside code fences. */
export function conflictMarkerIn(source: Source): Span | undefined {
  const { text } = source;
  if (!text.includes('<<<<<<< ')) return undefined;
  const isFenced = coverageOf(fencesOf(source));
  const opening = [...text.matchAll(/^\uFEFF?<{7} .*/gm)].find((match) => !isFenced(match.index));
  if (!opening || !text.includes('\n>>>>>>> ', opening.index)) return undefined;
  return source.span(opening.index, opening.index + opening[0].length);
}
