import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { Source } from '../../src/core/source.js';
import { FIRST_PLAN, PHASE, project, SECOND_PLAN } from '../../src/formats/gsd/rules/examples.js';
import {
  FINISHED,
  logOf,
  ROADMAP,
  SECOND_SUMMARY,
  STATE,
} from '../../src/formats/gsd/rules/health/examples.js';
import { repairFiles } from '../support/review.js';

const sound = project().files;
const repaired = (variations, options = {}) => repairFiles(project(variations).files, options);
const reasons = ({ dropped }) => dropped.map(({ reason }) => reason);
const BAD_ESCAPE = ['pattern: "refund"', 'pattern: "refund\\.cents"'];

describe('requoting', () => {
  test.each([
    [String.raw`"refund\.cents"`, String.raw`refund\.cents`],
    [String.raw`"refund\\.cents\(\)"`, String.raw`refund\.cents\(\)`],
    [`"the "refund" route isn't there"`, `the "refund" route isn't there`],
    [`"refund" or "credit"`, `"refund" or "credit"`],
    [`"refund" near line 8`, `"refund" near line 8`],
    [`'it's there'`, `it's there`],
    ['[project] dependencies', '[project] dependencies'],
    [String.raw`"refund\.cents" # as in the ledger`, String.raw`refund\.cents`],
  ])('%s keeps its text', async (written, value) => {
    const { result } = await repaired({ [SECOND_PLAN]: [['"refund"', written]] });
    expect(parse(result[SECOND_PLAN].split('---\n')[1]).must_haves.key_links[0].pattern).toBe(value);
    expect(result[SECOND_PLAN].includes('# as in')).toBe(written.includes('# as in'));
  });
});

describe('a fix', () => {
  test('is dropped if it adds a major that nothing safe mends, and kept once that can be mended', async () => {
    const files = {
      [SECOND_PLAN]: [['wave: 2', 'wave: 1']],
      [`${PHASE}/01-03-PLAN.md`]: sound[SECOND_PLAN].replace('plan: 02', 'plan: 03'),
    };
    const careful = await repaired(files);
    expect([careful.files, reasons(careful)]).toEqual([[], ['it would add a major, `plan/file-conflict`']]);
    const bold = await repaired(files, { unsafe: true });
    expect(bold.remaining).toEqual([]);
  });

  test('goes ahead when what it brings to light can be mended too', async () => {
    const { result, remaining } = await repaired({
      [SECOND_PLAN]: [
        ['---\nphase', ' ---\nphase'],
        ['wave: 2', 'wave: 1'],
      ],
    });
    expect([result, remaining]).toEqual([sound, []]);
  });

  test('leaves a file alone whose bytes were not all decoded', async () => {
    const outcome = await repaired({ [SECOND_PLAN]: [BAD_ESCAPE, ['whole cents', 'whole \uFFFD']] });
    expect([outcome.files, reasons(outcome)]).toEqual([[], [expect.stringContaining('not valid UTF-8')]]);
  });

  test('never moves a file onto another', async () => {
    const { result } = await repaired({
      '.planning/debug/slow.md': 'status: resolved\nNew.\n',
      '.planning/debug/resolved/slow.md': 'Old.\n',
    });
    expect(result).toEqual({
      ...sound,
      '.planning/debug/resolved/slow.md': 'Old.\n',
      '.planning/debug/resolved/slow-2.md': 'status: resolved\nNew.\n',
    });
  });
});

describe('a roadmap entry', () => {
  const invoices = {
    '.planning/phases/02-invoices/02-01-PLAN.md': sound[FIRST_PLAN].replace('01-refunds', '02-invoices'),
  };
  const ENTRY = '\n### Phase 2: Invoices\n\nPlans:\n- [ ] 02-01-PLAN.md\n';

  test.each([
    ['a code fence', '\n```sh\nnpm test\n```\n', ''],
    ['a comment', '<!-- Agreed\nin March. -->\n', '\n## Progress\n'],
    ['a fold', '\n<details>\nWhy cents.\n</details>\n', '\n---\n\n## Progress\n'],
    ['a line', 'More.\n', '\n## Backlog\n\n### Phase 1.5: Gift cards\n'],
  ])('comes after %s that ends the phase before it', async (_, end, rest) => {
    const { result } = await repaired({ ...invoices, [ROADMAP]: sound[ROADMAP] + end + rest });
    const listed = sound[ROADMAP].replace('back\n', 'back\n- [ ] **Phase 2: Invoices**\n');
    expect(result[ROADMAP]).toBe(listed + end + ENTRY + rest);
  });

  test.each([
    ['complete', 'x'],
    ['blocked', ' '],
  ])('gives a plan whose summary says %s the box [%s]', async (status, box) => {
    const summary = { '.planning/phases/02-invoices/02-01-SUMMARY.md': `---\nstatus: ${status}\n---\n` };
    const { result } = await repaired({ ...invoices, ...summary });
    expect(result[ROADMAP]).toContain(`- [${box}] 02-01-PLAN.md`);
  });

  test('is not added for what a finished milestone left behind', async () => {
    const { files } = await repaired({
      ...FINISHED,
      ...invoices,
      '.planning/phases/02-invoices/02-01-SUMMARY.md': '# Invoices\n',
      [STATE]: [['Ready to execute', 'Milestone complete']],
    });
    expect(files).toEqual([]);
  });
});

