import { describe, expect, test } from '@jest/globals';
import { FIRST_PLAN, PHASE, project, SECOND_PLAN } from '../../../src/formats/gsd/rules/examples.js';
import {
  FINISHED,
  logOf,
  note,
  ROADMAP,
  SECOND_SUMMARY,
  STATE,
  withRow,
} from '../../../src/formats/gsd/rules/health/examples.js';
import { findingsOf, reviewFiles } from '../../support/review.js';

const filesOf = (variations = {}) => project(variations).files;
const ARCHIVED = '.planning/milestones/v1.0-ROADMAP.md';
const INVOICES = '.planning/phases/02-invoices/02-CONTEXT.md';
const SEARCH = '.planning/phases/01-search/01-CONTEXT.md';
const ticked = filesOf(FINISHED)[ROADMAP];
const added = (text) => `${filesOf()[ROADMAP]}\n${text}\n`;

/** The blockers and majors that a change is blamed for. */
async function blamed(head, base, options = {}) {
  const findings = await findingsOf('health/', filesOf(head), { base: filesOf(base), ...options });
  return findings
    .filter(({ status, severity }) => status === 'introduced' && ['blocker', 'major'].includes(severity))
    .map(({ rule }) => rule.replace('health/', ''));
}

describe('a change is not blamed for', () => {
  test.each([
    ['archiving the roadmap', { ...FINISHED, [ROADMAP]: null, [ARCHIVED]: ticked }],
    ['an archive that leaves out a phase', { [ROADMAP]: null, [ARCHIVED]: '# v1.0\n' }],
    [
      'a roadmap cleared at the end of a milestone',
      { [ROADMAP]: '# Roadmap\n\nv1.0 is out.\n', [ARCHIVED]: '# v1.0\n' },
    ],
    ['a shipped range', { [ROADMAP]: '- ✅ **v1.0** - Phases 1-4 (shipped)\n' }],
    [
      'numbering that restarts',
      { [ARCHIVED]: ticked, [ROADMAP]: '- [ ] Phase 1: Search\n', [SEARCH]: 'Search.\n' },
    ],
    ['a directory of another milestone', { '.planning/phases/m2-01-search/CONTEXT.md': 'Search.\n' }],
    ['a retired phase', { [ROADMAP]: withRow('- [x] ~~**Phase 2: Coupons**~~') }],
    [
      'a slug that starts with digits',
      { [ROADMAP]: added('### Phase 2: 80-20 rule'), '.planning/phases/02-80-20-rule/02-01-PLAN.md': '' },
    ],
    ["another phase's ticked plan row", { [ROADMAP]: added('### Phase 2: Invoices\n- [x] 01-01-PLAN.md') }],
    ['a ticked placeholder', { [ROADMAP]: added('### Phase 2: Invoices\n- [x] 02-01-PLAN.md - TBD') }],
    [
      'a phase done without plans',
      {
        [ROADMAP]: added(
          '| Phase | Plans | Status | Completed |\n| 2. Invoices | - | Complete | May |\n### Phase 2: Invoices',
        ),
      },
    ],
    [
      'a phase that comes up again under Risks',
      { [ROADMAP]: added('## Risks\n### Phase 1: Double payment') },
    ],
    [
      'the next number between milestones',
      { ...FINISHED, [STATE]: 'Phase: 2\nStatus: Defining requirements\n' },
    ],
    [
      'a pending gap-closure plan',
      { ...FINISHED, [SECOND_SUMMARY]: null, [SECOND_PLAN]: [['wave', 'gap_closure: true\nwave']] },
    ],
    ['one summary for the whole phase', { [ROADMAP]: ticked, [`${PHASE}/01-SUMMARY.md`]: 'Done.\n' }],
    ['files that git ignores', { [ROADMAP]: ticked, [STATE]: null, '.gitignore': '.planning/\n' }],
    ['files that are kept out of git', { [STATE]: null, '.planning/config.json': '{"commit_docs":false}' }],
    [
      'a summary committed without the rest',
      {
        [STATE]: null,
        '.planning/PROJECT.md': null,
        [FIRST_PLAN]: null,
        [SECOND_PLAN]: null,
        [SECOND_SUMMARY]: 'Done.\n',
      },
    ],
    [
      'front matter with CRLF that ends in a quoted value',
      { [STATE]: '---\r\nstatus: "planning"\r\n---\r\nPhase: 1\r\n' },
    ],
    ['prose between two rules', { [STATE]: '---\n**Paused** for now: see: notes\n---\nPhase: 1\n' }],
  ])('%s', async (_, head) => {
    expect(await blamed(head, {})).toEqual([]);
  });

  test('a checkpoint that grew old while it waited', async () => {
    const paused = { [`${PHASE}/.continue-here.md`]: note('last_updated: 2026-01-01') };
    expect(await blamed({ ...paused, [FIRST_PLAN]: [['750', '751']] }, paused)).toEqual([]);
  });

  test('what a damaged roadmap had hidden', async () => {
    expect(await blamed({ [ROADMAP]: ticked }, { [ROADMAP]: '' })).toEqual([]);
  });

  test('work that was done before the first roadmap', async () => {
    const head = {
      [ROADMAP]: '- [x] Phase 1: Prototype\n- [ ] Phase 2: Invoices\n',
      [INVOICES]: 'Invoices.\n',
    };
    const bare = { [FIRST_PLAN]: null, [SECOND_PLAN]: null };
    expect(await blamed({ ...bare, ...head }, { ...bare, [ROADMAP]: null })).toEqual([]);
  });
});

