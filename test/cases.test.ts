import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { statusOf } from '../src/cli/session.js';
import { repairFiles, reviewFiles } from './support/review.js';

const CASES = join(import.meta.dirname, '../__fixtures__/cases');
const now = '2026-03-10T12:00:00Z';

function filesOf(name) {
  const root = join(CASES, name);
  const paths = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [relative(root, path).replaceAll('\\', '/'), readFileSync(path, 'utf8')]),
  );
}

describe.each(readdirSync(CASES))('%s', (name) => {
  const { 'expect.json': expectation, ...files } = filesOf(name);
  const { why, exit, flag } = JSON.parse(expectation);

  test(why, async () => {
    const { gating } = await reviewFiles(files, { now });
    expect(exit).toContain(statusOf(gating));
    for (const { file, line, lineTo } of flag) {
      const flagged = gating.filter(
        (found) => found.file === file && found.line >= line && found.line <= lineTo,
      );
      expect(statusOf(flagged)).toBeGreaterThan(0);
    }
  });
});

test('repairing an unknown current phase changes its number and keeps every note', async () => {
  const files = filesOf('state-names-unknown-phase');
  const { result } = await repairFiles(files, { now });
  const mended = files['.planning/STATE.md'].replace('"7"', '"2"').replace('Phase: 7', 'Phase: 2');
  expect(result).toEqual({ ...files, '.planning/STATE.md': mended });
});
