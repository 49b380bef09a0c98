import { describe, expect, test } from '@jest/globals';
import { REQUIREMENTS, ROADMAP, withClaims } from '../../../src/formats/gsd/rules/coverage/examples.js';
import { FIRST_PLAN, PHASE, SECOND_PLAN } from '../../../src/formats/gsd/rules/examples.js';
import { findingsOf, reviewFiles } from '../../support/review.js';

const CONTEXT = `${PHASE}/01-CONTEXT.md`;
const edit = (files, path, found, put) => ({ ...files, [path]: files[path].replace(found, put) });
const severities = async (rule, files, options?) =>
  (await findingsOf(`plan/${rule}`, files, options)).map(({ severity }) => severity);

describe('uncovered-requirement', () => {
  const gap = withClaims('PAY-01').files;
  const uncovered = (files, options?) => severities('uncovered-requirement', files, options);

  test.each([
    ['[PAY-01, PAY-02]', ['major']],
    ['PAY-01 through PAY-02', ['major']],
    ['PAY-1..2', ['major']],
    ['\n- PAY-01: recording\n- PAY-02: asking', ['major']],
    ['PAY-01 (PAY-02 comes later)', []],
    ['PAY-01 — prepares for PAY-02', []],
    ['PAY-01, PAY-02 (deferred)', []],
    ['PAY-01, ~~PAY-02~~', []],
    ['PAY-01, PAY-09', []],
    ['TBD', []],
  ])('the roadmap line %j gives %j', async (line, expected) => {
    expect(await uncovered(edit(gap, ROADMAP, 'PAY-01, PAY-02', line))).toEqual(expected);
  });

  test.each([
    ['## v2 Requirements\n- [ ] **PAY-02**', []],
    ['## Out of Scope\n### Payments\n- **PAY-02**', []],
    ['- [x] **PAY-02**', []],
    ['- [ ] ~~**PAY-02**~~', []],
    ['- [ ] **PAY-02** (deferred)', []],
    ['- [ ] **PAY-02** `open | cancelled`', ['major']],
    ['### Asking\n- [ ] **PAY-02**', ['major']],
  ])('the definition %j gives %j', async (definition, expected) => {
    expect(await uncovered(edit(gap, REQUIREMENTS, '- [ ] **PAY-02**', definition))).toEqual(expected);
  });

  test('the requirements of a second milestone are owed', async () => {
    expect(await uncovered(edit(gap, REQUIREMENTS, 'v1', 'v2'))).toEqual(['major']);
    const afterDecisions = edit(gap, REQUIREMENTS, '## v1', '## Decisions\n\n| C-01 | Cents |\n\n## v2');
    expect(await uncovered(afterDecisions)).toEqual(['major']);
  });

  test('is silent where plans do not use the field, or only close gaps', async () => {
    const inBoth = (found, put) => edit(edit(gap, FIRST_PLAN, found, put), SECOND_PLAN, found, put);
    expect(await uncovered(inBoth(/requirements:.*\n/, ''))).toEqual([]);
    expect(await uncovered(inBoth('autonomous:', 'gap_closure: true\nautonomous:'))).toEqual([]);
  });

  test('a plan whose field is broken still covers what it names', async () => {
    expect(await uncovered(withClaims('"PAY-02').files)).toEqual([]);
  });

  test.each([
    ['every plan is executed', { [`${PHASE}/01-01-SUMMARY.md`]: 'a', [`${PHASE}/01-02-SUMMARY.md`]: 'b' }],
    [
      'more plans are to come',
      { [ROADMAP]: `${gap[ROADMAP]}- [ ] 01-01: a\n- [ ] 01-02: b\n- [ ] 01-03: c\n` },
    ],
    ['another phase has it', { [ROADMAP]: `${gap[ROADMAP]}### Phase 2: More\n**Requirements**: PAY-02\n` }],
    ['the context defers it', { [CONTEXT]: 'PAY-02 is deferred to the next milestone.\n' }],
  ])('is minor under recommended if %s', async (_, more) => {
    expect(await uncovered({ ...gap, ...more })).toEqual(['minor']);
    expect(await uncovered({ ...gap, ...more }, { preset: 'strict' })).toEqual(['major']);
  });

  test('a plan that the change deletes is not taken for one that is still to come', async () => {
    const listed = { [ROADMAP]: `${gap[ROADMAP]}- [ ] 01-01: a\n- [ ] 01-02: b\n` };
    const { files } = withClaims('PAY-02', { ...listed, [SECOND_PLAN]: null });
    expect(await uncovered(files, { base: withClaims('PAY-02', listed).files })).toEqual(['major']);
  });

  test('blames the change that deletes the covering plan, and not a later one', async () => {
    const statuses = async (files, base) =>
      (await findingsOf('plan/uncovered-requirement', files, { base })).map(({ status }) => status);
    const { files } = withClaims('PAY-02', { [SECOND_PLAN]: null });
    expect(await statuses(files, withClaims('PAY-02').files)).toEqual(['introduced']);
    expect(await statuses(edit(files, ROADMAP, '# Roadmap', '# Roadmap\n\nText.'), files)).toEqual([
      'existing',
    ]);
  });
});

