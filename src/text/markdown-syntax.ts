import type { Root } from 'mdast';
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

/** The blocks of a text. Only their kinds and places can be relied on, not the text in the nodes. */
export const syntaxTreeOf = (text: string): Root =>
  unified()
    .use(remarkParse)
    .data('micromarkExtensions', [
      tablesOn(tableLinesOf(text)),
      gfmTaskListItem(),
      { disable: { null: UNUSED_CONSTRUCTS.split(/\s+/) } },
    ])
    .data('fromMarkdownExtensions', [gfmTableFromMarkdown(), gfmTaskListItemFromMarkdown()])
    .parse(withOneLineHtml(text));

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
