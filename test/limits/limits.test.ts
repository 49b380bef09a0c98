import { describe, expect, test } from '@jest/globals';
import { DependencyGraph } from '../../src/core/graph.js';
import { LIMITS } from '../../src/core/limits.js';
import * as gan from '../../src/formats/gan/rules/examples.js';
import * as gsd from '../../src/formats/gsd/rules/examples.js';
import * as kelar from '../../src/formats/kelar/rules/examples.js';
import * as phased from '../../src/formats/phased/rules/examples.js';
import { reviewFiles } from '../support/review.js';

const times = (count, textFor) => Array.from({ length: count }, (_, index) => textFor(index + 1)).join('');

/** Each makes a sound project with some text put into one of its documents, and names that document. */
const into = (path, files, before) => (text) => ({
  path,
  files: { ...files, [path]: files[path].replace(before, (found) => text + found) },
});
const frontMatter = into(gsd.SECOND_PLAN, gsd.project().files, 'autonomous');
const gsdTasks = into(gsd.SECOND_PLAN, gsd.project().files, '</tasks>');
const roadmap = into('.planning/ROADMAP.md', gsd.project().files, '## Phase Details');
const state = into('.planning/STATE.md', gsd.project().files, '# Project State');
const kelarProlog = into(kelar.PLAN, kelar.project().files, '<kelar_plan>');
const kelarWave = into(kelar.PLAN, kelar.project().files, '  </wave>');
const phasedPlan = into(phased.PLAN_PATH, phased.planWith().files, '## Verification');
const ganPlan = into(gan.PLAN_PATH, gan.project().files, '## Assumptions');

const megabyte = 'x'.repeat(LIMITS.fileBytes);
const aliasBomb = `a0: &a0 [x]\n${times(30, (level) => `a${level}: &a${level} [${`*a${level - 1},`.repeat(9)}]\n`)}`;

describe('a document past a limit has one finding, which names the limit', () => {
  test.each([
    ['a GSD plan', 'is larger than 1 MB', gsdTasks(megabyte)],
    ['a roadmap', 'is larger than 1 MB', roadmap(megabyte)],
    ['a state file', 'is larger than 1 MB', state(megabyte)],
    ['a KELAR plan', 'is larger than 1 MB', kelarWave(megabyte)],
    ['a GAN plan', 'is larger than 1 MB', ganPlan(megabyte)],
    ['an alias bomb in a plan', 'more than 100 YAML aliases', frontMatter(aliasBomb)],
    ['an alias bomb in a state file', 'more than 100 YAML aliases', state(`---\n${aliasBomb}---\n`)],
    ['nested YAML', 'more than 100 levels', frontMatter(`a: ${'['.repeat(50_000)}\n`)],
    ['tall front matter', 'more than 2000 lines of front', frontMatter('# note\n'.repeat(2_001))],
    ['wide front matter', 'characters of front matter', frontMatter(`a: ${'x'.repeat(200_000)}\n`)],
    ['open GSD tags', 'more than 100 levels', gsdTasks('<task>\n'.repeat(5_000))],
    ['open KELAR tags', 'more than 100 levels', kelarWave('<task>\n'.repeat(5_000))],
    ['KELAR tasks', 'more than 1000 tasks', kelarWave('<task></task>\n'.repeat(998))],
    ['GSD tasks', 'more than 5000 tasks', gsdTasks('<task></task>\n'.repeat(5_000))],
    ['a long KELAR plan', 'more than 300000 characters', kelarWave(' '.repeat(300_000))],
    [
      'phases',
      'more than 5000 lines that name a phase',
      roadmap(times(5_000, (id) => `- [x] Phase ${id}: A\n`)),
    ],
    ['deep quotes', 'more than 100 levels', phasedPlan(`${'>'.repeat(5_000)} a\n`)],
    ['a deep list', 'more than 100 levels', ganPlan(times(101, (depth) => `${'  '.repeat(depth)}- a\n`))],
    ['a long phased plan', 'more than 300000 characters', phasedPlan(`${'['.repeat(300_000)}\n`)],
    ['a tall GAN plan', 'more than 5000 lines', ganPlan('a\n'.repeat(5_000))],
    ['a wide table', 'too many table cells', phasedPlan(`${'|a'.repeat(10_000)}\n`)],
  ])('%s: %s', async (_, words, { path, files }) => {
    const { findings } = await reviewFiles(files);
    expect(findings).toEqual([
      expect.objectContaining({
        rule: 'planvet/too-large',
        severity: 'blocker',
        file: path,
        message: expect.stringContaining(words),
      }),
    ]);
  });
});

