import type { Located } from '../../../core/source.js';
import type { Edge } from '../model.js';
import { edgesBetween } from './chains.js';
import { leadingPhases, referencesIn } from './references.js';

const [MOST_ROWS, MOST_COLUMNS] = [100, 200];
const STROKE = /[\u2500-\u257F→↓↘↗▶►▼|+\\/>-]+|(?<!\S)v(?!\S)/gu;
const GOES_DOWN = /[│┃║|┌┐╭╮┬├┤┼+\\/]/;
const GOES_UP = /[│┃║|└┘╰╯┴├┤┼+\\/↓↘▼v]/;
const SIDEWAYS = /[─━═→↘↗▶►]|-[->+]|\+-/;

/** An unbroken run of line characters in one row. */
interface Stroke {
  readonly row: number;
  readonly start: number;
  readonly text: string;
  /** The phases beside it that it leaves and enters. */
  readonly leaves: string | undefined;
  readonly enters: string | undefined;
}

/** The edges that a diagram draws across its rows: branches, joins and downward arrows. */
export function edgesInDiagram(lines: readonly Located[]): Edge[] {
  const rows = lines.slice(0, MOST_ROWS).map(({ value }) => value.slice(0, MOST_COLUMNS));
  return connectors(rows.map(strokesIn)).flatMap((strokes) => {
    const [top] = strokes;
    const bottom = strokes.at(-1);
    const at = lines[bottom?.row ?? 0]?.at;
    const isWithinRow = strokes.length === 1 && top?.leaves !== undefined && top.enters !== undefined;
    if (!top || !bottom || !at || isWithinRow) return [];
    const sources = strokes.flatMap(({ leaves }) => leaves ?? []);
    const targets = strokes.flatMap(({ enters }) => enters ?? []);
    const inRow = (row: number): Stroke[] => strokes.filter((stroke) => stroke.row === row);
    if (sources.length === 0) sources.push(...inRow(top.row).flatMap((s) => touched(s, rows[top.row - 1])));
    if (targets.length === 0 && strokes.some(({ text }) => GOES_UP.test(text)))
      targets.push(...inRow(bottom.row).flatMap((s) => touched(s, rows[bottom.row + 1])));
    return edgesBetween([...new Set(sources)], [...new Set(targets)], { evidence: 'drawn', at });
  });
}

function strokesIn(line: string, row: number): Stroke[] {
  const runs = [...line.matchAll(STROKE)].filter(
    ({ 0: text, index }) =>
      SIDEWAYS.test(text) || (GOES_UP.test(text) && !/\w/.test(line[index - 1] ?? '')) || /[┌┐]/.test(text),
  );
  return runs.map(({ 0: text, index: start }, position) => {
    const previous = runs[position - 1];
    const left = line.slice(previous ? previous.index + previous[0].length : 0, start);
    const isSideways = SIDEWAYS.test(text);
    return {
      row,
      start,
      text,
      leaves: isSideways && !/^[└├┌╰╭]/.test(text) ? referencesIn(left)[0]?.id : undefined,
      enters:
        isSideways && !/[┘┤┐╯╮]$/.test(text)
          ? leadingPhases(line.slice(start + text.length))?.ids[0]
          : undefined,
    };
  });
}

/** Strokes that touch from row to row, each group from top to bottom. */
function connectors(rows: readonly Stroke[][]): Stroke[][] {
  const seen = new Set<Stroke>();
  return rows.flat().flatMap((first) => {
    if (seen.has(first)) return [];
    const group = new Set([first]);
    for (const stroke of group) {
      seen.add(stroke);
      for (const below of rows[stroke.row + 1] ?? []) if (joins(stroke, below)) group.add(below);
      for (const above of rows[stroke.row - 1] ?? []) if (joins(above, stroke)) group.add(above);
    }
    return [[...group].sort((a, b) => a.row - b.row)];
  });
}

function joins(upper: Stroke, lower: Stroke): boolean {
  const end = Math.min(upper.start + upper.text.length, lower.start + lower.text.length);
  for (let column = Math.max(upper.start, lower.start); column < end; column++) {
    const [above, below] = [upper.text.charAt(column - upper.start), lower.text.charAt(column - lower.start)];
    if (GOES_DOWN.test(above) && GOES_UP.test(below)) return true;
  }
  return false;
}

/** The phases of a neighbouring row that a stroke's ends point at: for each, the last that starts by its column. */
function touched({ start, text }: Stroke, row = ''): string[] {
  const references = referencesIn(row);
  const ends = [...text.matchAll(/[^─━═→▶►>┬┴-]/gu)].map(({ index }) => start + index);
  return (ends.length > 0 ? ends : [start]).flatMap(
    (column) => (references.findLast(({ index }) => index <= column) ?? references[0])?.id ?? [],
  );
}

/** Mermaid's lines with each node, such as `a["Phase 1: Schema"]`, written as its phase. */
export function withoutMermaidSyntax(lines: readonly Located[]): Located[] {
  const node = /\b(\w{1,40})(?:[[({]{1,2}([^\]\n]{0,200}?)[\])}]{1,2}(?=\s*(?:$|[-=&;:])))?/g;
  const rows = lines.slice(0, MOST_ROWS).map(({ value, at }) => ({
    value: value.slice(0, 2 * MOST_COLUMNS).replace(/\|[^|]*\||%%.*/g, ''),
    at,
  }));
  const phases = new Map<string, string>();
  for (const [, name = '', label = ''] of rows.flatMap(({ value }) => [...value.matchAll(node)])) {
    const [phase] = referencesIn(label);
    if (phase) phases.set(name, `Phase ${phase.id}`);
  }
  return rows.map(({ value, at }) => ({
    value: value.replace(node, (_all, name: string) => phases.get(name) ?? name),
    at,
  }));
}
