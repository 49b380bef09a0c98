import type { Located } from '../../../core/source.js';
import { plain, readField } from '../../../text/markdown-inline.js';
import {
  joinLines,
  type Block,
  type ListItem,
  type MarkdownSection,
  type TableRow,
} from '../../../text/markdown-model.js';
import { looksLikePath } from '../../../text/path-list.js';
import type { Entry } from './entry.js';

/** A link to a file of the repository stands for that file. */
const readable = (text: string): string =>
  plain(
    text.replace(/\[([^[\]]{1,300})\]\(([^()\s:]{1,300})\)/g, (link, label: string, target: string) =>
      looksLikePath(target) && !plain(label).includes('/') ? `${label} (${target})` : link,
    ),
  );

const entryOf = (kind: Entry['kind'], { value, at }: Located, children: Entry[] = []): Entry => ({
  kind,
  text: readable(value),
  at,
  children,
});

export const entriesIn = ({ blocks, sections }: MarkdownSection): Entry[] => [
  ...fromBlocks(blocks),
  ...sections.map((section): Entry => ({
    kind: 'heading',
    text: section.heading.value,
    at: section.heading.at,
    children: entriesIn(section),
  })),
];

/** A label, a bold word or an id starts a statement. Any other line is the one before it, wrapped. */
function statementsIn(lines: readonly Located[]): Located[] {
  const groups: Located[][] = [];
  for (const line of lines) {
    const label = readField(line)?.label;
    const isLabelled =
      label !== undefined && /^\P{Ll}/u.test(line.value) && /^[^:]*:[*_]*(?: |$)/.test(line.value);
    const isNew = isLabelled || /^(?:\*\*|[AS]\d+ ?[.:—–(]|(?:Given|When|Then) )/.test(line.value);
    const last = groups.at(-1);
    if (last && !isNew) last.push(line);
    else groups.push([line]);
  }
  return groups.flatMap((group) => (group[0] ? joinLines(group, group[0].at) : []));
}

function fromItem(item: ListItem): Entry {
  const [first = item.text, ...rest] = statementsIn(item.lines);
  return entryOf('item', first, [...rest.map((line) => entryOf('line', line)), ...fromBlocks(item.blocks)]);
}

const fromRow = ({ cells, at }: TableRow, children?: Entry[]): Entry =>
  entryOf('row', { value: cells.map(({ value }) => value).join(' | '), at }, children);

function fromBlocks(blocks: readonly Block[]): Entry[] {
  const entries: Entry[] = [];
  for (const block of blocks) {
    if (block.kind === 'paragraph') {
      for (const line of statementsIn(block.lines)) entries.push(entryOf('line', line));
      continue;
    }
    const members =
      block.kind === 'list'
        ? block.items.map(fromItem)
        : block.kind === 'table'
          ? [
              fromRow(
                block.header,
                block.rows.map((row) => fromRow(row)),
              ),
            ]
          : block.lines.map((line) => entryOf('code', line));
    // A line that ends in a colon, or is only a label, introduces the list or table below it.
    const last = entries.at(-1);
    const isIntroduced = last?.kind === 'line' && /:$|^[^:.]{1,60}$/.test(last.text);
    for (const member of members) (isIntroduced ? last.children : entries).push(member);
  }
  return entries;
}
