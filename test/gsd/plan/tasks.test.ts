import { describe, expect, test } from '@jest/globals';
import { project, SECOND_PLAN } from '../../../src/formats/gsd/rules/examples.js';
import { findingsOf } from '../../support/review.js';
import { secondPlan, verdicts, withTasks } from './support.js';

const PARTS = {
  name: '<name>Task 1: Add the route</name>',
  files: '<files>src/route.js</files>',
  action: '<action>Export `refund(cents)` from src/route.js.</action>',
  verify: '<verify>npm test</verify>',
  done: '<done>A refund of 250 cents leaves 750.</done>',
};
const task = (parts = {}, attributes = 'type="auto"') =>
  `<task ${attributes}>\n${Object.values({ ...PARTS, ...parts })
    .filter(Boolean)
    .join('\n')}\n</task>\n`;
const NOT_AUTONOMOUS = ['autonomous: true', 'autonomous: false'];

describe('sound tasks, as planners write them', () => {
  test.each([
    ['raw code', task({ action: '<action>Return Promise<User> if a < b && c > d in `x`.</action>' })],
    [
      'a quoted tag',
      task({ action: '<action>Document the `<verify>` and `</task>` tags in a.md.</action>' }),
    ],
    ['a wrapped command', task({ verify: '<verify>\n<automated>npm test</automated>\n</verify>' })],
    ['attributes on elements', task({ verify: '<verify kind=shell>npm test</verify>' }, "type='auto' id=1")],
    ['a shell test', task({ verify: '<verify>[ -f out ]</verify>' })],
    ['no type', task({}, '')],
    ['one line', task().replaceAll('\n', '')],
    ['upper-case tags', task().replace(/<\/?\w+/g, (tag) => tag.toUpperCase())],
    ['an example task in a fence', `${task()}\n\`\`\`xml\n<task>\n<name>x</name>\n</task>\n\`\`\`\n`],
    ['a commented-out task', `${task()}<!-- <task type="auto"><name>Later</name></task> -->`],
    ['all tasks in a fence', `\`\`\`xml\n${task()}\`\`\`\n`],
    ['headings', '## Task 1: Add the route\n\nWrite src/route.js.\n'],
    ['a test-driven task', task({ action: '<behavior>`refund(1)` is 1.</behavior>' }, 'type="tdd"')],
    [
      'a feature',
      `<feature>\n${PARTS.name}\n${PARTS.files}\n<behavior>250 gives 750.</behavior>\n</feature>`,
    ],
    ['"none" for files', task({ files: '<files>none</files>' })],
    [
      'another language',
      task({ action: '<action>Implementar el reembolso</action>', done: '<done>Funciona</done>' }),
    ],
    [
      'a short, definite action',
      task({ action: '<action>Create a standard MIT licence file for the repository root.</action>' }),
    ],
    [
      'files that a check only reads',
      task({ name: '<name>Run the suite</name>', files: '<files>test/old.js</files>' }),
    ],
  ])('%s', async (_, tasks) => expect(await verdicts(withTasks(tasks))).toEqual([]));

  test('a decision whose options have names needs no name of its own', async () => {
    const decision = `<task type="checkpoint:decision">
<decision>Which provider?</decision>
<options>
<option id="a">
<name>Bank transfer</name>
</option>
</options>
<resume-signal>Name one.</resume-signal>
</task>`;
    expect(await verdicts(withTasks(decision, NOT_AUTONOMOUS))).toEqual([]);
  });

  test('a plan that writes no file owes no artifacts or links', async () => {
    const emptied = [/files_modified:.*(?=autonomous)/s, 'files_modified: []\n'];
    const tasks = task({ files: '<files>none</files>' });
    expect(await verdicts(withTasks(tasks, emptied, [/ {2}artifacts:.*(?=---)/s, '']))).toEqual([]);
  });

  test('a build product that git ignores need not be declared', async () => {
    const building = withTasks(task({ files: '<files>src/route.js, main.js</files>' }));
    expect(await verdicts(building)).toEqual(['minor undeclared-file']);
    expect(await verdicts({ ...building, '.gitignore': '/main.js\n' })).toEqual([]);
  });
});

describe('content under another name is minor, and a blocker under strict', () => {
  const prose =
    'Write the handler in src/route.js so that it takes whole cents, and rejects a negative amount.';
  test.each([
    ['a title', task({ name: '<title>Add the route</title>' })],
    ['a name attribute', task({ name: '' }, 'name="Add the route"')],
    ['criteria for done', task({ done: '<acceptance_criteria>750 is left</acceptance_criteria>' })],
    ['criteria for verify', task({ verify: '<acceptance_criteria>750 is left</acceptance_criteria>' })],
    ['a Markdown label', task({ verify: '**Verify:** npm test' })],
    ['a Markdown heading', task({ verify: '### Verification\nnpm test' })],
    ['an action in plain text', task({ action: prose })],
    [
      'no files for a check',
      task({ name: '<name>Full cross-project verification</name>', files: '<files/>' }),
    ],
  ])('%s', async (_, tasks) => {
    expect(await verdicts(withTasks(tasks))).toEqual(['minor nonstandard-task']);
    expect(await verdicts(withTasks(tasks), { preset: 'strict' })).toContain('blocker nonstandard-task');
  });
});

