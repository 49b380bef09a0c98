import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Source } from '../../src/core/source.js';
import { readPlan as readKelarPlan } from '../../src/formats/kelar/plan/document.js';
import { readOwedDecisions } from '../../src/formats/gsd/documents/decisions.js';
import { readNote } from '../../src/formats/gsd/documents/notes.js';
import { readRequirements } from '../../src/formats/gsd/documents/requirements.js';
import { readRoadmap } from '../../src/formats/gsd/documents/roadmap.js';
import { readState } from '../../src/formats/gsd/documents/state.js';
import { readSummary } from '../../src/formats/gsd/documents/summary.js';
import { readPlanDocument } from '../../src/formats/gsd/plan/document.js';
import { readDocument } from '../../src/formats/gan/plan/document.js';
import { entriesIn } from '../../src/formats/gan/plan/from-markdown.js';
import { readPlan as readPhasedPlan } from '../../src/formats/phased/read/plan.js';
import { readFrontMatter } from '../../src/text/front-matter.js';
import { proseLines } from '../../src/text/lines.js';
import { parseMarkdown } from '../../src/text/markdown.js';
import { readPathList } from '../../src/text/path-list.js';
import { tagScanner } from '../../src/text/tags.js';
import { reviewFiles } from '../support/review.js';
import { PROJECTS } from '../variants/projects.js';
import { mutationsOf, soup } from './texts.js';

/** FUZZ_FACTOR=100 makes a long run. */
const runs = (count) => ({ seed: 1, numRuns: count * Number(process.env.FUZZ_FACTOR ?? 1) });

/** The offsets of each span, at any depth in a value, that does not lie inside its file. */
function straySpans(value) {
  const strays = [];
  const found = new Set([value]);
  for (const item of found) {
    if (typeof item !== 'object' || item === null || item instanceof Source) continue;
    const { source, start, end } = item;
    const isSpan = source instanceof Source && 'start' in item;
    if (isSpan && !(0 <= start && start <= end && end <= source.text.length)) strays.push({ start, end });
    for (const inner of item instanceof Map ? item.values() : Object.values(item)) found.add(inner);
  }
  return strays;
}

const whole = (source) => source.span(0, source.text.length);
const scan = tagScanner({ tasks: ['task'], task: ['name', 'action', 'files'] });

const READERS = {
  'tag scanner': (source) => scan(whole(source)),
  'path list': (source) => readPathList(whole(source)),
  'front matter': readFrontMatter,
  lines: proseLines,
  'GSD plan': readPlanDocument,
  'GSD documents': (source) =>
    [readRoadmap, readState, readRequirements, readOwedDecisions, readSummary, readNote].map((read) =>
      read(source),
    ),
  'KELAR plan': readKelarPlan,
  'phased and GAN plan': (source) => {
    const markdown = parseMarkdown(source);
    return [readPhasedPlan(markdown), readDocument(entriesIn(markdown.root), source)];
  },
};

test('the search for stray spans finds one', () => {
  const source = new Source('a.md', 'abc');
  expect(straySpans({ list: [new Map([['key', source.span(2, 4)]])] })).toEqual([{ start: 2, end: 4 }]);
});

test.each(Object.entries(READERS))('the %s reader takes any run of tokens', (_, read) => {
  fc.assert(
    fc.property(soup, (text) => {
      expect(straySpans(read(new Source('plan.md', text)))).toEqual([]);
    }),
    runs(40),
  );
});

describe.each(Object.entries(PROJECTS))('a damaged %s project', (_, files) => {
  const damaged = fc
    .constantFrom(...Object.keys(files).filter((path) => /\.(?:md|xml)$/.test(path)))
    .chain((path) => fc.tuple(fc.constant(path), mutationsOf(files[path])));

  test('is read and reviewed, with every span inside its file', async () => {
    await fc.assert(
      fc.asyncProperty(damaged, fc.constantFrom('recommended', 'strict'), async ([path, text], preset) => {
        const { findings } = await reviewFiles({ ...files, [path]: text }, { base: files, preset });
        const models = Object.values(READERS).map((read) => read(new Source(path, text)));
        expect(straySpans([findings, models])).toEqual([]);
      }),
      runs(8),
    );
  }, 600_000);
});
