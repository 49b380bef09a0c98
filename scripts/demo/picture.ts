import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { picturePage } from './page.js';
import { playStory } from './story.js';

const PICTURE = fileURLToPath(new URL('../../docs/images/comment.png', import.meta.url));
const WIDTH = 860;

const FLAGS = [
  '--headless',
  // Chromium does not start as root with its sandbox.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--hide-scrollbars',
  // Lets Mermaid finish drawing.
  '--virtual-time-budget=10000',
];

const temp = mkdtempSync(join(tmpdir(), 'planvet-picture-'));
try {
  const page = join(temp, 'comment.html');
  writeFileSync(page, picturePage(await playStory()));
  const chromium = (...flags: string[]): string =>
    execFileSync(
      process.env.CHROMIUM ?? 'chromium',
      [...FLAGS, `--user-data-dir=${join(temp, 'profile')}`, ...flags, pathToFileURL(page).href],
      { encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity },
    );
  const height = /<body [^>]*data-height="(\d+)"/.exec(
    chromium(`--window-size=${WIDTH},600`, '--dump-dom'),
  )?.[1];
  if (!height) throw new Error('Mermaid did not draw the graph.');
  chromium(`--window-size=${WIDTH},${height}`, `--screenshot=${PICTURE}`);
  console.log(`Wrote ${PICTURE}`);
} finally {
  rmSync(temp, { recursive: true, force: true });
}
