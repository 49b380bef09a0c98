import type { Code, Heading, Nodes, RootContent, TableRow as RemarkRow } from 'mdast';
import { textOf, trimSpan, type Located, type Source, type Span } from '../core/source.js';
import { readFrontMatter } from './front-matter.js';
import { asTyped } from './lines.js';
import { markdownBreach } from './markdown-limits.js';
import { plain } from './markdown-inline.js';
import {
  itemsIn,
  joinLines,
  type Block,
  type Fence,
  type ListItem,
  type MarkdownDocument,
  type MarkdownSection,
  type TableRow,
} from './markdown-model.js';
import { blocksOfText, type Placed } from './markdown-syntax.js';

/** This file loads remark, so import it with `await import()`. The model is in markdown-model.ts. */
export function parseMarkdown(source: Source): MarkdownDocument {
  const { bodyStart, overLimit: frontMatterBreach } = readFrontMatter(source);
  const start = Math.max(bodyStart, source.firstOffset);
  const body = asTyped(source.text.slice(start));
  const overLimit = frontMatterBreach ?? markdownBreach(body);
  // remark would drop a byte-order mark at the start, and count from after it.
  const blocks = overLimit ? [] : blocksOfText(body.replace(/^\uFEFF/, ' '));
  return { source, overLimit, root: nest(blocks, source.span(start)) };
}

type SpanOf = (node: Nodes) => Span;

interface OpenSection extends MarkdownSection {
  readonly blocks: Block[];
  readonly sections: OpenSection[];
  at: Span;
}

function nest(nodes: readonly Placed[], top: Span): MarkdownSection {
  const root: OpenSection = { depth: 0, heading: { value: '', at: top }, blocks: [], sections: [], at: top };
  let open = [root];
  for (const { node, origin } of nodes) {
    const start = top.start + origin;
    const spanOf: SpanOf = ({ position }) =>
      top.source.span(start + (position?.start.offset ?? 0), start + (position?.end.offset ?? 0));
    const at = spanOf(node);
    if (node.type === 'heading' && !isRuledOffText(node, at)) {
      const title = node.children.map((child) => textOf(spanOf(child))).join('');
      const heading = { value: plain(title), at };
      const section: OpenSection = { depth: node.depth, heading, blocks: [], sections: [], at };
      open = open.filter(({ depth }) => depth < node.depth);
      open.at(-1)?.sections.push(section);
      open.push(section);
    } else {
      open.at(-1)?.blocks.push(...blocksOf(node, spanOf));
    }
    for (const section of open) section.at = at.source.span(section.at.start, at.end);
  }
  return root;
}

/** A sentence with `---` right below it is a heading to Markdown, but not to its author. */
const isRuledOffText = (heading: Heading, at: Span): boolean =>
  heading.depth === 2 && !textOf(at).startsWith('#') && /[.:`→>]|\n.*\n/s.test(textOf(at));

function blocksOf(node: RootContent, spanOf: SpanOf): Block[] {
  const at = spanOf(node);
  switch (node.type) {
    case 'blockquote':
      return node.children.flatMap((child) => blocksOf(child, spanOf));
    case 'list': {
      const items = node.children.map((item): ListItem => {
        const all = item.children.flatMap((child) => blocksOf(child, spanOf));
        const lines = all[0]?.kind === 'paragraph' ? all[0].lines : [];
        const blocks = all.slice(all[0]?.kind === 'paragraph' ? 1 : 0);
        const checked = item.checked ?? undefined;
        const text = joinLines(lines, spanOf(item));
        return { lines, text, checked, blocks, items: itemsIn(blocks), at: spanOf(item) };
      });
      return [{ kind: 'list', ordered: node.ordered ?? false, items, at }];
    }
    case 'table': {
      const [header, ...rows] = node.children.map((row) => rowOf(row, spanOf));
      return header ? [{ kind: 'table', header, rows, at }] : [];
    }
    case 'code':
      return [fenceOf(node, at)];
    case 'heading':
      return node.children.flatMap((child) => paragraphOf(spanOf(child)));
    case 'html':
      return paragraphOf(withoutComment(at)).filter((block) => textOf(block.at).trim() !== '');
    case 'paragraph':
      return paragraphOf(at);
    default:
      return [];
  }
}

function withoutComment(html: Span): Span {
  const text = textOf(html);
  if (!text.trimStart().startsWith('<!--')) return html;
  const close = text.indexOf('-->');
  return html.source.span(close < 0 ? html.end : html.start + close + 3, html.end);
}

const located = (at: Span): Located => ({ value: asTyped(textOf(at)), at });

function splitLines(within: Span): Span[] {
  let next = within.start;
  return textOf(within)
    .split('\n')
    .map((line) => {
      const start = next;
      next += line.length + 1;
      return within.source.span(start, start + line.length - (line.endsWith('\r') ? 1 : 0));
    });
}

function paragraphOf(at: Span): Block[] {
  const lines = splitLines(at)
    .map((line) => trimSpan(at.source.span(line.start + textOf(line).search(/[^\s>]|$/), line.end)))
    .map(located);
  return [{ kind: 'paragraph', lines, at }];
}

function rowOf(row: RemarkRow, spanOf: SpanOf): TableRow {
  const cells = row.children.map((cell) => {
    const { source, start } = spanOf(cell);
    const at = cell.children[0] ? spanOf(cell.children[0]) : source.span(start);
    return { value: located(at).value.replaceAll('\\|', '|'), at };
  });
  return { cells, at: spanOf(row) };
}

function fenceOf(node: Code, at: Span): Fence {
  const [opening, ...rest] = splitLines(at).map(located);
  const marker = /`+|~+/.exec(opening?.value ?? '')?.[0] ?? '```';
  const closed = /^[\s>]*(`+|~+)\s*$/.exec(rest.at(-1)?.value ?? '')?.[1]?.startsWith(marker) ?? false;
  const language = node.lang?.toLowerCase() ?? '';
  return { kind: 'fence', language, lines: closed ? rest.slice(0, -1) : rest, closed, at };
}
