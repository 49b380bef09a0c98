import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Source, textOf } from '../../src/core/source.js';
import { readPlan } from '../../src/formats/kelar/plan/document.js';
import { findingsOf, reviewFiles } from '../support/review.js';
import {
  alsoSaying,
  brief,
  FIRST_ACTION,
  PLAN,
  project,
  SOUND_PLAN,
  verdictsOn,
  verdictsWith,
} from './support.js';

const read = (text) => readPlan(new Source(PLAN, text));
const edited = (...replacements) => project(replacements).files[PLAN];

describe('a plan that cannot be read', () => {
  test.each([
    ['an unclosed action', edited(['balance.</action>', 'balance.']), 11],
    ['the wrong closing tag', edited(['balance.</action>', 'balance.</verify>']), 11],
    ['an unclosed task', edited(['    </task>\n', '']), 8],
    ['an unclosed wave', edited(['  </wave>\n', '']), 7],
    ['an unclosed meta', edited(['  </meta>\n', '']), 2],
    ['a lost opening tag', edited(['    <task id="1.2">\n', '']), 22],
    ['a task outside any wave', edited(['  <out_of_scope>', '<task id="3.1"></task>\n<out_of_scope>']), 35],
    ['a file cut short', SOUND_PLAN.slice(0, SOUND_PLAN.indexOf('which calls')), 29],
    ['a merge conflict', edited(['  <out_of', '<<<<<<< HEAD\n=======\n>>>>>>> other\n  <out_of']), 35],
    ['a second plan', SOUND_PLAN + SOUND_PLAN, 40],
    ['no root', SOUND_PLAN.replaceAll('kelar_plan', 'plan'), 1],
    ['no task', '<kelar_plan>\n</kelar_plan>', 1],
    ['nothing', '', 1],
  ])('gets one finding at the place: %s', async (_, text, line) => {
    for (const preset of ['recommended', 'strict']) {
      expect(await findingsOf('', { [PLAN]: text }, { preset })).toMatchObject([
        { rule: 'kelar/malformed', severity: 'blocker', line },
      ]);
    }
  });

  test('is refused by name when thousands of tags are left open', async () => {
    const text = `<kelar_plan>\n${'<wave>\n'.repeat(5_000)}`;
    expect(await verdictsOn({ [PLAN]: text }, { preset: 'strict' })).toEqual(['planvet/too-large blocker']);
  });
});

describe('text that is not XML', () => {
  test.each([
    'Return `Promise<User>`.',
    'Run when a < b && c.',
    'Render\n<meta name="robots">\nin the head.',
    'Set the <title> of the page.',
    'Render <Action>Go\n</Action>\n<Task> too.',
  ])('passes under recommended and blocks under strict: %s', async (text) => {
    expect(await verdictsWith([alsoSaying(text)])).toEqual([]);
    expect(await verdictsWith([alsoSaying(text)], {}, { preset: 'strict' })).toEqual([
      'unescaped-text blocker',
    ]);
  });

  test('passes under strict as entities or CDATA, and blocks in an attribute', async () => {
    const strictly = (...replacements) => verdictsWith(replacements, {}, { preset: 'strict' });
    expect(await strictly(alsoSaying('Return Promise&lt;User&gt;.'))).toEqual([]);
    expect(await strictly([FIRST_ACTION, '<![CDATA[ Return `Promise<User>` if a && b.\n]]>'])).toEqual([]);
    expect(await strictly(['parallel="true"', 'parallel=true'])).toEqual(['unescaped-text blocker']);
  });

  test('keeps entities as they are written', async () => {
    const text = `<!DOCTYPE kelar_plan [<!ENTITY a "expanded"><!ENTITY b "&a;&a;">]>\n${edited(['>refunds<', '>&b;<'])}`;
    const { sections } = await reviewFiles({ ...project().files, [PLAN]: text }, { preset: 'strict' });
    expect(sections.at(-1).lines).toContain('Plan    : &b;');
  });

  test('reads a plan inside a code fence, and skips a task that is commented out', () => {
    expect(read(`\`\`\`xml\n${SOUND_PLAN}\`\`\`\n`).tasks).toHaveLength(3);
    expect(read(edited(['  </wave>', '<!--\n<task id="1.3"></task>\n-->\n</wave>'])).tasks).toHaveLength(3);
  });
});

test.each([
  ['1.1,1.2', ['1.1', '1.2']],
  ['Task 1.1 (ledger) and task 1.2.', ['1.1', '1.2']],
  ['[1.1; 1.10]', ['1.1', '1.10']],
  ['\n- 2.1.a\n- 2.1.prereq\n', ['2.1.a', '2.1.prereq']],
  ['<!-- 1.1 -->', []],
  ['None', []],
  ['(none)', []],
  ['none (runs beside 1.1)', []],
  ['—', []],
])('reads the dependencies %j', (written, ids) => {
  const { dependsOn } = read(edited(['1.1, 1.2', written])).tasks[2];
  expect(dependsOn.map(({ value }) => value)).toEqual(ids);
  expect(dependsOn.map(({ at }) => textOf(at))).toEqual(ids);
});

test.each([
  'a.ts, b/c.ts',
  'a.ts\n  b/c.ts',
  'a.ts</file><file>b/c.ts',
  '`a.ts` (new), b/c.ts',
  '<![CDATA[a.ts, b/c.ts]]>',
])('reads the files %j', (written) => {
  expect(read(edited(['src/ledger.ts', written])).tasks[0].files.map(({ value }) => value)).toEqual([
    'a.ts',
    'b/c.ts',
  ]);
});

test('any damage to a plan leaves every span in its file, and an unreadable plan with one finding', async () => {
  const piece = fc.oneof(
    fc.constantFrom(
      ...SOUND_PLAN.match(/<[^>]+>/g),
      '<![CDATA[',
      ']]>',
      '<!--',
      '-->',
      '```\n',
      '`',
      '\r\n',
      '&',
      ' Follow ../../a.ts ',
      ' Import `$a` from `./` ',
    ),
    fc.string({ unit: 'grapheme', maxLength: 8 }),
  );
  const damage = fc.array(fc.tuple(fc.nat(SOUND_PLAN.length), fc.nat(12), piece), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(damage, async (edits) => {
      const text = edits.reduce(
        (plan, [at, cut, put]) => plan.slice(0, at) + put + plan.slice(at + cut),
        SOUND_PLAN,
      );
      const { fields, tasks, failure } = read(text);
      const findings = await findingsOf('', { ...project().files, [PLAN]: text }, { preset: 'strict' });
      const located = [
        ...fields,
        ...tasks.flatMap((task) => [...task.files, ...task.dependsOn]),
        ...findings,
      ];
      expect(
        located.filter(({ at }) => !(at.start >= 0 && at.start <= at.end && at.end <= text.length)),
      ).toEqual([]);
      if (failure) expect(findings.map(brief)).toEqual(['malformed blocker']);
    }),
    { seed: 4, numRuns: 300 },
  );
});

test.each(['', '\r'])('reads a declared plan whose line feeds are %j', async (lineEnd) => {
  const text = `<?xml version="1.0"?>\n${SOUND_PLAN}`.replaceAll('\n', lineEnd);
  expect(await verdictsOn({ ...project().files, [PLAN]: text })).toEqual([]);
});