describe('faulty tasks get one finding', () => {
  const criteria = (text) => ({ verify: '', done: `<acceptance_criteria>${text}</acceptance_criteria>` });
  const note = `<precondition>${'The ledger of plan 01-01 is merged and migrated. '.repeat(3)}</precondition>`;
  test.each([
    ...['name', 'action', 'verify', 'done'].map((name) => [
      `no ${name}`,
      task({ [name]: '' }),
      'blocker incomplete-task',
    ]),
    [
      'an empty wrapper',
      task({ verify: '<verify><automated> </automated></verify>' }),
      'blocker incomplete-task',
    ],
    ['a note is no action', task({ action: note }), 'blocker incomplete-task'],
    ['a stub', `<task type="auto">\n${PARTS.name}\n</task>`, 'blocker incomplete-task'],
    ['files left out once', task() + task({ files: '' }), 'major incomplete-task'],
    ['files left out of the only task', task({ files: '' }), 'major incomplete-task'],
    ['a task that is not closed', task().replace('</task>', '') + task(), 'major unclosed-tag'],
    ['the wrong closing tag', task({ verify: '<verify>npm test\n</done>' }), 'major unclosed-tag'],
    [
      'an optional element left open',
      task({ name: `${PARTS.name}\n<read_first>a.js` }),
      'minor unclosed-tag',
    ],
    ['text that breaks off', task().replace(/npm test.*/s, 'npm'), 'major unclosed-tag'],
    ['a placeholder for the check', task({ verify: '<verify>TODO</verify>' }), 'major vague-done'],
    ['a template slot', task({ action: '<action>[Specific implementation]</action>' }), 'major vague-action'],
    ['a placeholder', task({ action: '<action>TBD</action>' }), 'major vague-action'],
    [
      'filler',
      task({ action: '<action>Implement the refund system and make sure that it all works well.</action>' }),
      'major vague-action',
    ],
  ])('%s', async (_, tasks, expected) => expect(await verdicts(withTasks(tasks))).toEqual([expected]));

  test.each([
    ['750 is left', 'blocker'],
    ['`npm test` exits 0', 'major'],
  ])('the criterion %j stands in for done alone', async (text, severity) =>
    expect(await verdicts(withTasks(task(criteria(text))))).toEqual([
      `${severity} incomplete-task`,
      'minor nonstandard-task',
    ]),
  );

  test('leaving files out of every task is a habit, and minor', async () => {
    const tasks = task({ files: '' }) + task({ files: '', name: '<name>Add the form</name>' });
    expect(await verdicts(withTasks(tasks))).toEqual(['minor incomplete-task', 'minor incomplete-task']);
  });

  test('the message names the plan and the task, and the hint says what to add', async () => {
    const text = secondPlan.replace('  <verify>node --check test/route.test.js</verify>\n', '');
    const [finding] = await findingsOf('plan/', project({ [SECOND_PLAN]: text }).files);
    expect(finding).toMatchObject({
      line: text.split('\n').findLastIndex((line) => line.startsWith('<task ')) + 1,
      column: 1,
      message: 'Task 2 "Test the refund route" of 01-02 has no `<verify>`.',
      hint: 'Add `<verify>` to Task 2, with the command that proves it works.',
    });
  });
});

describe('size', () => {
  const modifying = (paths) => ({
    [SECOND_PLAN]: [
      ['  - src/route.js\n', ['src/route.js', ...paths].map((path) => `  - ${path}\n`).join('')],
    ],
  });
  const numbered = (amount, path) => Array.from({ length: amount }, (_, index) => path.replace('#', index));
  const translated = ['de', 'en', 'es', 'fr', 'it', 'pt-BR'].flatMap((tongue) =>
    numbered(3, `docs/${tongue}/p#.md`),
  );
  test.each([
    ['fifteen sources', numbered(14, 'src/part#.js'), 'minor'],
    ['sixteen sources', numbered(15, 'src/part#.js'), 'major'],
    [
      'sources with their tests',
      [...numbered(9, 'src/part#.js'), ...numbered(9, 'test/part#.test.js')],
      'minor',
    ],
    [
      'fixtures and markers',
      [...numbered(16, 'fixtures/#.json'), ...numbered(16, 'shop/#/__init__.py')],
      'minor',
    ],
    ['translations', translated, 'minor'],
  ])('%s', async (_, paths, severity) =>
    expect(await verdicts(modifying(paths))).toEqual([`${severity} too-many-files`]),
  );

  test('a closing check does not make a plan major', async () => {
    const tasks = task().repeat(6) + task({ name: '<name>Run the whole suite</name>' });
    expect(await verdicts(withTasks(tasks))).toEqual(['minor too-many-tasks']);
  });

  test('the size of a plan that has run is only noted', async () => {
    const done = { ...withTasks(task().repeat(8)), [SECOND_PLAN.replace('PLAN', 'SUMMARY')]: '# Done\n' };
    expect(await verdicts(done)).toEqual(['info too-many-tasks']);
  });

  test.each([
    [3, []],
    [4, ['minor too-many-tasks']],
    [6, ['minor too-many-tasks']],
    [7, ['major too-many-tasks']],
  ])('%i tasks', async (amount, expected) =>
    expect(await verdicts(withTasks(task().repeat(amount)))).toEqual(expected),
  );
});
