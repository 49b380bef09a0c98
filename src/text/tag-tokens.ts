import type { Source, Span } from '../core/source.js';
import { commentsOf, coverageOf, fencesOf } from './lines.js';

export interface TagToken {
  /** In lower case. */
  readonly name: string;
  readonly kind: 'open' | 'close' | 'empty';
  readonly attributeText: string;
  readonly at: Span;
}

/** The bounds keep a stray quotation mark from making each tag scan the rest of the file. */
const ATTRIBUTES = `(?:"[^"\\n]{0,400}"|'[^'\\n]{0,400}'|[^<>"']){0,200}?`;

export const tagPattern = (names: readonly string[]): RegExp =>
  new RegExp(`<(/?)(${names.join('|')})(?=[\\s/>])(${ATTRIBUTES})(/?)>`, 'gi');

export function findTags(within: Span, pattern: RegExp): TagToken[] {
  const { source, start } = within;
  return Array.from(source.text.slice(start, within.end).matchAll(pattern), (match) => ({
    name: (match[2] ?? '').toLowerCase(),
    kind: match[1] ? 'close' : match[4] ? 'empty' : 'open',
    attributeText: match[3] ?? '',
    at: source.span(start + match.index, start + match.index + match[0].length),
  }));
}

/**
 * Drops the tags that stand as examples in a code fence or a comment. Real plans lose count of their fences,
 * so a stretch hides its tags only if they balance: otherwise it has swallowed part of the plan.
 */
export function withoutExamples(source: Source, tokens: readonly TagToken[]): TagToken[] {
  const hiding = [fencesOf(source), commentsOf(source)].flatMap((stretches) => {
    let next = 0;
    return stretches.filter(({ start, end }) => {
      while ((tokens[next]?.at.start ?? Infinity) < start) next++;
      const first = next;
      while ((tokens[next]?.at.start ?? Infinity) < end) next++;
      return balance(tokens.slice(first, next));
    });
  });
  const isHidden = coverageOf(hiding);
  return tokens.filter((token) => !isHidden(token.at.start));
}

function balance(tokens: readonly TagToken[]): boolean {
  const open: string[] = [];
  for (const { kind, name } of tokens) {
    if (kind === 'open') open.push(name);
    else if (kind === 'close' && open.pop() !== name) return false;
  }
  return open.length === 0;
}

/** Names in lower case. A value may be in double quotes, in single ones or bare. */
export function readAttributes(attributeText: string): Map<string, string> {
  const pairs = attributeText.matchAll(
    /(?<![\w:-])([\w:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|[“”]([^“”]*)[“”]|(\S+))/g,
  );
  return new Map(
    Array.from(pairs, ([, name = '', ...values]: (string | undefined)[]) => [
      name.toLowerCase(),
      values.find((value) => value !== undefined) ?? '',
    ]),
  );
}
