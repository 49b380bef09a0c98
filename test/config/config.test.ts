import { afterAll, describe, expect, test } from '@jest/globals';
import Ajv from 'ajv';
import { parse } from 'yaml';
import { starterConfig } from '../../src/cli/starter-config.js';
import { jsonSchema } from '../../src/config/json-schema.js';
import { resolvePolicy } from '../../src/config/policy.js';
import { DEFAULT_SETTINGS, refuseMisnamedConfig, resolveSettings } from '../../src/config/settings.js';
import { suggestRule } from '../../src/config/suggest-rule.js';
import { Source } from '../../src/core/source.js';
import { project, SECOND_PLAN, task } from '../../src/formats/gsd/rules/examples.js';
import { FORMATS } from '../../src/formats/index.js';
import { allRules } from '../../src/review/catalogue.js';
import { optionsOf } from '../../src/review/grade.js';
import { reviewFiles } from '../support/review.js';
import { watchApi } from '../support/unused-api.js';

afterAll(await watchApi());

const RULES = allRules(FORMATS);
const file = (text) => Source.fromBytes('planvet.yml', Buffer.from(text));
const read = (text, overrides = {}) => resolveSettings(file(text), overrides, RULES);
const validate = new Ajv({ code: { optimize: false } }).compile(jsonSchema(RULES));

const FULL = `preset: strict
fail-on: major
gate: all
agents: [Ana, Bo]
inline-suppressions: false
rules:
  plan/vague-done: off
  plan/too-many-tasks:
    severity: blocker
    max: 4
`;

