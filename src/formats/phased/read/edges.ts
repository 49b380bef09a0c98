import type { Located } from '../../../core/source.js';
import { plain } from '../../../text/markdown-inline.js';
import {
  columnOf,
  linesIn,
  sectionsIn,
  type Block,
  type MarkdownSection,
  type Table,
} from '../../../text/markdown-model.js';
import type { Edge, Phase } from '../model.js';
import { edgesInLine, edgesInto, OTHER_MEANING } from './chains.js';
import { edgesInDiagram, withoutMermaidSyntax } from './diagram.js';
import { leadingPhases, withoutNames } from './references.js';

const MOST_EDGES = 5_000;

/** The edges of the Dependencies section, then those that phases give for themselves. */
export function readEdges(section: MarkdownSection | undefined, phases: readonly Phase[]): Edge[] {
  const edges: Edge[] = [];
  for (const edge of eachEdge(section, phases)) if (edges.push(edge) >= MOST_EDGES) break;
  return edges;
}

function* eachEdge(section: MarkdownSection | undefined, phases: readonly Phase[]): Generator<Edge> {
  for (const { heading, blocks } of section ? [section, ...sectionsIn(section)] : []) {
    // A heading or a line such as "To roll back:" sets the meaning of the arrows after it.
    let leadIn = '';
    for (const block of blocks) {
      if (block.kind === 'table') yield* edgesInTable(block);
      if (block.kind === 'fence' && block.language !== 'mermaid') yield* edgesInDiagram(block.lines);
      for (const line of linesOf(block)) {
        const edges = edgesInLine(
          { ...line, value: withoutNames(line.value, phases) },
          OTHER_MEANING.test(`${heading.value} ${leadIn}`),
        );
        if (edges.length === 0 && /:\**$|^\s*(?:#|\*\*)/.test(line.value)) leadIn = line.value.slice(-200);
        yield* edges;
      }
    }
  }
  for (const { id, name, parts, section: own } of phases) {
    const inHeading = /\b(?:depends on|after) (phases? .*)/i.exec(name)?.[1]?.replace(/\)$/, '');
    if (inHeading) yield* edgesInto([id], { value: inHeading, at: own.heading.at });
    for (const line of parts.depends) yield* edgesInto([id], line);
  }
}

function linesOf(block: Block): readonly Located[] {
  if (block.kind === 'table') return block.rows.flatMap(({ cells }) => cells.slice(0, 1));
  if (block.kind !== 'fence') return linesIn([block]);
  return block.language === 'mermaid' ? withoutMermaidSyntax(block.lines) : block.lines;
}

function* edgesInTable(table: Table): Generator<Edge> {
  const before = columnOf(table, /^(?:depends|dependenc|requires|prerequisite|blocked by|from$)/i);
  const after = columnOf(table, /^(?:phase|to)$/i);
  for (const { cells } of table.rows) {
    const phases = leadingPhases(plain(cells[after]?.value ?? ''), true);
    const dependencies = cells[before];
    if (phases && dependencies) yield* edgesInto(phases.ids, dependencies);
  }
}
