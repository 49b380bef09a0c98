import { LIMITS } from '../core/limits.js';
import type { Span } from '../core/source.js';
import { findTags, readAttributes, tagPattern, withoutExamples, type TagToken } from './tag-tokens.js';

/** Each container tag, with the tags that belong directly in it. Every other listed tag is a field of text. */
export type Grammar = Readonly<Record<string, readonly string[]>>;

export interface Element {
  readonly name: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly openTag: Span;
  /** Absent for an empty-element tag, and where the element is never closed. */
  readonly closeTag: Span | undefined;
  readonly closed: boolean;
  /** Without a closing tag, it ends where the next thing starts that does not belong in it. */
  readonly content: Span;
  readonly children: readonly Element[];
}

export interface TagScan {
  readonly elements: readonly Element[];
  /** Closing tags, outside any field, that close nothing. */
  readonly strays: readonly Span[];
  /** Nesting passed the limit, and nothing was read. */
  readonly tooDeep: boolean;
}

export interface ScanOptions {
  /** Also reads the tags in code fences and comments. */
  readonly includeExamples?: boolean;
  /** Takes a tag with a capital letter, such as JSX's `<Action>`, for text. */
  readonly lowerCaseOnly?: boolean;
}

/**
 * A scanner for plans that look like XML but are not: it knows the grammar's tags, and all else is text.
 * It reads any input, in linear time.
 */
export function tagScanner(grammar: Grammar): (within: Span, options?: ScanOptions) => TagScan {
  let pattern: RegExp | undefined;
  return (within, { includeExamples = false, lowerCaseOnly = false } = {}) => {
    pattern ??= tagPattern([...new Set(Object.entries(grammar).flat(2))]);
    const tokens = findTags(within, pattern).filter(
      ({ at, name, kind }) =>
        !lowerCaseOnly || at.source.text.startsWith(name, at.start + (kind === 'close' ? 2 : 1)),
    );
    return new TreeBuilder(grammar, within).build(
      includeExamples ? tokens : withoutExamples(within.source, tokens),
    );
  };
}

interface OpenElement {
  readonly token: TagToken;
  /** It follows prose on its line, so it counts only if it gets closed. */
  readonly tentative: boolean;
  readonly children: Element[];
}

class TreeBuilder {
  private readonly roots: Element[] = [];
  private readonly strays: Span[] = [];
  private readonly stack: OpenElement[] = [];
  /** By name, the last opening tag that was taken for prose. */
  private readonly mentions = new Map<string, Span>();
  private lastTagEnd: number;

  constructor(
    private readonly grammar: Grammar,
    private readonly within: Span,
  ) {
    this.lastTagEnd = within.start;
  }

  build(tokens: readonly TagToken[]): TagScan {
    for (const token of tokens) {
      if (token.kind === 'close') this.close(token);
      else this.open(token);
      if (this.stack.length > LIMITS.nesting) return { elements: [], strays: [], tooDeep: true };
    }
    while (this.stack.length > 0) this.abandon(this.within.end);
    return { elements: this.roots, strays: this.strays, tooDeep: false };
  }

  private open(token: TagToken): void {
    const { at, name } = token;
    const tentative = !this.startsStatement(at);
    const belongs = this.grammar[this.stack.at(-1)?.token.name ?? '']?.includes(name) ?? false;
    if (tentative && (!belongs || at.source.text[at.start - 1] === '`')) {
      this.mentions.set(name, at);
      return;
    }
    this.lastTagEnd = at.end;
    if (token.kind === 'empty') this.add(element(token, at.end, [], { closed: true }));
    else this.stack.push({ token, tentative, children: [] });
  }

  private close(token: TagToken): void {
    const { at, name } = token;
    const index = this.stack.findLastIndex((open) => open.token.name === name);
    const open = this.stack[index];
    if (this.isQuoted(token, open)) return;
    if (!open) {
      const top = this.stack.at(-1);
      if (!top || top.token.name in this.grammar) this.strays.push(at);
      return;
    }
    while (this.stack.length > index + 1) this.abandon(at.start);
    this.stack.pop();
    // In a field that is properly closed, a tag that was left open was only a word.
    const children = name in this.grammar ? open.children : open.children.filter((child) => child.closed);
    this.add(element(open.token, at.start, children, { closed: true, closeTag: at }));
    this.lastTagEnd = at.end;
  }

  /** Ends the innermost element without its closing tag. What does not belong in it moves up to its parent. */
  private abandon(end: number): void {
    const { token, tentative, children } = this.stack.pop() as OpenElement;
    const belonging = tentative ? [] : (this.grammar[token.name] ?? []);
    const firstForeign = children.findIndex((child) => !belonging.includes(child.name));
    const foreign = firstForeign < 0 ? [] : children.splice(firstForeign);
    if (!tentative) this.add(element(token, foreign[0]?.openTag.start ?? end, children, { closed: false }));
    for (const child of foreign) this.add(child);
  }

  private add(child: Element): void {
    (this.stack.at(-1)?.children ?? this.roots).push(child);
  }

  /** Whether only blanks lie between a tag and the start of its line, or the tag before it. */
  private startsStatement({ source: { text }, start }: Span): boolean {
    let before = start;
    while (before > this.lastTagEnd && ' \t\uFEFF\u00A0'.includes(text[before - 1] ?? '\n')) before--;
    return before === this.lastTagEnd || text[before - 1] === '\n';
  }

  /** Whether a closing tag is only spoken of: inside quotation marks, or paired with a mention on its line. */
  private isQuoted({ at, name }: TagToken, open: OpenElement | undefined): boolean {
    const { source } = at;
    if ('`"\''.includes(source.text[at.end] ?? '\n')) return true;
    const mention = this.mentions.get(name);
    if (!mention) return false;
    this.mentions.delete(name);
    const lineOf = (span: Span): number => source.position(span.start).line;
    if (lineOf(mention) !== lineOf(at)) return false;
    // "<action>Describe the <action> tag</action>" still has to close.
    return open !== this.stack.at(-1) || !/^\s*(?:<|$)/.test(source.text.slice(at.end, at.end + 200));
  }
}

function element(
  token: TagToken,
  contentEnd: number,
  children: readonly Element[],
  ending: { closed: boolean; closeTag?: Span },
): Element {
  return {
    name: token.name,
    attributes: readAttributes(token.attributeText),
    openTag: token.at,
    closeTag: ending.closeTag,
    closed: ending.closed,
    content: token.at.source.span(token.at.end, contentEnd),
    children,
  };
}