describe('as people save it', () => {
  test.each([
    ['clean', FULL],
    ['with CRLF and a byte-order mark', `\uFEFF${FULL.replaceAll('\n', '\r\n')}`],
    ['in capitals', FULL.toUpperCase().replace('ANA, BO', 'Ana, Bo')],
    ['with false for off, and off for false', FULL.replace(': false', ': Off').replace(': off', ': false')],
    ['with quotation marks and comments', `---\n# ours\n${FULL.replace(/: (\w+)$/gm, ': "$1" # why')}`],
    ['with a list in one text', FULL.replace('[Ana, Bo]', 'Ana, Bo')],
    ['with a list in a block of text', FULL.replace('[Ana, Bo]', '|\n  Ana\n  Bo')],
    ['as JSON', JSON.stringify(parse(FULL))],
  ])('%s', async (_, text) => {
    expect(await read(text)).toEqual({
      ...DEFAULT_SETTINGS,
      preset: 'strict',
      failOn: 'major',
      gate: 'all',
      agents: ['Ana', 'Bo'],
      inlineSuppressions: false,
      rules: {
        'plan/vague-done': { severity: 'off' },
        'plan/too-many-tasks': { severity: 'blocker', options: { max: 4 } },
      },
    });
  });

  test.each(['', '\uFEFF', '\r\n', '---\n', '# nothing yet', '{}', 'rules:\nignore: []\npreset: ~'])(
    '%j changes nothing',
    async (text) => {
      expect(await read(text)).toEqual(DEFAULT_SETTINGS);
    },
  );

  test('the starter config changes nothing, and its examples are valid', async () => {
    const starter = starterConfig(
      FORMATS.map(({ id }) => id),
      'recommended',
      undefined,
    );
    expect(await read(starter)).toEqual(DEFAULT_SETTINGS);
    const { rules } = await read(starter.replace(/^# (?=\s*[a-z/-]+:)/gm, ''));
    expect(Object.keys(rules)).toHaveLength(FORMATS.length);
  });

  test.each(['.github/planvet.yaml', '.github/Planvet.yml', '.planvet.yml'])(
    '%s is refused while there is no other',
    (path) => {
      expect(() => refuseMisnamedConfig([path])).toThrow('Rename it');
      expect(() => refuseMisnamedConfig([path, '.github/planvet.yml'])).not.toThrow();
    },
  );
});

describe('mistakes', () => {
  test.each([
    ['gate: all\nfail_on: major', '2: Unknown key `fail_on`. Did you mean `fail-on`?'],
    ['exclude-paths: [a]', '1: Unknown key `exclude-paths`. Use `preset`, `fail-on`,'],
    ['preset: stric', '1: `preset` must be `recommended` or `strict`, not `stric`. Did you mean `strict`?'],
    ['rules:\n  plan/wave-ordr: off', '2: Unknown rule `plan/wave-ordr`. Did you mean `plan/wave-order`?'],
    ['plan/wave-order: off', '1: `plan/wave-order` is a rule. Indent it under `rules:`.'],
    [
      'rules:\n  plan/wave-order: warn',
      '2: `plan/wave-order` must be `off`, `blocker`, `major`, `minor` or `info`',
    ],
    ['rules:\n  plan/too-many-tasks:\n    maks: 4', '3: Unknown option `maks`. Did you mean `max`?'],
    ['rules:\n  plan/too-many-tasks:\n    max: -1', '3: `max` must be a whole number.'],
    ['rules:\n  plan/too-many-tasks:\n    max: 2.5', '3: `max` must be a whole number.'],
    ['rules:\n  - plan/wave-order', '1: `rules` must be a set of `key: value` lines.'],
    ['inline-suppressions: never', '1: `inline-suppressions` must be `true` or `false`.'],
    ['ignore:\n  - a\n  - b: c', '3: `ignore` must be text, or a list of texts.'],
    ['- preset', '1: The config must be a set of `key: value` lines.'],
  ])('%j is refused by planvet and by the JSON Schema', async (text, message) => {
    await expect(read(text)).rejects.toThrow(`planvet.yml:${message}`);
    expect(validate(parse(text))).toBe(false);
  });

  test.each([
    ['gate: all\nGate: introduced', '2: `Gate` is given twice.'],
    ['gate: all\ngate: all', '2: `gate` is given twice.'],
    ['ignore: [**/drafts, *.md]', '1: A value that starts with `*` or `&` must be in quotation marks.'],
    ['ignore:\n  - a\n  - !a/b', '3: `ignore` has an empty entry. One that starts with `!`'],
    ['rules:\n\tplan/wave-order: off', '2: This is not valid YAML'],
    [Buffer.from('\uFEFFgate: all', 'utf16le'), '1: The config holds NUL bytes. Save it as UTF-8.'],
  ])('%j names its cause', async (text, message) => {
    await expect(read(text)).rejects.toThrow(`planvet.yml:${message}`);
  });

  test.each([
    ['plan/to-many-tasks', '`plan/too-many-tasks`'],
    ['stale-checkpont', '`health/stale-checkpoint`'],
    ['plan/state-drift', '`health/state-drift`'],
    ['kelr/wave-order', '`kelar/wave-order`'],
    ['zzzz', '`planvet explain`'],
  ])('the rule %s leads to %s', (typed, offered) => {
    expect(
      suggestRule(
        typed,
        RULES.map(({ id }) => id),
      ),
    ).toContain(offered);
  });
});

test('every option of every rule can be set, and the JSON Schema agrees', async () => {
  const tunable = RULES.filter((rule) => rule.options);
  const raised = (rule) =>
    Object.fromEntries(Object.entries(rule.options).map(([name, option]) => [name, option.default + 1]));
  const config = { rules: Object.fromEntries(tunable.map((rule) => [rule.id, raised(rule)])) };
  const settings = await read(JSON.stringify(config));
  expect(tunable.map((rule) => optionsOf(rule, settings))).toEqual(tunable.map(raised));
  expect([config, parse(FULL), { ignore: 'a' }].map((good) => validate(good))).toEqual([true, true, true]);
});

test.each([
  ['examples', 'examples/a/PLAN.md', 'src/examples/PLAN.md'],
  ['./Examples/', 'Examples/.planning/STATE.md', 'examples/PLAN.md'],
  ['docs\\old', 'docs/old/a.md', 'docs/older/a.md'],
  ['"**/*.{old,draft}.md"', '.gan/a.draft.md', 'a.md'],
  ['["!./a/live/", a]', 'a/b.md', 'a/live/b.md'],
  ['[., "!a"]', 'b/c.md', 'a/c.md'],
])('the glob %s covers %s and not %s', async (glob, covered, other) => {
  const { ignores } = await read(`ignore: ${glob}`);
  expect([ignores(covered), ignores(other)]).toEqual([true, false]);
});

describe('precedence', () => {
  test('an override wins in any letter case, and an empty one does not', async () => {
    expect(await read(FULL, { preset: 'Recommended', 'fail-on': '' })).toMatchObject({
      preset: 'recommended',
      failOn: 'major',
    });
  });

  test("a change's config is validated but not used, and may mend an invalid one", async () => {
    const policy = (base, proposed) =>
      resolvePolicy(file(base), proposed && { file: file(proposed) }, {}, RULES);
    expect((await policy('gate: all', 'fail-on: never')).settings).toMatchObject({
      gate: 'all',
      failOn: 'blocker',
    });
    await expect(policy('gate: all', 'gait: all')).rejects.toThrow('Unknown key');
    await expect(policy('gait: all', undefined)).rejects.toThrow('Unknown key');
    expect((await policy('gait: all', 'gate: all')).settings).toEqual(DEFAULT_SETTINGS);
  });
});

describe('in a review', () => {
  const RULE = 'plan/too-many-tasks';
  const tasks = task(3, 'Log refunds', 'src/route.js') + task(4, 'Limit refunds', 'src/route.js');
  const withComment = (comment) =>
    project({ [SECOND_PLAN]: [['</tasks>', `${tasks}</tasks>\n${comment}`]] }).files;
  const found = async (comment, options) =>
    (await reviewFiles(withComment(comment), options)).findings.map(({ rule, message }) =>
      rule === RULE ? rule : message,
    );

  test.each([
    [`rules: {${RULE}: blocker}`, 'rejected', true, 1],
    [`fail-on: never\nrules: {${RULE}: blocker}`, 'rejected', false, 1],
    ['fail-on: minor', 'rejected', true, 1],
    ['fail-on: major', 'approved', false, 1],
    [`rules: {${RULE}: {max: 4}}`, 'approved', false, 0],
    [`rules: {${RULE}: no}`, 'approved', false, 0],
    [`ignore: ${SECOND_PLAN}`, 'approved', false, 0],
  ])('%j is %s', async (config, verdict, fails, findings) => {
    const outcome = await reviewFiles(withComment(''), { config });
    expect([outcome.verdict, outcome.fails, outcome.findings.length]).toEqual([verdict, fails, findings]);
  });

  test.each([
    `<!-- planvet-disable ${RULE}: they are tiny -->`,
    `<!--PLANVET-DISABLE ${RULE.toUpperCase()}:tiny-->`,
    `<!--\r\n  planvet-disable \`${RULE}\` -- they are\r\n  tiny\r\n-->`,
    `<!-- planvet-disable: ${RULE} — see notes/sizes -->`,
    `<!-- planvet-disable ${RULE}: src/route -->`,
  ])('%j silences the rule', async (comment) => {
    expect(await found(comment)).toEqual([]);
  });

  test.each([
    [`<!-- planvet-disable ${RULE}: -->`, 'gives no reason'],
    ['<!-- planvet-disable too-many-tasks: tiny -->', 'is not a rule'],
    ['<!-- planvet-disable -->', 'exactly one rule'],
    [`<!-- planvet-disable-next-line ${RULE}: tiny -->`, 'exactly one rule'],
    [`<!-- planvet-disable ${RULE}, plan/vague-done: tiny -->`, 'exactly one rule'],
    [`<!-- planvet-disable ${RULE} plan/vague-done -->`, 'exactly one rule'],
    ['<!-- planvet-disable plan/vague-done: fine -->', 'silences nothing'],
    ['<!-- planvet-disable planvet/too-large: fine -->', 'cannot be suppressed'],
  ])('%j does not, and is told why', async (comment, cause) => {
    expect(await found(comment)).toEqual([RULE, expect.stringContaining(cause)]);
  });

  test('a suppression has no effect in code, in another file, or where the config forbids it', async () => {
    const comment = `<!-- planvet-disable ${RULE}: tiny -->`;
    expect(await found(`\`${comment}\`\n\n\`\`\`\n${comment}\n\`\`\`\n`)).toEqual([RULE]);
    expect(await found(comment, { config: 'inline-suppressions: no' })).toEqual([RULE]);
    const files = withComment('');
    files['.planning/STATE.md'] += comment;
    expect((await reviewFiles(files)).findings.map(({ rule }) => rule)).toContain(RULE);
  });

  test('a change that adds a suppression shows it, and has resolved nothing', async () => {
    const files = withComment(`<!-- planvet-disable ${RULE}: they are tiny -->`);
    expect(await reviewFiles(files, { base: withComment('') })).toMatchObject({
      suppressed: 1,
      resolved: [],
      notices: [{ text: expect.stringContaining('"they are tiny"') }],
    });
  });
});
