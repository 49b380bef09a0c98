import '@microsoft/jest-sarif';
import { gzipSync } from 'node:zlib';
import { FORMATS } from '../../src/formats/index.js';
import { renderJson } from '../../src/report/json.js';
import { renderSarif } from '../../src/report/sarif.js';
import { allRules } from '../../src/review/catalogue.js';
import { reviewFiles } from '../support/review.js';
import { BLOCKED, edited, FIRST_PLAN, SECOND_PLAN, SOUND_PROJECT } from '../support/scenario.js';
import { finding, LINKS, reviewOf } from './support.js';

const RULES = allRules(FORMATS);
const sarifOf = (review) => JSON.parse(renderSarif(review, RULES, LINKS.rulePage));

/** An earlier minor with a fix in the first plan, and a new blocker in the second. */
const base = { ...SOUND_PROJECT, [FIRST_PLAN]: SOUND_PROJECT[FIRST_PLAN].replace('plan: 01', 'plan: 07') };
const head = { ...base, ...BLOCKED };

test('the JSON report has the documented shape', async () => {
  const report = JSON.parse(renderJson(await reviewFiles(head, { base })));
  const text = { message: expect.stringContaining('01-0'), hint: expect.stringMatching(/\w\.$/) };
  expect(report).toMatchObject({
    version: 1,
    verdict: 'rejected',
    findings: [
      {
        rule: 'plan/incomplete-task',
        severity: 'blocker',
        file: SECOND_PLAN,
        status: 'introduced',
        fixable: false,
        ...text,
      },
      {
        rule: 'plan/id-mismatch',
        severity: 'minor',
        file: FIRST_PLAN,
        line: 3,
        endLine: 3,
        status: 'existing',
        fixable: true,
        fix: { safety: 'safe' },
        ...text,
      },
    ],
    changes: [{ name: '01-02', path: SECOND_PLAN, kind: 'changed' }],
    ...{ resolved: [], notices: [], suppressed: 0, plans: 2 },
  });
  expect(JSON.parse(renderJson(await reviewFiles(SOUND_PROJECT)))).toMatchObject({
    verdict: 'approved',
    findings: [],
  });
});

describe('SARIF', () => {
  test('is valid, and gives each finding its rule, level, place and baseline', async () => {
    const log = sarifOf(await reviewFiles(head, { base }));
    expect(log).toBeValidSarifLog();
    const [{ results, tool }] = log.runs;
    expect(
      results.map((result) => [tool.driver.rules[result.ruleIndex].id, result.level, result.baselineState]),
    ).toEqual([
      ['plan/incomplete-task', 'error', 'new'],
      ['plan/id-mismatch', 'note', 'unchanged'],
    ]);
    expect(results[1].locations[0].physicalLocation).toMatchObject({
      artifactLocation: { uri: FIRST_PLAN },
      region: { startLine: 3, startColumn: 7, endLine: 3, endColumn: 9 },
    });
    results[0].level = 'blocker';
    expect(log).not.toBeValidSarifLog();
  });

  test('stays valid with odd names, and makes no link or placeholder of a message', () => {
    const odd = finding({ file: 'a b/#ü?:%.md', message: '[a](1) {0}' });
    const log = sarifOf(reviewOf([odd], { skipped: [{ rule: odd.rule, reason: 'no history' }] }));
    expect(log).toBeValidSarifLog();
    const [{ results, invocations }] = log.runs;
    expect(decodeURIComponent(results[0].locations[0].physicalLocation.artifactLocation.uri)).toBe(odd.file);
    expect(results[0].message.text).toBe('\\[a\\](1) {{0}} Mend it.');
    expect(invocations[0].toolExecutionNotifications[0].message.text).toContain('no history');
  });

  test('a fingerprint survives shifted lines and renumbered tasks, and tells findings apart', async () => {
    const printsOf = async (files) =>
      sarifOf(await reviewFiles({ ...SOUND_PROJECT, ...files }))
        .runs[0].results.filter(({ ruleId }) => ruleId === 'plan/incomplete-task')
        .map(({ partialFingerprints }) => partialFingerprints.primaryLocationLineHash);
    const [print] = await printsOf(BLOCKED);
    const shifted = BLOCKED[SECOND_PLAN].replace('<tasks>', '\n\n<tasks>').replace('Task 1', 'Task 5');
    expect(await printsOf({ [SECOND_PLAN]: shifted })).toEqual([print]);
    const other = await printsOf(edited('  <verify>node --check test/route.test.js</verify>\n', ''));
    expect(other).toEqual([expect.not.stringMatching(print)]);
  });

  test("keeps within GitHub's caps, drops the least severe, and says so", () => {
    const note = finding({ severity: 'info' });
    const findings = [finding(), ...Array.from({ length: 25_002 }, () => ({ ...note }))];
    const text = renderSarif(reviewOf(findings), RULES);
    const [{ results, tool, invocations }] = JSON.parse(text).runs;
    expect([results.length, results[0].level]).toEqual([25_000, 'error']);
    expect(new Set(results.map((result) => result.partialFingerprints.primaryLocationLineHash)).size).toBe(
      25_000,
    );
    expect(invocations[0].toolExecutionNotifications[0].message.text).toContain('3 findings');
    expect(gzipSync(text, { level: 1 }).length).toBeLessThan(10_000_000);
    const descriptions = tool.driver.rules.flatMap((rule) => [rule.shortDescription, rule.fullDescription]);
    expect(descriptions.filter((description) => description.text.length > 1024)).toEqual([]);
  });
});
