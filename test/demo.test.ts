import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';

test('the demo goes from a red review, through the repair pull request, to a green one', () => {
  const folder = mkdtempSync(join(tmpdir(), 'planvet-demo-'));
  try {
    // The demo starts its own stand-in, and gives the Action that address as GITHUB_API_URL.
    const output = execFileSync(process.execPath, ['--import', 'tsx', 'scripts/demo/index.ts', folder], {
      encoding: 'utf8',
    });
    expect(output).toMatch(/needs revision\n +1 blocker, 1 major and 2 minors .* 1 earlier issue resolved/);
    expect(output).toMatch(
      /The job fails[^]*opens pull request #2[^]*✅ Plan review: approved[^]*The job passes/,
    );

    const [page] = readFileSync(join(folder, 'index.html'), 'utf8').split('<script>');
    for (const part of [
      'language-mermaid',
      'Requirements of phase 02',
      'annotation failure',
      'language-suggestion',
      'line added',
    ]) {
      expect(page).toContain(part);
    }
    expect(page).not.toMatch(/(?:href|src)="http/);
    const [, blocker] = /Blockers[^]*?href="#([^"]+)"/.exec(page);
    expect(page).toContain(`id="${blocker}"`);
  } finally {
    rmSync(folder, { recursive: true });
  }
});