describe('a change is blamed for', () => {
  test.each([
    ['a deleted roadmap', { [ROADMAP]: null }, 'missing-roadmap'],
    ['a number given twice', { [ROADMAP]: added('### Phase 1: Search') }, 'duplicate-phase'],
    ['a tick without a summary', { ...FINISHED, [SECOND_SUMMARY]: null }, 'missing-summary'],
    [
      'a tick in a milestone named Feature Complete',
      { [ROADMAP]: '## v1.0 Feature Complete\n- [ ] Phase 1: Refunds\n- [x] Phase 2: Tax\n' },
      'phase-without-directory',
    ],
  ])('%s', async (_, head, rule) => {
    expect(await blamed(head, {})).toEqual([rule]);
  });

  test('emptying the roadmap, though an earlier milestone used the same numbers', async () => {
    const earlier = {
      [ARCHIVED]: '### Phase 1: Cart\n',
      '.planning/milestones/v1.0-phases/01-cart/01-01-SUMMARY.md': 'Done.\n',
    };
    expect(await blamed({ ...earlier, [ROADMAP]: '# Roadmap\n' }, earlier)).toEqual(['corrupt-roadmap']);
  });

  test('a number that the base branch has since taken', async () => {
    const head = { [ROADMAP]: withRow('- [ ] Phase 2: Invoices'), [INVOICES]: 'Invoices.\n' };
    const tipWith = (path) => ({ baseTip: filesOf({ [path]: 'Other.\n' }) });
    expect(await blamed(head, {}, tipWith('.planning/phases/02-tax/02-CONTEXT.md'))).toEqual([
      'duplicate-phase',
    ]);
    expect(await blamed(head, {}, tipWith(INVOICES))).toEqual([]);
  });
});

test('a spare directory of a finished phase is one finding', async () => {
  const findings = await findingsOf('health/', filesOf({ ...FINISHED, [SEARCH]: 'Search.\n' }));
  expect(findings.map(({ rule }) => rule)).toEqual(['health/duplicate-phase']);
});

test('a .planning/ that holds no GSD project has no health findings', async () => {
  const files = { '.planning/codebase/STACK.md': 'Node.\n', '.planning/phases/notes/idea.md': 'An idea.\n' };
  expect(await findingsOf('health/', files, { preset: 'strict', history: logOf() })).toEqual([]);
});

test('a plan left in a shipped phase is history, unlike one appended below the shipped heading', async () => {
  const severityWith = async (roadmap) => {
    const { findings } = await reviewFiles(
      filesOf({ [ROADMAP]: roadmap, [SECOND_PLAN]: [['[01-01]', '[01-09]']] }),
    );
    return findings.find(({ rule }) => rule === 'plan/unknown-dependency').severity;
  };
  expect(await severityWith('### ✅ v1.0 (Phases 1-4)\n')).toBe('minor');
  expect(await severityWith('### ✅ v0.1 (Phase 0)\n### Phase 1: Refunds\n')).toBe('blocker');
});

test('a change is searched for commits only if it completes a phase', async () => {
  const { files } = project(FINISHED);
  const history = logOf('docs(02): research invoices');
  const edited = { ...files, '.planning/ROADMAP.md': `${files['.planning/ROADMAP.md']}\nA note.\n` };
  const rule = 'health/phase-without-commit';
  expect(await findingsOf(rule, files, { base: project().files, history })).toMatchObject([
    { status: 'introduced' },
  ]);
  expect(await findingsOf(rule, edited, { base: files, history })).toEqual([]);
});
