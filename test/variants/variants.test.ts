import { describe, expect, test } from '@jest/globals';
import { readDate } from '../../src/formats/gsd/documents/dates.js';
import { reviewFiles } from '../support/review.js';
import { PROJECTS } from './projects.js';
import { SPELLINGS } from './spellings.js';

/** Under `strict`, so that there are findings to lose as well as to gain. */
async function outcomeOf(files) {
  const { plans, findings } = await reviewFiles(files, { preset: 'strict' });
  return [
    ...plans,
    ...findings.map(({ rule, severity, file, line }) => `${rule} ${severity} ${file}:${line}`),
  ];
}

describe.each(Object.entries(PROJECTS))('%s', (_, files) => {
  const expected = outcomeOf(files);

  test.each(Object.entries(SPELLINGS))('reads the same with %s', async (_, respell) => {
    // A rubric is bound by its hash.
    const isDocument = (path) => /\.(?:md|xml)$/.test(path) && !path.includes('rubrics/');
    const entries = Object.entries(files).map(([path, text]) => [
      path,
      isDocument(path) ? respell(text) : text,
    ]);
    expect(await outcomeOf(Object.fromEntries(entries))).toEqual(await expected);
  });
});

test('a label that Prettier has indented below the last task is still the phase’s', async () => {
  const text = PROJECTS.phased['gift-cards.md']
    .replaceAll('\n\nRollback', '\n      Rollback')
    .replace('\n## Dep', '\n\n\n## Dep');
  expect(await outcomeOf({ 'gift-cards.md': text })).toEqual(await outcomeOf(PROJECTS.phased));
});

test.each([
  ['2026-03-04', '2026-03-04T00:00:00.000Z'],
  ['2026/3/4 9:05', '2026-03-04T09:05:00.000Z'],
  ['March 4th, 2026 at 9:05 pm', '2026-03-04T21:05:00.000Z'],
  ['Wed, 04 Mar 2026 09:05:00 +0100', '2026-03-04T08:05:00.000Z'],
  ['4-Mar-2026', '2026-03-04T00:00:00.000Z'],
  ['4. March 2026', '2026-03-04T00:00:00.000Z'],
  ['2026–03–04', '2026-03-04T00:00:00.000Z'],
  ['2026年3月4日', '2026-03-04T00:00:00.000Z'],
  ['03/04/2026', undefined],
  ['2026-02-30', undefined],
])('the date %s', (text, expected) => {
  expect(readDate(text)?.toISOString()).toBe(expected);
});
