import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';

const root = mkdtempSync(join(tmpdir(), 'planvet-launcher-'));
afterAll(() => rmSync(root, { recursive: true }));

/** The built launcher in front of a tiny program with one lazy chunk. */
function installation() {
  const home = mkdtempSync(join(root, 'home-'));
  const cache = join(home, `planvet-bytecode-${process.getuid()}`);
  copyFileSync(join(import.meta.dirname, '../dist/cli/index.js'), join(home, 'index.js'));
  writeFileSync(join(home, 'main.js'), 'console.log(require("./chunk.js").word());');
  const say = (word) => writeFileSync(join(home, 'chunk.js'), `exports.word = () => "${word}";`);
  const run = (env = {}) =>
    execFileSync(process.execPath, [join(home, 'index.js')], {
      env: { TMPDIR: home, ...env },
      encoding: 'utf8',
    }).trim();
  say('old');
  return {
    cache,
    say,
    run,
    entries: () =>
      readdirSync(cache)
        .map((name) => join(cache, name))
        .sort(),
  };
}

test('bytecode is kept from the second run on, and is never stale', () => {
  const { say, run, entries } = installation();
  expect([run(), entries().length]).toEqual(['old', 0]);
  expect([run(), entries().length]).toEqual(['old', 2]);
  const writtenAt = () => entries().map((entry) => statSync(entry).mtimeMs);
  const before = writtenAt();
  expect([run(), writtenAt()]).toEqual(['old', before]);

  say('new');
  expect(run()).toBe('new');

  const [entry] = entries();
  const { length } = readFileSync(entry);
  truncateSync(entry, length - 40);
  expect([run(), run(), readFileSync(entry).length]).toEqual(['new', 'new', length]);
});

test('the cache is not used if it is switched off, open to others, or cannot be made', () => {
  const { cache, run, entries } = installation();
  mkdirSync(cache, { mode: 0o700 });
  expect(run({ NODE_DISABLE_COMPILE_CACHE: '1' })).toBe('old');
  chmodSync(cache, 0o777);
  expect(run()).toBe('old');
  expect(entries()).toEqual([]);
  expect(run({ TMPDIR: join(cache, '../main.js') })).toBe('old');
});
