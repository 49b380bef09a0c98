import { describe, expect, test } from '@jest/globals';
import { presetLevel } from '../src/core/rule.js';
import { FORMATS } from '../src/formats/index.js';
import { allRules } from '../src/review/catalogue.js';
import { findingsOf, repairFiles } from './support/review.js';

const asSavedOnWindows = (files) =>
  files &&
  Object.fromEntries(
    // A rubric's hash is that of its exact bytes.
    Object.entries(files).map(([path, text]) => [
      path,
      path.includes('rubrics/') ? text : `\uFEFF${text.replace(/\r?\n/g, '\r\n')}`,
    ]),
  );

describe.each(allRules(FORMATS).map((rule) => [rule.id, rule]))('%s', (id, rule) => {
  const { bad, good } = rule.examples();
  const presets = ['recommended', 'strict'].filter((preset) => presetLevel(rule, preset) !== 'off');
  const own = async ({ files, base, history }, preset) =>
    (await findingsOf(id, files, { base, history, preset })).filter((finding) => finding.rule === id);

  test.each(presets)('reports its bad example and passes its good one under %s', async (preset) => {
    const findings = await own(bad, preset);
    expect(findings).not.toEqual([]);
    for (const { message, hint, fix } of findings) {
      expect(`${message} ${hint}`).not.toMatch(/undefined|\[object|NaN|\n/);
      expect([message, hint]).toEqual([expect.stringMatching(/[.?]$/), expect.stringMatching(/[.?]$/)]);
      expect(Boolean(fix) && !rule.repair).toBe(false);
    }
    expect(await own(good, preset)).toEqual([]);
  });

  test('gives the same result with CRLF line ends and a byte-order mark', async () => {
    const places = async (example) =>
      (await own(example, presets[0])).map(({ file, line, severity }) => ({ file, line, severity }));
    for (const example of [bad, good]) {
      const saved = {
        ...example,
        files: asSavedOnWindows(example.files),
        base: asSavedOnWindows(example.base),
      };
      expect(await places(saved)).toEqual(await places(example));
    }
  });

  if (rule.repair) {
    test('repairs its bad example, and a second run changes nothing', async () => {
      const options = { history: bad.history, preset: presets[0], unsafe: rule.repair.safety === 'unsafe' };
      const { applied, result } = await repairFiles(bad.files, options);
      expect(applied.map((finding) => finding.rule)).toContain(id);
      expect(await own({ ...bad, files: result }, presets[0])).toEqual([]);
      expect((await repairFiles(result, options)).files).toEqual([]);
    });
  }
});

test('rule ids are unique', () => {
  const ids = allRules(FORMATS).map((rule) => rule.id);
  expect([...new Set(ids)]).toEqual(ids);
});
