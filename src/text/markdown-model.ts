import type { Located, Source, Span } from '../core/source.js';
import { plain } from './markdown-inline.js';

/**
 * Markdown as plan readers need it: blocks with their places. Inline markup is left as written, so a line's
 * or a cell's value is the text of its span. `plain` takes the markup off.
 */
export interface Paragraph {
  readonly kind: 'paragraph';
  /** Trimmed, and without quote marks. */
  readonly lines: readonly Located[];
  readonly at: Span;
}

export interface ListItem {
  /** The lines of its first paragraph, after the bullet and the checkbox. */
  readonly lines: readonly Located[];
  /** Those lines joined by spaces. */
  readonly text: Located;
  /** Undefined if it has no checkbox. */
  readonly checked: boolean | undefined;
  /** What follows its first paragraph. */
  readonly blocks: readonly Block[];
  /** The items of the lists among those blocks. */
  readonly items: readonly ListItem[];
  readonly at: Span;
}

export interface List {
  readonly kind: 'list';
  readonly ordered: boolean;
  readonly items: readonly ListItem[];
  readonly at: Span;
}

export interface TableRow {
  /** Trimmed, with `\|` read as a pipe. A row may have fewer or more cells than the header. */
  readonly cells: readonly Located[];
  readonly at: Span;
}

export interface Table {
  readonly kind: 'table';
  readonly header: TableRow;
  readonly rows: readonly TableRow[];
  readonly at: Span;
}

export interface Fence {
  readonly kind: 'fence';
  /** In lower case, or empty. */
  readonly language: string;
  /** Between the fence lines, with their indentation. */
  readonly lines: readonly Located[];
  /** One that is not closed runs to the end of its list item, or of the file. */
  readonly closed: boolean;
  readonly at: Span;
}

/** A quotation is replaced by its blocks. Comments and horizontal rules are left out. */
export type Block = Paragraph | List | Table | Fence;

export interface MarkdownSection {
  /** The number of `#`. The whole document has 0. */
  readonly depth: number;
  /** The value has no inline markup. */
  readonly heading: Located;
  /** What stands before its first subsection. */
  readonly blocks: readonly Block[];
  readonly sections: readonly MarkdownSection[];
  /** From the heading to the end of the last subsection. */
  readonly at: Span;
}

export interface MarkdownDocument {
  readonly source: Source;
  /** Empty if the file is over a limit. */
  readonly root: MarkdownSection;
  readonly overLimit: string | undefined;
}

/** Every section below this one, at any depth, in the order of the file. */
export const sectionsIn = (section: MarkdownSection): MarkdownSection[] =>
  section.sections.flatMap((inner) => [inner, ...sectionsIn(inner)]);

/** The blocks of a section and of its subsections. */
export const blocksIn = (section: MarkdownSection): Block[] =>
  [section, ...sectionsIn(section)].flatMap(({ blocks }) => blocks);

/** The top-level items of the lists among these blocks. */
export const itemsIn = (blocks: readonly Block[]): ListItem[] =>
  blocks.flatMap((block) => (block.kind === 'list' ? block.items : []));

/** These blocks and those inside their list items, in the order of the file. */
export const withNested = (blocks: readonly Block[]): Block[] =>
  blocks.flatMap((block) => [block, ...itemsIn([block]).flatMap((item) => withNested(item.blocks))]);

export const tablesIn = (blocks: readonly Block[]): Table[] =>
  withNested(blocks).filter((block) => block.kind === 'table');

export const fencesIn = (blocks: readonly Block[]): Fence[] =>
  withNested(blocks).filter((block) => block.kind === 'fence');

/** The lines of paragraphs and of list items at any depth, in the order of the file. */
export const linesIn = (blocks: readonly Block[]): Located[] =>
  blocks.flatMap((block) =>
    block.kind === 'paragraph' ? block.lines : itemsIn([block]).flatMap(linesOfItem),
  );

export const linesOfItem = (item: ListItem): Located[] => [...item.lines, ...linesIn(item.blocks)];

/** The index of the first column whose heading matches, or -1. */
export const columnOf = (table: Table, heading: RegExp): number =>
  table.header.cells.findIndex((cell) => heading.test(plain(cell.value)));

/** Lines as one text, with a space between them. Without lines it is empty, and lies at `otherwise`. */
export function joinLines(lines: readonly Located[], otherwise: Span): Located {
  const filled = lines.filter(({ value }) => value !== '');
  const { source, start } = filled[0]?.at ?? otherwise;
  const { end } = filled.at(-1)?.at ?? otherwise;
  return { value: filled.map(({ value }) => value).join(' '), at: source.span(start, end) };
}
