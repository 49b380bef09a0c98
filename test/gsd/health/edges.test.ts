import { expect, test } from '@jest/globals';
import { PHASE, project } from '../../../src/formats/gsd/rules/examples.js';
import { note, ROADMAP, STATE, withRow } from '../../../src/formats/gsd/rules/health/examples.js';
import { findingsOf } from '../../support/review.js';

const verdicts = async (files, options = {}) =>
  (await findingsOf('health/', files, options)).map(
    ({ rule, severity }) => `${severity} ${rule.slice('health/'.length)}`,
  );

test.each([': : :', '{{{ not yaml', '\tstatus: x'])(
  'a state of nothing but the front matter %j is corrupt',
  async (yaml) =>
    expect(await verdicts(project({ [STATE]: `---\n${yaml}\n---\nA note.\n` }).files)).toEqual([
      'blocker corrupt-state',
    ]),
);

test('prose between two rules is plain Markdown', async () => {
  const text = `---\nKept by hand\n---\n${project().files[STATE]}`;
  expect(await verdicts(project({ [STATE]: text }).files)).toEqual([]);
});

test('the phase that the state is executing needs a directory', async () => {
  const state = [
    ['Phase: 1 of 1 (Refunds)', 'Phase: 2 of 2 (Invoices)'],
    ['Ready to execute', 'Executing'],
  ];
  const { files } = project({ [ROADMAP]: withRow('- [ ] **Phase 2: Invoices**'), [STATE]: state });
  expect(await verdicts(files)).toEqual(['major phase-without-directory']);
});

test.each([
  ['2026-06-08T11:00:00Z', ['major stale-checkpoint']],
  ['2026-06-08T13:00:00Z', []],
  ['2026-06-08', []],
])('at noon on 15 June, a checkpoint of %s gives %j', async (date, expected) =>
  expect(
    await verdicts(project({ [`${PHASE}/.continue-here.md`]: note(`last_updated: ${date}`) }).files),
  ).toEqual(expected),
);

test('a project in a folder of .planning has its own context', async () => {
  const moved = Object.entries(project().files).map(([path, text]) => [path.replace('/', '/shop/'), text]);
  expect(await verdicts(Object.fromEntries(moved))).toEqual([]);
});

test('naming a doubled phase in the roadmap does not make the duplicate new', async () => {
  const doubled = { '.planning/phases/02-a/02-CONTEXT.md': '', '.planning/phases/02-b/02-CONTEXT.md': '' };
  const { files } = project({ ...doubled, [ROADMAP]: withRow('- [ ] **Phase 2: A**') });
  const findings = await findingsOf('health/duplicate-phase', files, { base: project(doubled).files });
  expect(findings).toMatchObject([{ status: 'existing' }]);
});

test.each([
  ['00-01-PLAN.md', 1],
  ['00-CONTEXT.md', 0],
])('two directories of phase 0 that hold %s clash %i times', async (name, amount) => {
  const { files } = project({ [`.planning/phases/00-a/${name}`]: '', [`.planning/phases/00-b/${name}`]: '' });
  expect(await findingsOf('health/duplicate-phase', files)).toHaveLength(amount);
});

test('a phase that is only being discussed may reach the roadmap later', async () => {
  const { files } = project({ '.planning/phases/02-invoices/02-CONTEXT.md': '# Invoices\n' });
  expect(await verdicts(files)).toEqual(['minor phase-not-in-roadmap']);
});