test("an earlier milestone's roadmap is not restored for new work", async () => {
  const restore = async (text) => {
    const history = { formerVersions: new Map([[ROADMAP, new Source(ROADMAP, text)]]) };
    return (await repaired({ [ROADMAP]: null }, { history })).result[ROADMAP];
  };
  expect(await restore(sound[ROADMAP])).toBe(sound[ROADMAP]);
  expect(await restore('# Roadmap\n\n- [ ] **Phase 7: Search**\n')).toBeUndefined();
});

test.each([
  ['7 (Refunds)', /Phase: 1 \(Refunds\)\nOur note/],
  ['7 (Search)', /Rebuilt by planvet.*git history of this file[^]*Phase: 1 \(Refunds\)/],
])('a deleted state that stood at phase %s comes back at a phase that exists', async (phase, expected) => {
  const former = new Source(STATE, `# State\nPhase: ${phase}\nOur note.\n`);
  const history = { formerVersions: new Map([[STATE, former]]) };
  expect((await repaired({ [STATE]: null }, { history })).result[STATE]).toMatch(expected);
});

test.each([
  [' none', ' [01-01]'],
  [' [none]', ' [01-01]'],
  ['\n  - none # so far', '\n  - 01-01 # so far'],
  [' # nothing', ' [01-01] # nothing'],
])('a dependency joins the value %j as %j', async (before, after) => {
  const plan = [
    ['  - src/route.js\n', '  - src/route.js\n  - src/ledger.js\n'],
    ['wave: 2\ndepends_on: [01-01]', `wave: 1\ndepends_on:${before}`],
  ];
  const { result } = await repaired({ [SECOND_PLAN]: plan }, { unsafe: true });
  expect(result[SECOND_PLAN]).toContain(`wave: 2\ndepends_on:${after}\nfiles_modified`);
});

describe('a summary', () => {
  const lost = { ...FINISHED, [SECOND_SUMMARY]: null };
  const WORK = 'feat(01-02): add the route';

  test('is rebuilt from the plan and its commits, before the state that counts it', async () => {
    const { result } = await repaired({ ...lost, [STATE]: null }, { history: logOf(WORK) });
    expect(result[SECOND_SUMMARY]).toMatch(/Rebuilt by planvet[^]*`Add the refund route`[^]*4f2c9e0/);
    expect(result[STATE]).toContain('| 1. Refunds | Complete | 2/2 | 4f2c9e0 |');
  });

  test.each([
    ['only planning and tests', {}, ['test(01-02): cover the route', 'docs(01-02): plan the route']],
    ['work that was reverted', {}, [`Revert "${WORK}"`, WORK]],
    ["what may be another project's work", { 'admin/.planning/phases/01-users/01-CONTEXT.md': '.' }, [WORK]],
    [
      "what may be an old milestone's work",
      { '.planning/milestones/v1-phases/01-refunds/a.md': '.' },
      [WORK],
    ],
  ])('is not made from %s', async (_, more, subjects) => {
    const { result } = await repaired({ ...lost, ...more }, { history: logOf(...subjects) });
    expect(result[SECOND_SUMMARY]).toBeUndefined();
  });
});

describe('quick tasks', () => {
  const task = (name) => ({ [`.planning/quick/${name}/SUMMARY.md`]: '# Done\n' });

  test("get the commit of the work and GSD's full description, above the session's notes", async () => {
    const history = logOf('docs(quick-4): Round refunds to whole cents', 'fix(quick-4): round');
    const state = `${sound[STATE]}\n## Session Continuity\n`;
    const { result } = await repaired({ ...task('4-round-refunds-to-wh'), [STATE]: state }, { history });
    expect(result[STATE]).toMatch(
      /\| 4 \| Round refunds to whole cents \| 2026-06-10 \| 4f2c9e1 \|.*\n\n## Session Continuity\n$/,
    );
  });

  test('are all added in one run, however many there are', async () => {
    const tasks = Object.assign({}, ...Array.from({ length: 55 }, (_, index) => task(`${index + 1}-tidy`)));
    const { result, remaining } = await repaired(tasks);
    expect([result[STATE].match(/^\| \d/gm).length, remaining]).toEqual([55, []]);
  });

  test('stay out if a new milestone cleared them from the table', async () => {
    const { result } = await repaired({
      ...task('9-old'),
      ...task('11-new'),
      '.planning/milestones/v1.0-REQUIREMENTS.md': '# Shipped\n',
      [STATE]: `${sound[STATE]}\n### Quick Tasks Completed\n\n| # | Description |\n|---|---|\n| 10 | Kept |\n`,
    });
    expect(result[STATE]).toMatch(/\|\n\| 10 \| Kept \|\n\| 11 \| new \|\n$/);
  });
});
