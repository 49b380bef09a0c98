import { describe, expect, test } from '@jest/globals';
import { Source, textOf } from '../../src/core/source.js';
import { isIgnoredBy, ignoreFilesFor } from '../../src/text/git-ignore.js';
import { conflictMarkerIn, proseLines } from '../../src/text/lines.js';
import { readPathList } from '../../src/text/path-list.js';

const sourceOf = (text) => new Source('plan.md', text);

describe('prose lines', () => {
  test.each([
    ['have no line ends or byte-order mark', '\uFEFFa\r\nb\nc', ['a', 'b', 'c']],
    ['leave out fences', 'a\n```js\nb\n```\n~~~\nc\n~~~\nd', ['a', 'd']],
    ['leave out fences with CRLF', 'a\r\n```\r\nb\r\n```\r\nc', ['a', 'c']],
    ['leave out a fence that opens the file after a byte-order mark', '\uFEFF```\na\n```\nb', ['b']],
    ['leave out a fence that holds a shorter one', '````\n```\na\n````\nb', ['b']],
    ['keep what follows an open fence', '```\na', ['```', 'a']],
    ['leave out comments', 'a\n<!--\nb\n-->\nc', ['a', 'c']],
    ['keep what follows a quoted comment mark', '`<!--`\na\n-->', ['`<!--`', 'a', '-->']],
    ['have plain spaces and bullets', '•\tPhase\u00A01\n\t- a', ['- Phase 1', '\t- a']],
    ['have headings at the margin', '  ## Phases', ['##   Phases']],
    ['have one kind of bold', '__Goal__: src/__init__.py', ['**Goal**: src/__init__.py']],
  ])('%s', (_, text, expected) => {
    expect(proseLines(sourceOf(text)).map((line) => line.text)).toEqual(expected);
  });
});

test('a conflict needs both markers, outside a fence', () => {
  const conflict = `${'<'.repeat(7)} ours\na\n=======\nb\n${'>'.repeat(7)} theirs\n`;
  expect(textOf(conflictMarkerIn(sourceOf(`x\r\n${conflict}`)))).toBe(conflict.split('\n')[0]);
  expect(conflictMarkerIn(sourceOf(`~~~\n${conflict}~~~\n`))).toBeUndefined();
  expect(conflictMarkerIn(sourceOf(conflict.slice(0, 20)))).toBeUndefined();
});

describe('a list of paths', () => {
  const read = (text) => readPathList(sourceOf(text).span(0, text.length));

  test.each([
    ['a.ts, src/b.ts; Makefile', ['a.ts', 'src/b.ts', 'Makefile']],
    ['\r\n- `a.ts`\r\n* **b.ts**\r\n• c.ts\r\n1. d.ts', ['a.ts', 'b.ts', 'c.ts', 'd.ts']],
    ['a.ts b.ts and c.ts', ['a.ts', 'b.ts', 'c.ts']],
    ['<file>a.ts</file><file>b.ts</file>', ['a.ts', 'b.ts']],
    ['a.ts:10-20, b.ts#L4', ['a.ts', 'b.ts']],
    ['a.ts (new, small), b.ts', ['a.ts', 'b.ts']],
    ['src/{a,b}.ts, (site)/[id]/page.tsx', ['src/{a,b}.ts', '(site)/[id]/page.tsx']],
    ['"My Notes/a.md", src\\b.ts', ['My Notes/a.md', 'src\\b.ts']],
    ['none, N/A, (no files), https://example.com/a.ts, v1.2', []],
  ])('%j', (text, expected) => {
    expect(read(text).map(({ value }) => value)).toEqual(expected);
    expect(read(text).map(({ at }) => textOf(at))).toEqual(expected);
  });

  test('keeps the remark beside a path', () => {
    expect(read('a.ts (read-only), New: b.ts').map(({ note }) => note)).toEqual(['(read-only)', 'New:']);
  });
});

test('an inner .gitignore overrides an outer one', () => {
  const texts = ['*.log\r\n', '!keep.log\n', ''];
  const files = ignoreFilesFor('app/logs').map((path, index) => new Source(path, texts[index]));
  expect(files.map(({ path }) => path)).toEqual(['.gitignore', 'app/.gitignore', 'app/logs/.gitignore']);
  const paths = ['app/logs/a.log', 'app/logs/keep.log', 'keep.log', 'app/A.LOG'];
  expect(paths.map((path) => isIgnoredBy(files, path))).toEqual([true, false, true, false]);
});