test.each(['.planning/phases/01-a/01-N-PLAN.md', '.kelar/plans/N-plan.xml', 'plans/N.md'])(
  'more than 10,000 files such as %s stop the run',
  async (pattern) => {
    const paths = Array.from({ length: LIMITS.plans + 1 }, (_, index) => pattern.replace(/\bN\b/, index));
    await expect(reviewFiles(Object.fromEntries(paths.map((path) => [path, ''])))).rejects.toThrow(
      'Found 10001 plans, and the limit is 10000.',
    );
  },
);

describe('within the limits', () => {
  test('XML entities are never expanded', async () => {
    const entities = times(30, (level) => `<!ENTITY a${level} "${`&a${level - 1};`.repeat(9)}">`);
    const { files, path } = kelarProlog(`<!DOCTYPE kelar_plan [<!ENTITY a0 "x">${entities}]>\n`);
    const text = files[path].replace('Record refunds', '&a30;').replace(/<verify>.*/, '');
    const { findings } = await reviewFiles({ ...files, [path]: text }, { preset: 'strict' });
    expect(findings.find(({ rule }) => rule === 'kelar/incomplete-task').message).toContain('"&a30;"');
  });

  test('a long run of brackets is text', async () => {
    const { findings, plans } = await reviewFiles(ganPlan(`${'['.repeat(20_000)}\n`).files);
    expect([findings, plans]).toEqual([[], [gan.PLAN_PATH]]);
  });

  test('a .gitignore line too long for any path is passed over', async () => {
    const { files } = kelar.project([kelar.alsoSaying('Follow `src/local.ts`.')], {
      '.gitignore': `${'a'.repeat(100_000)}\nlocal.ts\n`,
    });
    expect((await reviewFiles(files)).findings).toEqual([]);
  });

  test('a long chain of dependencies is followed to its end', () => {
    const nodes = Array.from({ length: LIMITS.plans }, (_, index) => index).reverse();
    const graph = new DependencyGraph(nodes, (node) => (node > 0 ? [node - 1] : []));
    expect([graph.depthOf(9_999), graph.waitsFor(9_999, 0), graph.waitsFor(0, 9_999)]).toEqual([
      9_999,
      true,
      false,
    ]);
  });
});

describe.each([
  ['UTF-16', Buffer.from(phased.PLAN, 'utf16le').toString('latin1'), (format) => `${format}/unreadable`],
  ['over 1 MB', phased.PLAN + megabyte, () => 'planvet/too-large'],
])('a Markdown file that is %s', (_, text, ruleFor) => {
  test.each([
    ['PLAN.md', 'phased'],
    ['gift-cards-plan.md', 'phased'],
    ['docs/plans/gift-cards.md', 'phased'],
    ['web/.gan/gift-cards.md', 'gan'],
  ])('blocks the pull request that adds it as %s', async (path, format) => {
    const { gating } = await reviewFiles({ [path]: text }, { base: {} });
    expect(gating.map(({ rule, severity }) => `${rule} ${severity}`)).toEqual([`${ruleFor(format)} blocker`]);
  });

  test.each(['README.md', 'planets.md', 'plans/README.md', 'plans/logs/run.md', '.gan/rubrics/ui.md'])(
    'is no plan as %s',
    async (path) => {
      expect((await reviewFiles({ [path]: text }, { base: {} })).relevant).toBe(false);
    },
  );

  test('is not said to have lost its content', async () => {
    const { changes } = await reviewFiles({ 'PLAN.md': text }, { base: { 'PLAN.md': phased.PLAN } });
    expect(changes).toHaveLength(1);
    expect(JSON.stringify(changes)).not.toContain('removed');
  });

  test('is shown as leaving review if it was a plan under any other name', async () => {
    const { notices } = await reviewFiles({ [phased.PLAN_PATH]: text }, { base: phased.planWith().files });
    expect(notices.map((notice) => notice.text)).toEqual([expect.stringContaining('no longer recognised')]);
  });
});
