import type { RootContent } from 'mdast';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTaskListItemFromMarkdown } from 'mdast-util-gfm-task-list-item';
import { gfmTable } from 'micromark-extension-gfm-table';
import { gfmTaskListItem } from 'micromark-extension-gfm-task-list-item';
import remarkParse from 'remark-parse';
import { unified } from 'unified';

/**
 * Only the blocks are parsed. Inline constructs are where remark is slowest, and readers want the text as written.
 * Without indented code, a list that is indented too far is still a list.
 */
const UNUSED_CONSTRUCTS = `attention autolink characterEscape characterReference codeIndented codeText definition
  hardBreakEscape htmlText labelEnd labelStartImage labelStartLink`;

/** A top-level block. Only kinds and places can be relied on, not the text in the nodes. */
export interface Placed {
  readonly node: RootContent;
  /** The offset in the text from which the node's positions count. */
  readonly origin: number;
}

const SHORTEST_PIECE = 1_000;

/**
 * remark holds every token of its input until the end, and V8 grows its heap to match. A heading at the margin
 * closes every block but a fence or a comment, so the text is parsed from one such heading to the next.
 */
export function blocksOfText(text: string): Placed[] {
  const placed: Placed[] = [];
  const heading = /(?<=\n)#{1,6} /g;
  for (let origin = 0; origin < text.length;) {
    heading.lastIndex = origin + SHORTEST_PIECE;
    let piece = text.slice(origin, heading.exec(text)?.index);
    let nodes = parse(piece);
    if (origin + piece.length < text.length && isLeftOpen(nodes.at(-1), piece)) {
      piece = text.slice(origin);
      nodes = parse(piece);
    }
    for (const node of nodes) placed.push({ node, origin });
    origin += piece.length;
  }
  return placed;
}

/** One that is closed stops before the line end. */
const isLeftOpen = (last: RootContent | undefined, piece: string): boolean =>
  (last?.type === 'code' || last?.type === 'html') && last.position?.end.offset === piece.length;

const parse = (text: string): RootContent[] =>
  unified()
    .use(remarkParse)
    .data('micromarkExtensions', [
      tablesOn(tableLinesOf(text)),
      gfmTaskListItem(),
      { disable: { null: UNUSED_CONSTRUCTS.split(/\s+/) } },
    ])
    .data('fromMarkdownExtensions', [gfmTableFromMarkdown(), gfmTaskListItemFromMarkdown()])
    .parse(withOneLineHtml(text)).children;

/**
 * To Markdown, a line such as `<details>` or `<reason>` hides all up to the next blank line, headings too. An agent
 * reads on. `<?>` opens an HTML block and ends it on the same line, and keeps every offset.
 */
const withOneLineHtml = (text: string): string =>
  text.replace(/^([ \t]*)(?=<\/?[a-z][\w-]*[ />]).{3}/gim, '$1<?>');

/** The numbers of the lines that can be in a table: from the one above a delimiter row to the next blank one. */
function tableLinesOf(text: string): Set<number> {
  const numbers = new Set<number>();
  text.split(/\r\n?|\n/).forEach((line, index) => {
    const isDelimiter = /^[ \t>|:-]+$/.test(line) && /[|:]/.test(line);
    if (isDelimiter) numbers.add(index);
    if (numbers.has(index) && /[^ \t]/.test(line)) numbers.add(index + 1);
  });
  return numbers;
}

/** The extension tries every line as a header row, word by word, which is a third of remark's time. */
function tablesOn(lines: ReadonlySet<number>): ReturnType<typeof gfmTable> {
  const constructs = [gfmTable().flow?.null ?? []].flat();
  return {
    flow: {
      null: constructs.map((table) => ({
        ...table,
        tokenize(effects, ok, nok) {
          return lines.has(this.now().line) ? table.tokenize.call(this, effects, ok, nok) : nok;
        },
      })),
    },
  };
}
