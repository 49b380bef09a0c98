import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { DEFAULT_SETTINGS } from '../../src/config/settings.js';
import { gan } from '../../src/formats/gan/index.js';
import { PLAN_PATH, project } from '../../src/formats/gan/rules/examples.js';
import { review } from '../../src/review/review.js';
import { memoryTree } from '../../src/tree/edited.js';
import { reviewFiles } from '../support/review.js';
import { edited, sample, SAMPLES, verdicts } from './support.js';

const { files } = project();
const PLAN = files[PLAN_PATH];

describe('sound plans', () => {
  test.each(SAMPLES)('%s is read in full and gets nothing above info', async (name) => {
    const { plans, findings, skipped } = await reviewFiles(sample(name));
    expect(plans).not.toEqual([]);
    expect([...findings.filter(({ severity }) => severity !== 'info'), ...skipped]).toEqual([]);
  });

  test('the example project has no finding under strict', async () => {
    expect(await verdicts(files, { preset: 'strict' })).toEqual([]);
  });
});

describe('other versions of the contract', () => {
  const others = sample('other-contracts');

  test.each([
    ['earliest', /### Scenario 3[^#]*/, '', 'missing-scenario blocker'],
    ['earliest', '  - [ ] within 5000 ms\n', '', 'incomplete-scenario major'],
    ['early', '→ N = 21', '→ N = 23', 'rubric-arithmetic blocker'],
    ['early', ' — the URL never changes', '', 'unjustified-na major'],
    ['rework', 'N = 21', 'N = 20', 'rubric-arithmetic blocker'],
    ['rework', 'Q1 how', 'Q1 [BLOCKING] how', 'ready-with-blockers blocker'],
    ['rework', 'Covers: A1', 'Covers: A1, A9', 'unknown-requirement blocker'],
    ['rework', /## Risks[^#]*/, '', 'missing-section major'],
  ])('the %s plan is held to its own: %s', async (name, found, put, expected) => {
    expect(await verdicts(edited(others, `plans/${name}.md`, found, put))).toEqual([expected]);
  });

  test('strict holds them to the current one', async () => {
    const { findings } = await reviewFiles(others, { preset: 'strict' });
    const lacking = findings.filter(({ rule }) => rule === 'gan/missing-section').map(({ file }) => file);
    expect(new Set(lacking).size).toBe(3);
  });
});

describe('recognition', () => {
  test.each([
    [
      'notes on machine learning',
      '# GAN Plan: faces\nStatus: training\n## Scenarios\n### Scenario 1 (baseline): DCGAN\n',
    ],
    ['a skill that quotes the template', `# GAN Planner\n\n\`\`\`markdown\n${PLAN}\`\`\`\n`],
    ['a fenced plan alone', `\`\`\`markdown\n${PLAN}\`\`\`\n`],
    ['scenarios under another title', PLAN.replace('GAN Plan', 'Test plan')],
  ])('%s is no plan', async (_name, text) => {
    expect((await reviewFiles({ 'plans/a.md': text })).plans).toEqual([]);
  });

  test('no-break spaces between words hide no plan', async () => {
    const pasted = PLAN.replace('+ 1 = 4', '+ 1 = 5').replace(/(?<=\w) (?=\w)/g, '\u00A0');
    expect(await verdicts({ ...files, [PLAN_PATH]: pasted })).toEqual(['rubric-arithmetic blocker']);
  });

  test('a plan in a nested `.gan/` is found, and finds its own project’s rubric', async () => {
    const nested = Object.fromEntries(
      Object.entries(files).map(([path, text]) => [`apps/web/${path}`, text]),
    );
    const { plans, findings } = await reviewFiles(nested);
    expect([plans, findings]).toEqual([[`apps/web/${PLAN_PATH}`], []]);
  });

  test('a change to neither a plan nor a rubric reads no file', async () => {
    const read = [];
    const watched = (tree) => ({
      list: () => tree.list(),
      history: (questions) => tree.history(questions),
      read: (paths) => (read.push(...paths), tree.read(paths)),
    });
    const head = watched(memoryTree({ ...files, 'src/a.ts': 'a', 'docs/guide.md': 'b' }));
    const request = { formats: [gan], settings: DEFAULT_SETTINGS, now: new Date() };
    const { relevant } = await review({ ...request, head, base: watched(memoryTree(files)) });
    expect([relevant, read]).toEqual([false, []]);
  });
});

describe('the report', () => {
  test('pairs requirements, scenarios and test files in a table and a graph', async () => {
    const [table, graph] = (await reviewFiles(files)).sections;
    expect(table.rows.map(([{ text }, ...rest]) => [text.slice(0, 2), ...rest])).toEqual([
      ['A1', 'S1', '`e2e/saved.spec.ts`'],
      ['A2', 'S2, S3', '`e2e/saved.spec.ts`'],
    ]);
    expect(graph.edges.map(({ from, to }) => `${from} ${to}`)).toEqual([
      ...['A1 S1', 'A2 S2', 'A2 S3'],
      ...['S1', 'S2', 'S3'].map((id) => `${id} e2e/saved.spec.ts`),
    ]);
  });

  test('describes a change by its meaning, and draws only the plans that changed', async () => {
    const base = { ...files, 'plans/copy.md': PLAN };
    const changed = project([
      ['READY', 'BLOCKED — no brief'],
      ['"Try again"', '"Not saved"'],
    ]).files;
    const { changes, sections } = await reviewFiles({ ...base, ...changed }, { base, config: 'gate: all' });
    expect(changes).toMatchObject([
      { name: 'Saved searches', details: ['status READY → BLOCKED', 'changed scenario `S3`'] },
    ]);
    expect(sections.map(({ kind }) => kind)).toEqual(['table', 'graph']);
  });
});

test('a mangled plan never throws, and every span lies in its file', async () => {
  const pieces = [
    '\n',
    '\r\n',
    '```',
    '|',
    '### ',
    '- ',
    '  ',
    '**',
    ':',
    '(',
    'A1',
    'S1–S9',
    'N/A',
    '1.1',
    '= 0',
    '😀',
  ];
  const edit = fc.tuple(fc.nat(), fc.nat(200), fc.array(fc.constantFrom(...pieces), { maxLength: 4 }));
  const projects = SAMPLES.map(sample);
  const spansIn = (value) =>
    value === null || typeof value !== 'object'
      ? []
      : 'start' in value && 'source' in value
        ? [value]
        : Object.values(value).flatMap(spansIn);
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...projects), fc.array(edit, { maxLength: 8 }), async (base, edits) => {
      const path = Object.keys(base).find((file) => base[file].startsWith('# GAN Plan'));
      const text = edits.reduce((mangled, [place, length, put]) => {
        const start = 12 + (place % mangled.length);
        return mangled.slice(0, start) + put.join('') + mangled.slice(start + length);
      }, base[path]);
      const models = [];
      const format = { ...gan, outlines: (model) => (models.push(model), gan.outlines(model)) };
      const trees = { head: memoryTree({ ...base, [path]: text }), base: memoryTree(base) };
      const { findings } = await review({
        formats: [format],
        settings: DEFAULT_SETTINGS,
        now: new Date(),
        ...trees,
      });
      const stray = spansIn([findings, models]).filter(
        ({ source, start, end }) => !(start >= 0 && start <= end && end <= source.text.length),
      );
      expect(stray).toEqual([]);
    }),
    { seed: 4, numRuns: 60 },
  );
});

test('a test file that loses a scenario is shown as changed', async () => {
  const base = project().files;
  const { changes } = await reviewFiles(edited(base, PLAN_PATH, ', S3 "reports a failed save"', ''), {
    base,
  });
  expect(JSON.stringify(changes)).toContain('changed test file `e2e/saved.spec.ts`');
});
