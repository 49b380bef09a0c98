import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import picocolors from 'picocolors';
import { renderCheckerReport } from '../../src/report/checker-report.js';
import { markdownLiteral, printable } from '../../src/report/escape.js';
import { renderHealth } from '../../src/report/health.js';
import { renderJson } from '../../src/report/json.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { renderMermaid } from '../../src/report/markdown/mermaid.js';
import { renderSarif } from '../../src/report/sarif.js';
import { renderTerminal } from '../../src/report/terminal.js';
import { reviewFiles } from '../support/review.js';
import { commandsIn, SECOND_PLAN, SOUND_PROJECT } from '../support/scenario.js';
import { finding, LINKS, mermaidParser, nodesOf, reviewOf, textsOf } from './support.js';

const PIECES = [
  ...[
    '@acme/team',
    '@',
    'user',
    '#12',
    '#',
    '1',
    'GH-12',
    'acme/demo#3',
    ':tada:',
    'a@b.example',
    '&#64;user',
  ],
  ...['https://x.example', 'www.x.example', '_www.x.example', 'ww', 'w.x.example', '<https://x.example>'],
  ...['![i](https://x.example/i.png)', '[a](b)', '](b)', '[^1]', '[x] ', '[!NOTE]', '[a]: b'],
  ...['<img src=x>', '</details>', '</summary>', '<!--', '<script>', '*a*', '__a__', '~~a~~', '$a$', '$$'],
  ...[
    '`',
    '`',
    '`',
    '``',
    '```',
    '\n```\n',
    '~~~',
    '|',
    '`|`',
    '\\',
    '\\|',
    '\n',
    '\r',
    '\n\n',
    ' ',
    '     ',
    '\t',
  ],
  ...[
    '# ',
    '> ',
    '- ',
    '+ ',
    '1. ',
    '1)',
    '---',
    '===',
    '::error::x',
    '\n::stop-commands::x',
    '##[error]',
    '##',
    '[',
  ],
  ...[
    '\u001B[2J',
    '\u001B]8;;x\u0007',
    '\u009B',
    '\u0085',
    '\0',
    '\u202E',
    '\u2066',
    '\u200F',
    '\u061C',
    '\u2028',
  ],
  ...['\u{E0041}', '"', '"]', '-->', '%%{init:{}}%%', ';', 'end', 'direction TB', 'click n0 call x()', '😀'],
];
const untrusted = fc
  .array(fc.oneof({ arbitrary: fc.constantFrom(...PIECES), weight: 5 }, fc.string({ maxLength: 3 })), {
    minLength: 1,
    maxLength: 6,
  })
  .map((pieces) => pieces.join(''))
  .filter((text) => /[^\s`]/.test(text));

/** Each piece alone, then `runs` mixtures. */
const holds = (runs: number, check, alone = PIECES.filter((piece) => /[^\s`]/.test(piece))) =>
  fc.assert(
    fc.asyncProperty(untrusted, async (text) => void (await check(text))),
    {
      seed: 6,
      numRuns: alone.length + runs,
      examples: alone.map((piece) => [piece]),
    },
  );

const graphWith = (text) => ({
  kind: 'graph',
  title: `Waves of ${text}`,
  columns: [
    { label: text, nodes: [{ id: text, label: text, mark: 'new' }] },
    { nodes: [{ id: 'other id', label: text }] },
  ],
  edges: [{ from: text, to: 'other id', kind: 'conflict', label: text }],
});

/** A review with the text in every place that a plan, a file name or a branch name can reach. */
function reviewWith(text) {
  const found = (fields) => finding({ file: text, text, message: text, hint: text, ...fields });
  const findings = [found(), found({ severity: 'minor' }), found({ status: 'existing' })];
  const { at } = findings[0];
  const table = {
    kind: 'table',
    title: `Of ${text}`,
    columns: [text, 'b'],
    rows: [[text, { text, link: at }]],
  };
  return reviewOf(findings, {
    resolved: [found()],
    skipped: [{ rule: 'plan/wave-order', reason: text }],
    changes: [{ name: text, path: text, kind: 'changed', details: [text] }],
    notices: [{ text }, { text, at }],
    sections: [
      graphWith(text),
      table,
      { ...table, folded: true },
      { kind: 'block', title: `Verdict for ${text}`, lines: [text] },
      {
        kind: 'scorecard',
        title: text,
        rows: [{ name: 'Files', findings, passed: [text], skipped: [text] }],
      },
    ],
  });
}

const markdownsWith = (text) => {
  const review = reviewWith(text);
  const long = reviewOf(Array(9).fill(review.findings[1]));
  return [
    renderMarkdown(review, { ...LINKS, notes: [text] }),
    renderMarkdown(long),
    renderCheckerReport(`01-${text}`, [], review.findings.slice(0, 1)),
  ];
};

/** The elements, by where they are. Text may add a code span, and nothing else. */
const skeletonOf = (nodes) =>
  nodes
    .filter(({ nodeName, above }) => nodeName !== '#text' && (nodeName !== 'code' || above.includes('pre')))
    .map(({ nodeName, above, attrs = [] }) =>
      [...above, nodeName, ...attrs.map(({ name }) => name)].join(' '),
    );