describe('unknown-requirement', () => {
  test.each([
    ['pay-2', {}],
    ['D-01, GAP-02, SC-3, polish', {}],
    ['OLD-04', { '.planning/milestones/v1.0-REQUIREMENTS.md': '- [x] **OLD-04**: Shipped\n' }],
    ['LOOK-01', { [`${PHASE}/01-SPEC.md`]: '- LOOK-01: A receipt\n' }],
    ['PAY-07', { [REQUIREMENTS]: null }],
  ])('passes %s', async (ids, more) => {
    expect(await severities('unknown-requirement', withClaims(ids, more).files)).toEqual([]);
  });

  test('gives one finding for a family of ids', async () => {
    expect(await findingsOf('plan/unknown-requirement', withClaims('FEE-01, FEE-02').files)).toMatchObject([
      { message: '01-02 claims `FEE-01` and `FEE-02`, which no requirements document defines.' },
    ]);
  });
});

test('uncovered-decision reports only owed decisions that no plan cites, in a range or alone', async () => {
  const context = `<decisions>
- **D-01:** a
- **D-02 — Title** b
- **D-03: Title** c
- **D-04 (revised):** d
- **D-05 [informational]:** e
- **D-INFRA-01:** f
### Claude's Discretion
- **D-06:** g
### Out of scope
- **D-08:** i
### Receipts
- **D-09:** Out of scope for this phase.
</decisions>
<deferred>
- **D-07:** h
</deferred>
`;
  const files = edit(
    withClaims('PAY-02', { [CONTEXT]: context }).files,
    FIRST_PLAN,
    'cents',
    'cents (D-01..D-03)',
  );
  expect(await findingsOf('plan/uncovered-decision', files)).toMatchObject([
    { file: CONTEXT, line: 5, message: 'No plan of phase 01 cites `D-04` or `D-INFRA-01`.' },
  ]);
});

test('the requirement table says which plan covers what, for a phase that the change plans', async () => {
  const { files } = withClaims('PAY-01');
  const tableAgainst = async (base) =>
    (await reviewFiles(files, { base })).sections.find(({ title }) => title === 'Requirements of phase 01');
  const { rows } = await tableAgainst(withClaims('', { [SECOND_PLAN]: null }).files);
  expect(rows.map(([id, ...rest]) => [id.text, ...rest])).toEqual([
    ['PAY-01', '"A refund is recorded"', '01-01 and 01-02'],
    ['PAY-02', '"A customer can ask for a refund"', 'no plan'],
  ]);
  expect(await tableAgainst(edit(files, ROADMAP, '# Roadmap', '# Plan'))).toBeUndefined();
});
