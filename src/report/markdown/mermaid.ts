import type { GraphEdge, GraphNode, GraphSection } from '../../core/section.js';
import { mermaidLabel } from '../escape.js';

/** Mermaid refuses 500 edges or 50,000 characters, and nobody can read a graph near that size. */
const MOST_NODES = 80;
const MOST_EDGES = 200;

const MARK_STYLES: Readonly<Record<NonNullable<GraphNode['mark']>, string>> = {
  new: 'fill:#dafbe1,stroke:#1a7f37,stroke-width:2px,color:#1f2328',
  changed: 'fill:#fff8c5,stroke:#9a6700,stroke-width:2px,color:#1f2328',
  done: 'fill:#eaeef2,stroke:#8c959f,color:#57606a',
};

const ARROWS: Readonly<Record<GraphEdge['kind'], string>> = {
  dependency: '-->',
  broken: '-->',
  conflict: '-.-',
};

/** Undefined for a graph that is too large to draw. No text from a plan appears outside a label. */
export function renderMermaid({ columns, edges }: GraphSection): string | undefined {
  const nodes = columns.flatMap((column) => column.nodes);
  const names = new Map(nodes.map((node, index) => [node.id, `n${index}`]));
  const drawn = edges.filter(({ from, to }) => names.has(from) && names.has(to));
  if (nodes.length > MOST_NODES || drawn.length > MOST_EDGES) return undefined;

  const nodeLine = ({ id, label, mark }: GraphNode): string =>
    `${names.get(id) ?? ''}[${mermaidLabel(`${label.slice(0, 80)}${mark ? ` · ${mark}` : ''}`)}]${mark ? `:::${mark}` : ''}`;
  const edgeLine = ({ from, to, kind, label }: GraphEdge): string =>
    `${names.get(from) ?? ''} ${ARROWS[kind]}${label ? `|${mermaidLabel(label.slice(0, 60))}|` : ''} ${names.get(to) ?? ''}`;
  const faulty = drawn.flatMap(({ kind }, index) => (kind === 'dependency' ? [] : index));
  const framed = columns.flatMap(({ label }, index) => (label === undefined ? [] : `c${index}`));
  const lines = [
    ...columns.flatMap(({ label, nodes: members }, index) =>
      label === undefined
        ? members.map(nodeLine)
        : [
            `subgraph c${index}[${mermaidLabel(label)}]`,
            ...members.map((node) => `  ${nodeLine(node)}`),
            'end',
          ],
    ),
    ...drawn.map(edgeLine),
    ...(faulty.length > 0
      ? [`linkStyle ${faulty.join(',')} stroke:#cf222e,stroke-width:2px,color:#cf222e`]
      : []),
    ...Object.entries(MARK_STYLES)
      .filter(([mark]) => nodes.some((node) => node.mark === mark))
      .map(([mark, style]) => `classDef ${mark} ${style}`),
    ...framed.map((frame) => `style ${frame} fill:none,stroke:#8c959f`),
  ];
  return ['flowchart LR', ...lines.map((line) => `  ${line}`)].join('\n');
}