/** What GitHub turns into a mention, a reference, a link or an emoji, in text outside code. */
const LIVE_TEXT = /@\w|#\d|GH-\d|:\/\/|www\.|:[\w+-]+:/i;
const UNSAFE_CHARACTER = /(?!\n)[\p{Cc}\p{Bidi_Control}\u2028\u2029\u{E0000}-\u{E007F}]/u;

function expectInert(nodes) {
  expect(textsOf(nodes, 'code').filter((text) => LIVE_TEXT.test(text))).toEqual([]);
  const addresses = nodes.flatMap(({ attrs = [] }) => attrs.filter(({ name }) => name !== 'class'));
  expect(addresses.filter(({ value }) => !value.startsWith('https://github.example/'))).toEqual([]);
}

function expectPrintable(output: string) {
  expect(output).not.toMatch(UNSAFE_CHARACTER);
  expect(commandsIn(output)).toEqual([]);
}

test('no text adds an element to a Markdown report, takes one away, or mentions or links anything', () => {
  const expected = markdownsWith('plain').map((markdown) => skeletonOf(nodesOf(markdown)));
  return holds(
    20,
    (text) => {
      const pages = markdownsWith(text).map(nodesOf);
      expect(pages.map(skeletonOf)).toEqual(expected);
      pages.forEach(expectInert);
    },
    [PIECES.join(''), PIECES.join(' '), PIECES.toReversed().join('\n')],
  );
});

test('escaped text reads as it was written, in a paragraph and in a table cell', () =>
  holds(40, (text) => {
    const literal = markdownLiteral(text.trim());
    const nodes = nodesOf(`${literal}\n\n| ${literal} |\n| - |`);
    const shown = textsOf(nodes).filter((value) => value !== '\n');
    const written = printable(text.trim());
    expect(shown.map((value) => value.replaceAll('\u200B', ''))).toEqual([written, written]);
    expectInert(nodes);
  }));

test('no output drives a terminal or the Actions runner', () => {
  const colours = picocolors.createColors(false);
  return holds(40, (text) => {
    const review = reviewWith(text);
    const mended = [
      { finding: { message: text, fix: { description: text } }, row: 'Files', scorecard: text },
    ];
    const outputs = [
      ...markdownsWith(text),
      renderTerminal(review, colours, [text]),
      renderHealth(review, colours, mended),
      renderJson(review),
      renderSarif(review, []),
    ];
    expectPrintable(outputs.join('\n'));
    expect(JSON.parse(renderJson(review)).findings[0].message).toBe(text);
  });
});

test("Mermaid's parser finds the same graph whatever the labels say, and each label whole", () => {
  const parse = mermaidParser();
  // The parser keeps an entity code in this form until it draws.
  const decoded = (label) => label.replace(/ﬂ°°(\d+)¶ß/g, (_, code) => String.fromCodePoint(code));
  const letters = (text) => text.replace(/[^!-~]/g, '');
  return holds(10, async (text) => {
    const graph = await parse(renderMermaid(graphWith(text)));
    const parts = [...graph.getSubGraphs(), ...graph.getEdges(), graph.getVertices().get('n1')];
    const labels = parts.map((part) => part.title ?? part.text);
    expect(labels.map((label) => letters(decoded(label)).slice(0, 10))).toEqual(
      Array(3).fill(letters(text).slice(0, 10)),
    );
    // A label is read as Markdown and HTML when it is drawn.
    expect(labels.join('\n')).not.toMatch(/[<>&*_`[\]$:]|www\.|^(?:-|\d+\.(?: |$))/im);
    expect([graph.getDirection(), ...graph.getVertices().keys()]).toEqual(['LR', 'n0', 'n1', 'c0']);
  });
});

test('the same holds from real files, with the text in a directory name, a path, a task and a suppression', async () => {
  const text = PIECES.join(' ').replaceAll('\0', '');
  const plan = SOUND_PROJECT[SECOND_PLAN].replace(
    'depends_on: [01-01]',
    `depends_on: ${JSON.stringify(PIECES.slice(0, 30))}`,
  )
    .replace('Add the refund route<', '@acme/team #12 <img src=x> \u001B[2J ##[error]<')
    .replace(/ *<verify>.*\n/, '')
    .concat('<!-- planvet-disable plan/too-many-files: @acme/team [a](https://x.example) | #12 -->\n');
  const files = Object.entries({ ...SOUND_PROJECT, [SECOND_PLAN]: plan }).map(([path, content]) => [
    path.replace('01-refunds', () => `01-${text.replaceAll('/', '')}`),
    content,
  ]);
  const review = await reviewFiles(Object.fromEntries(files), { base: {} });
  const markdown = renderMarkdown(review, LINKS);
  const nodes = nodesOf(markdown);
  expect(markdown).toContain('@\u200Bacme/team');
  expect(nodes.filter(({ nodeName }) => ['img', 'script', '#comment'].includes(nodeName))).toEqual([]);
  expectInert(nodes);
  expectPrintable(markdown + renderTerminal(review, picocolors.createColors(false)));
});
