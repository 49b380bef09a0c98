import { describe, expect, test } from '@jest/globals';
import { FIRST_PLAN, PHASE, project, SECOND_PLAN } from '../../../src/formats/gsd/rules/examples.js';
import { findingsOf, repairFiles } from '../../support/review.js';
import { secondPlan, verdicts } from './support.js';

const NO_VERIFY = ['  <verify>node --check src/route.js</verify>\n', ''];
const broken = secondPlan.replace(...NO_VERIFY);
const dependingOn = (entries) => ({ [SECOND_PLAN]: [['depends_on: [01-01]', `depends_on: ${entries}`]] });

describe('a plan that cannot be read gets one finding, and its dependents none', () => {
  const first = project().files[FIRST_PLAN];
  test.each([
    ['broken YAML', first.replace('wave: 1', 'wave: [1')],
    ['an unknown escape', first.replace('"refund"', '"a\\.b"')],
    ['no closing fence', first.replace('---\n\n', '\n')],
    ['a blank first line', `\n${first}`],
    ['no front matter', first.replace(/^---.*---\n/s, '')],
    ['JavaScript front matter', first.replace('---', '---js')],
    ['an anchor', first.replace('wave: 1', 'wave: &w 1')],
    ['binary data', '\0\x01\x02'],
    ['an empty file', ''],
    ['a merge conflict', first.replace('wave: 1\n', '<<<<<<< HEAD\nwave: 1\n=======\nwave: 2\n>>>>>>> b\n')],
  ])('%s', async (_, text) => expect(await verdicts({ [FIRST_PLAN]: text })).toEqual(['blocker unreadable']));

  test.each([
    ['a repeated key', ['wave: 1', 'wave: 1\nwave: 1']],
    ['a colon in a top-level value', ['wave: 1', 'wave: 1\ntitle: Refunds: the ledger']],
  ])('%s is tolerated by GSD, and minor', async (_, slip) =>
    expect(await verdicts({ [FIRST_PLAN]: [slip] })).toEqual(['minor unreadable']),
  );
});

test.each(['STATE', 'ROADMAP'])('only the change that deletes %s.md is blocked for it', async (name) => {
  const { files } = project({ [`.planning/${name}.md`]: null });
  const severities = async (base) =>
    (await findingsOf('health/missing-', files, { base })).map(({ severity }) => severity);
  expect(await severities(project().files)).toEqual(['blocker']);
  expect(await severities({ 'README.md': '# Shop\n' })).toEqual(['major']);
});

