import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Source, textOf } from '../../src/core/source.js';
import { plain, readField } from '../../src/text/markdown-inline.js';
import { blocksIn, fencesIn, itemsIn, linesIn, sectionsIn, tablesIn } from '../../src/text/markdown-model.js';
import { parseMarkdown } from '../../src/text/markdown.js';

const parse = (text) => parseMarkdown(new Source('plan.md', text));
const blocksOf = (text) => blocksIn(parse(text).root);
const values = (located) => located.map(({ value }) => value);

const PAGE = `---
status: draft
---
# The **plan**
## Tasks
- [x] Ship \`a.ts\`
  on Monday
  - nested
- plain

### Detail
| Name | Test |
|---|---|
| pipe | \`a \\| b\` |
| blank | |

## Notes
> quoted
> twice

<!-- hidden -->
\`\`\`TS
# not a heading
\`\`\`
`;

describe.each([
  ['as written', PAGE],
  ['with a byte-order mark and CRLF', `\uFEFF${PAGE.replaceAll('\n', '\r\n')}`],
])('a page %s', (_, text) => {
  const { root, source } = parse(text);
  const blocks = blocksIn(root);

  test('nests its sections, after the front matter', () => {
    expect(
      sectionsIn(root).map(({ heading, sections }) => [
        heading.value,
        source.position(heading.at.start).line,
        sections.length,
      ]),
    ).toEqual([
      ['The plan', 4, 2],
      ['Tasks', 5, 1],
      ['Detail', 11, 0],
      ['Notes', 17, 0],
    ]);
  });

  test('has list items with their boxes, wrapped lines and nested items', () => {
    expect(itemsIn(blocks).map((item) => [item.text.value, item.checked, item.items.length])).toEqual([
      ['Ship `a.ts` on Monday', true, 1],
      ['plain', undefined, 0],
    ]);
  });

  test('has lines whose spans hold exactly their text', () => {
    const expected = ['Ship `a.ts`', 'on Monday', 'nested', 'plain', 'quoted', 'twice'];
    expect(values(linesIn(blocks))).toEqual(expected);
    expect(linesIn(blocks).map(({ at }) => textOf(at))).toEqual(expected);
  });

  test('has tables with escaped pipes and empty cells, and fences', () => {
    expect(tablesIn(blocks)[0].rows.map(({ cells }) => values(cells))).toEqual([
      ['pipe', '`a | b`'],
      ['blank', ''],
    ]);
    expect(fencesIn(blocks)).toMatchObject([
      { language: 'ts', closed: true, lines: [{ value: '# not a heading' }] },
    ]);
  });
});

test('a fence without an end is not closed', () => {
  expect(fencesIn(blocksOf('````\ncode\n```'))).toMatchObject([{ closed: false }]);
});

test('a sentence above a rule stays a sentence, and an underlined title is a heading', () => {
  const { root } = parse('Tasks\n-----\nRollback: revert it.\n---\n');
  expect(sectionsIn(root).map(({ heading }) => heading.value)).toEqual(['Tasks']);
  expect(values(linesIn(blocksIn(root)))).toEqual(['Rollback: revert it.']);
});

test('a line that starts with a tag hides no heading, and is no row of the table above it', () => {
  const { root } = parse('<details>\n## Risks\n| a |\n|-|\n| b |\n</details>\n## Tasks\n');
  expect(sectionsIn(root).map(({ heading }) => heading.value)).toEqual(['Risks', 'Tasks']);
  expect(tablesIn(blocksIn(root))[0].rows).toHaveLength(1);
});

test.each([
  ['below a sentence', 'Text\n| a | b |\n|---|---|\n| 1 | 2 |\n| 3 | 4 |'],
  ['without outer pipes, in CRLF', 'a | b\r\n:-- | --:\r\n1 | 2\r\n3\r\n\r\n5 | 6'],
  ['in a quoted list', '> - | a |\n>   | - |\n>   | 1 |\n>   | 3 |'],
])('a table %s has all its rows', (_, text) => {
  const [{ rows }] = tablesIn(blocksOf(text));
  expect(values(rows.map(({ cells }) => cells[0]))).toEqual(['1', '3']);
});

test.each([
  ['fence', '```md', '```'],
  ['comment', '<!--', '-->'],
])('a heading far into a long %s is none, and the later ones keep their places', (_, opening, closing) => {
  const filler = 'Some words.\n\n'.repeat(100);
  const text = `# One\n${filler}## Two\n${opening}\n${filler}## Hidden\n${closing}\n${filler}## Three\n`;
  for (const saved of [text, `\uFEFF${text.replaceAll('\n', '\r\n')}`]) {
    const headings = sectionsIn(parse(saved).root).map(({ heading }) => textOf(heading.at));
    expect(headings).toEqual(['# One', '## Two', '## Three']);
  }
});

test('text right below a comment is read', () => {
  expect(values(linesIn(blocksOf('<!-- note --> Status: READY\n')))).toEqual(['Status: READY']);
});

test.each([
  'Plan status: READY',
  '**Plan status:** READY',
  '**Plan status**: READY',
  '__Plan Status:__ READY',
])('reads the field in %s', (line) => {
  const [field] = linesIn(blocksOf(line)).map(readField);
  expect([field.label, field.value.value, textOf(field.value.at)]).toEqual(['plan status', 'READY', 'READY']);
});

test('an address is no label', () => {
  expect(linesIn(blocksOf('https://example.com')).map(readField)).toEqual([undefined]);
});

test('plain text keeps the marks that belong to paths', () => {
  expect(plain('**Add** _the_ [`route`](a.md) in src/__init__.py, `src/**` and test/*.ts')).toBe(
    'Add the route in src/__init__.py, src/** and test/*.ts',
  );
});

test.each([
  ['deep quotes', '>'.repeat(101), /nests more than 100/],
  [
    'a deep list',
    Array.from({ length: 102 }, (_, depth) => `${'  '.repeat(depth)}- a`).join('\n'),
    /nests more/,
  ],
  ['a huge table', `a|b|c|d\n-|-|-|-\n${'a|b|c|d\n'.repeat(4_000)}`, /too many table cells/],
  ['too many lines', 'a\n'.repeat(5_001), /more than 5000 lines/],
  ['too many characters', '['.repeat(300_001), /more than 300000 characters/],
])('refuses %s', (_, text, reason) => {
  expect(parse(text)).toMatchObject({ overLimit: expect.stringMatching(reason), root: { blocks: [] } });
});

test('every line of any text lies where its span says', () => {
  const pieces = [
    '\n',
    '\r\n',
    '# ',
    '- ',
    '[ ] ',
    '> ',
    '  ',
    '\t',
    '|',
    '|-|',
    '```',
    '---',
    'a',
    '\\',
    '<!--',
    '-->',
    '\uFEFF',
    '😀',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' }), (parts) => {
      const text = parts.join('');
      for (const { value, at } of linesIn(blocksOf(text))) {
        expect(at.start >= 0 && at.start <= at.end && at.end <= text.length).toBe(true);
        expect(text.slice(at.start, at.end)).toBe(value);
      }
    }),
    { seed: 4, numRuns: 400 },
  );
});
