import { expect, test } from '@jest/globals';
import picocolors from 'picocolors';
import { renderHealth } from '../../src/report/health.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { reviewFiles } from '../support/review.js';
import { PHASE, SOUND, SOUND_PROJECT } from '../support/scenario.js';
import { finding, LINKS, nodesOf, reviewOf, textsOf } from './support.js';

const many = (amount: number, label: string, fields = {}) =>
  Array.from({ length: amount }, (_, index) => finding({ message: `é ${label}-${index}.`, ...fields }));

const unfoldedText = (markdown: string): string => textsOf(nodesOf(markdown), 'details').join('');
const foldsOf = (markdown: string) =>
  [...markdown.matchAll(/<summary>(.*)<\/summary>/g)].map(([, title]) => title);

test('a report that is too long loses the least important first, and says how much', () => {
  const review = reviewOf(
    [
      ...many(40, 'blocker'),
      ...many(40, 'major', { severity: 'major' }),
      ...many(40, 'minor', { severity: 'minor' }),
      ...many(40, 'old', { status: 'existing' }),
    ],
    { notices: [{ text: 'Plan 01 is deleted.' }] },
  );
  const whole = renderMarkdown(review, LINKS);
  expect(whole).not.toContain('Left out');

  const stages = new Set();
  for (let maxBytes = 1500; maxBytes < Buffer.byteLength(whole); maxBytes += 700) {
    const markdown = renderMarkdown(review, {
      ...LINKS,
      maxBytes,
      overflowUrl: 'https://github.example/run',
    });
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes);
    const listed = (label) => markdown.match(new RegExp(`– .*é ${label}-`, 'g'))?.length ?? 0;
    const leftOut = (noun) => Number(new RegExp(`Left out .*?(\\d+) ${noun}`).exec(markdown)?.[1] ?? 0);
    const kept = ['blocker', 'major', 'minor', 'old'].map(listed);
    const firstCut = kept.findIndex((amount) => amount < 40);
    stages.add(firstCut);
    expect(kept.slice(firstCut + 1).filter(Boolean)).toEqual([]);
    expect(markdown.includes('Plan 01 is deleted') || kept[1] === 0).toBe(true);
    expect(['finding', 'lesser finding', 'earlier finding'].map(leftOut)).toEqual([
      80 - kept[0] - kept[1],
      40 - kept[2],
      40 - kept[3],
    ]);
    // Were a fold or a fence left open, the notice would be inside it.
    if (maxBytes % 8 === 0)
      expect(textsOf(nodesOf(markdown), 'details', 'pre').join('')).toMatch(/Left out .* job summary/);
  }
  expect([...stages]).toEqual([0, 1, 2, 3]);
});

test.each([
  ['comment', 65_536],
  ['job summary', 900_000],
])('ten thousand findings fit the %s', (_, maxBytes) => {
  const markdown = renderMarkdown(reviewOf(Array(10_000).fill(finding({ message: '計'.repeat(30) }))), {
    ...LINKS,
    maxBytes,
  });
  expect(maxBytes - Buffer.byteLength(markdown)).toBeGreaterThanOrEqual(0);
  expect(maxBytes - Buffer.byteLength(markdown)).toBeLessThan(1000);
  expect(markdown).toMatch(/Left out to fit GitHub's size limit: \d+ findings/);
});

test('eight findings are in sight, the gravest; a long list gives a shared rule and hint once', () => {
  const markdown = renderMarkdown(
    reviewOf([...many(20, 'blocker'), ...many(2, 'major', { severity: 'major' })]),
  );
  expect(unfoldedText(markdown).match(/é \w+/g)).toEqual(Array(8).fill('é blocker'));
  expect(foldsOf(markdown)).toEqual(['12 more blockers', 'Major (2)', 'Prompt for your agent']);
  expect(markdown).toContain('- `plan/wave-order` (12). Mend it.\n  - `a-PLAN.md:1` – é blocker-8.\n');
});

test('minor findings are in sight only if they can fail the job', () => {
  const findings = many(1, 'minor', { severity: 'minor' });
  expect(unfoldedText(renderMarkdown(reviewOf(findings)))).not.toContain('é minor');
  expect(unfoldedText(renderMarkdown(reviewOf(findings, { settings: { failOn: 'minor' } })))).toContain(
    'é minor',
  );
});

test.each([
  [['safe', 'safe'], '`planvet repair` has a fix for 2 findings.'],
  [['unsafe'], '`planvet repair --unsafe` has a fix for 1 finding.'],
  [['safe', 'unsafe'], '`planvet repair` has a fix for 1 finding, and with `--unsafe` for 1 more.'],
])('fixes that are %j are offered', (safeties, sentence) => {
  expect(renderMarkdown(reviewOf(safeties.map((safety) => finding({ fix: { safety } }))))).toContain(
    sentence,
  );
});

test("an agent's prompt has every major, and only as many minors as make thirty", () => {
  const promptFor = (majors) =>
    renderMarkdown(
      reviewOf([...many(majors, 'a', { severity: 'major' }), ...many(10, 'b', { severity: 'minor' })]),
    );
  expect(promptFor(25)).toMatch(/\n30\. .*b-4.*\n\(5 more minor findings are not listed/);
  expect(promptFor(35)).toMatch(/\n35\. .*a-34.*\n\(10 more minor findings are not listed/);
});

test('a health finding is listed once, and counted on the scorecard', async () => {
  const base = {
    ...SOUND_PROJECT,
    '.planning/STATE.md': '# State\n\n## Current Position\n\nPhase: 7 of 7\n',
  };
  const review = await reviewFiles({ ...base, ...SOUND }, { base });
  const markdown = renderMarkdown(review);
  expect(markdown.split('gives phase 7')).toHaveLength(2);
  expect(markdown).toContain('1 major: `health/state-drift`, already there');
});

test('waves are drawn only while they are still to run', async () => {
  const summaries = { [`${PHASE}/01-01-SUMMARY.md`]: '# Done\n', [`${PHASE}/01-02-SUMMARY.md`]: '# Done\n' };
  const isDrawn = async (files) =>
    renderMarkdown(await reviewFiles(files, { base: {} })).includes('```mermaid');
  expect([await isDrawn(SOUND_PROJECT), await isDrawn({ ...SOUND_PROJECT, ...summaries })]).toEqual([
    true,
    false,
  ]);
});

test('the health report does not deny a `.planning/` directory that holds no GSD project', async () => {
  const review = await reviewFiles({ '.planning/ideas.md': '# Ideas\n' });
  expect(renderHealth(review, picocolors.createColors(false))).toContain('there is no GSD project here');
});