describe('dependencies', () => {
  test.each(['01-01', '"01"', '[01]', '\n  - 01-01'])('%j resolves', async (entries) =>
    expect(await verdicts(dependingOn(entries))).toEqual([]),
  );

  test.each(['[1]', '[1-01]', '[01-01-PLAN.md]', '["plan 01"]'])(
    '%s is a spelling that GSD drops',
    async (entries) => expect(await verdicts(dependingOn(entries))).toEqual(['minor misspelled-dependency']),
  );

  test.each([
    ['[01-01, 01-09]', 'blocker unknown-dependency'],
    ['[01-01, 07-01]', 'blocker unknown-dependency'],
    ['[01-01, 01-02]', 'blocker dependency-cycle'],
  ])('%s is a blocker', async (entries, expected) =>
    expect(await verdicts(dependingOn(entries))).toEqual([expected]),
  );

  describe.each(['phases/00-setup', 'milestones/v0.1-phases/00-setup'])(
    'with an earlier phase in %s',
    (home) => {
      const earlier = {
        [`.planning/${home}/00-01-PLAN.md`]: project().files[FIRST_PLAN].replace('01-refunds', '00-setup'),
        [`.planning/${home}/00-01-SUMMARY.md`]: '# Done\n',
      };
      test.each(['00-01', '0-1', '00-setup', 'phase-0', 'Phase 0', '00-setup/00-01-PLAN.md'])(
        '%s is fine',
        async (entry) =>
          expect(await verdicts({ ...earlier, ...dependingOn(`[01-01, "${entry}"]`) })).toEqual([]),
      );
      test('a plan that it never had is not', async () =>
        expect(await verdicts({ ...earlier, ...dependingOn('[01-01, 00-05]') })).toEqual([
          'blocker unknown-dependency',
        ]));
    },
  );

  test('a plan in too early a wave casts no doubt on the wave of its dependent', async () => {
    const third = secondPlan
      .replace('plan: 02', 'plan: 03')
      .replace('wave: 2', 'wave: 3')
      .replace('[01-01]', '[01-02]');
    const variations = { [SECOND_PLAN]: [['wave: 2', 'wave: 1']], [`${PHASE}/01-03-PLAN.md`]: third };
    expect(await verdicts(variations)).toEqual(['major wave-order']);
  });

  test('a superseded plan is none to depend on', async () =>
    expect(await verdicts({ [FIRST_PLAN]: [['wave: 1', 'wave: 1\nstatus: superseded']] })).toEqual([
      'blocker unknown-dependency',
    ]));

  test('.gitignore excuses an absent plan only if the base had the pattern and lacked the plan', async () => {
    const ignored = { '.gitignore': '.planning/\n' };
    const unknown = { ...ignored, ...dependingOn('[01-01, 01-09]') };
    expect(await verdicts(unknown, { base: project(ignored).files })).toEqual(['info unknown-dependency']);
    expect(await verdicts(unknown, { base: project().files })).toEqual(['blocker unknown-dependency']);
    expect(await verdicts({ ...ignored, [FIRST_PLAN]: null }, { base: project(ignored).files })).toEqual([
      'blocker unknown-dependency',
    ]);
  });

  test('renumbering a plan does not make its cycle new', async () => {
    const base = project({ [FIRST_PLAN]: [['depends_on: []', 'depends_on: [01-02]']] }).files;
    const renumbered = (text) => text.replaceAll('01-01', '01-05').replace('plan: 01', 'plan: 05');
    const files = Object.fromEntries(Object.entries(base).map((entry) => entry.map(renumbered)));
    expect(await findingsOf('plan/dependency-cycle', files, { base })).toMatchObject([
      { status: 'existing' },
    ]);
  });

  test('deleting a plan is blamed for the dependency that it breaks', async () => {
    const [finding] = await findingsOf('plan/', project({ [FIRST_PLAN]: null }).files, {
      base: project().files,
    });
    expect(finding).toMatchObject({
      rule: 'plan/unknown-dependency',
      file: SECOND_PLAN,
      line: 6,
      status: 'introduced',
    });
  });
});

describe('where plans lie', () => {
  test('a plan may leave out the milestone of its directory', async () => {
    const moved = Object.entries(project().files).map((entry) =>
      entry.map((text) => text.replace('01-refunds', 'CK.03-01-refunds')),
    );
    expect(await findingsOf('plan/', Object.fromEntries(moved))).toEqual([]);
  });

  test('a lower-case name beside the standard one is invisible', async () =>
    expect(await verdicts({ [`${PHASE}/01-02-plan.md`]: broken })).toEqual(['major invisible']));

  test.each([
    `${PHASE}/01-02-route-PLAN.md`,
    `${PHASE}/plans/PLAN-02-route.md`,
    '.planning/quick/260101-abc-route/260101-abc-PLAN.md',
    ...['02.1-fix/02.1', '12A-split/12A', 'CK-07-api/CK-07', '14-2026-photos/14', '105-late/105'].map(
      (stem) => `.planning/phases/${stem}-02-PLAN.md`,
    ),
    '.planning/workstreams/billing/phases/01-refunds/01-02-PLAN.md',
    'apps/shop/.planning/phases/01-refunds/01-02-PLAN.md',
  ])('%s is checked', async (path) => {
    const findings = await findingsOf(
      'plan/incomplete-task',
      project({ [SECOND_PLAN]: null, [path]: broken }).files,
    );
    expect(findings).toMatchObject([{ file: path, severity: 'blocker' }]);
  });

  test.each([
    `${PHASE}/01-PLAN-REVIEW.md`,
    `${PHASE}/01-PLAN-OUTLINE.md`,
    `${PHASE}/01-02-PLAN.pre-bounce.md`,
    `${PHASE}/test-plan.md`,
    `${PHASE}/archive/01-03-PLAN.md`,
    '.planning/milestones/v1.0-phases/01-old/01-01-PLAN.md',
  ])('%s is not', async (path) => expect(await verdicts({ [path]: broken })).toEqual([]));
});

