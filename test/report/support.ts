import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { runInNewContext } from 'node:vm';
import { parseFragment } from 'parse5';
import { gfmToHtml } from '../../scripts/demo/gfm.js';
import { Source } from '../../src/core/source.js';

export const LINKS = {
  linkTo: (file, line) => `https://github.example/blob/${encodeURIComponent(file)}#L${line}`,
  rulePage: (rule) => `https://github.example/rules/${rule}.md`,
};

/** A finding on the first line of a file that holds `text`. */
export function finding({ file = 'a-PLAN.md', text = 'wave: 1', ...fields } = {}) {
  return {
    rule: 'plan/wave-order',
    severity: 'blocker',
    status: 'introduced',
    subject: 'wave',
    message: 'It is wrong.',
    hint: 'Mend it.',
    file,
    at: new Source(file, text).line(1),
    ...{ line: 1, column: 1, endLine: 1, endColumn: 2 },
    ...fields,
  };
}

export const reviewOf = (findings, fields = {}) => ({
  verdict: 'rejected',
  settings: { failOn: 'blocker', gate: 'introduced', preset: 'recommended' },
  hasBase: true,
  relevant: true,
  findings,
  gating: findings.filter(({ status }) => status === 'introduced'),
  suppressed: 0,
  ...{ resolved: [], skipped: [], plans: [], changes: [], notices: [], sections: [] },
  ...fields,
});

/** Every node of the page that a browser would build, each with the names of the elements above it. */
export function nodesOf(markdown: string) {
  const walk = (node, above) =>
    (node.childNodes ?? []).flatMap((child) => [
      { ...child, above },
      ...walk(child, [...above, child.nodeName]),
    ]);
  return walk(parseFragment(gfmToHtml(markdown)), []);
}

/** The text nodes that are outside all elements of the given names. */
export const textsOf = (nodes, ...outside: string[]): string[] =>
  nodes
    .filter(({ nodeName, above }) => nodeName === '#text' && !above.some((name) => outside.includes(name)))
    .map(({ value }) => value);

/** Mermaid's own parser. Its sanitiser needs only to see a window, since nothing is drawn. */
export function mermaidParser() {
  const bundle = createRequire(import.meta.url).resolve('@mermaid-js/tiny/dist/mermaid.tiny.js');
  const document = { nodeType: 9, createElement() {} };
  const window = { console, structuredClone, addEventListener() {}, document, Element: class {} };
  window.window = window;
  runInNewContext(readFileSync(bundle, 'utf8'), window);
  window.mermaid.initialize({ startOnLoad: false });
  return async (graph: string) => (await window.mermaid.mermaidAPI.getDiagramFromText(graph)).db;
}
