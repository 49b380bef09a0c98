import { plain } from '../../../text/markdown-inline.js';
import {
  blocksIn,
  columnOf,
  itemsIn,
  tablesIn,
  type MarkdownSection,
  type Table,
} from '../../../text/markdown-model.js';
import type { Risk } from '../model.js';
import { isFilled } from './tasks.js';

const MITIGATION = /mitigat|prevent|response|counter|handling|remed/i;
const RISK = /risk|failure|what/i;
const RATINGS: Readonly<Record<string, number>> = { l: 1, low: 1, m: 2, med: 2, medium: 2, h: 3, high: 3 };

/** The failure modes of a pre-mortem: the rows of its tables, else its subsections, items or paragraphs. */
export function readRisks(section: MarkdownSection): Risk[] {
  const blocks = blocksIn(section);
  const tables = tablesIn(blocks);
  const registers = tables.filter((table) => columnOf(table, RISK) >= 0 || columnOf(table, MITIGATION) >= 0);
  if (tables.length > 0) return (registers.length > 0 ? registers : tables).flatMap(risksInTable);
  const candidates = [
    section.sections.map(({ heading }) => heading),
    itemsIn(blocks).map(({ text }) => text),
    blocks.flatMap((block) => (block.kind === 'paragraph' ? block.lines.slice(0, 1) : [])),
  ];
  const entries =
    candidates.find(({ length }) => length > 1) ?? candidates.find(({ length }) => length > 0) ?? [];
  // Prose can hold a mitigation in any words.
  return entries.map(({ value, at }) => ({
    name: plain(value),
    score: undefined,
    lacksMitigation: false,
    at,
  }));
}

function risksInTable(table: Table): Risk[] {
  const [name, probability, impact, mitigation] = [
    RISK,
    /^(?:prob|likel|p$)/i,
    /^(?:impact|severity|i$)/i,
    MITIGATION,
  ].map((heading) => columnOf(table, heading)) as [number, number, number, number];
  const hasOnlyRatings = table.header.cells.length === 3 && probability >= 0 && impact >= 0;
  return table.rows
    .filter(({ cells }) => isFilled(cells[Math.max(name, 0)]?.value))
    .map(({ cells, at }) => {
      const cell = (column: number): string => plain(cells[column]?.value ?? '');
      const score = ratingOf(cell(probability)) * ratingOf(cell(impact));
      const isMitigated = isFilled(cell(mitigation)) && !/^(?:none|n\/a)\.?$/i.test(cell(mitigation));
      return {
        name: cell(Math.max(name, 0)),
        score: Number.isNaN(score) ? undefined : score,
        lacksMitigation: mitigation >= 0 ? !isMitigated : hasOnlyRatings,
        at,
      };
    });
}

function ratingOf(text: string): number {
  const [, word = '', number] = /^(?:([a-z]+)(?: \(\d\))?|(\d+(?:\.\d+)?)%?)$/i.exec(text) ?? [];
  return Object.hasOwn(RATINGS, word.toLowerCase()) ? (RATINGS[word.toLowerCase()] ?? NaN) : Number(number);
}