describe('plans that can no longer go wrong', () => {
  const withSummary = (text) => ({ [SECOND_PLAN]: broken, [`${PHASE}/01-02-SUMMARY.md`]: text });
  test('an executed plan is at most minor, except under strict', async () => {
    expect(await verdicts(withSummary('# Done\n'))).toEqual(['minor incomplete-task']);
    expect(await verdicts(withSummary('# Done\n'), { preset: 'strict' })).toEqual([
      'blocker incomplete-task',
    ]);
  });
  test('repair leaves an executed plan as it ran', async () => {
    const untyped = secondPlan.replace('type: execute\n', '');
    const repaired = async (more) =>
      (await repairFiles(project({ [SECOND_PLAN]: untyped, ...more }).files)).result;
    expect((await repaired({}))[SECOND_PLAN]).toBe(secondPlan);
    expect((await repaired({ [`${PHASE}/01-02-SUMMARY.md`]: '# Done\n' }))[SECOND_PLAN]).toBe(untyped);
  });
  test('a plan that a shipped milestone left behind is minor, but one that is added to it is not', async () => {
    const roadmap = project().files['.planning/ROADMAP.md'];
    const shipped = { '.planning/ROADMAP.md': null, '.planning/milestones/v1.0-ROADMAP.md': roadmap };
    const base = project({ ...shipped, [SECOND_PLAN]: null }).files;
    expect(await verdicts({ ...shipped, [SECOND_PLAN]: broken })).toEqual(['minor incomplete-task']);
    expect(await verdicts({ ...shipped, [SECOND_PLAN]: broken }, { base })).toEqual([
      'blocker incomplete-task',
    ]);
  });
  test('a blocked summary leaves it pending', async () =>
    expect(await verdicts(withSummary('---\nstatus: blocked\n---\n'))).toEqual(['blocker incomplete-task']));
  test('a superseded plan is skipped', async () =>
    expect(
      await verdicts({ [SECOND_PLAN]: [NO_VERIFY, ['wave: 2', 'wave: 2\nstatus: Superseded']] }),
    ).toEqual([]));
});

describe('two plans of one wave', () => {
  const bothWriting = (first, second) => ({
    [FIRST_PLAN]: [['files_modified:\n', `files_modified:\n  - ${first}\n`]],
    [SECOND_PLAN]: [
      [
        'wave: 2\ndepends_on: [01-01]\nfiles_modified:\n',
        `wave: 1\ndepends_on: []\nfiles_modified:\n  - ${second}\n`,
      ],
    ],
  });
  test('clash over one file, however it is spelled', async () =>
    expect(await verdicts(bothWriting('./src/app.js', 'src\\app.js'))).toEqual(['major file-conflict']));
  test.each(['.planning/STATE.md', 'src/generated/', '"src/*.js"'])('do not clash over %s', async (path) =>
    expect(await verdicts(bothWriting(path, path))).toEqual([]),
  );
  test.each([
    ['tests/unit/__init__.py', 'minor'],
    [`${PHASE}/01-UAT.md`, 'minor'],
    ['shop/__init__.py', 'major'],
  ])('sharing %s is %s', async (path, severity) =>
    expect(await verdicts(bothWriting(path, path))).toEqual([`${severity} file-conflict`]),
  );
  test('do not clash once one of them has run', async () =>
    expect(
      await verdicts({ ...bothWriting('a.js', 'a.js'), [`${PHASE}/01-01-SUMMARY.md`]: '# Done\n' }),
    ).toEqual([]));
});
