/**
 * Becomes dist/cli/index.js, and starts the bundle beside it. Compiling the bundle takes a third of a usual run,
 * so V8's bytecode is kept between runs. Node's own compile cache would not do: Node 20 lacks it, and it leaves
 * out the functions that V8 compiles on first use, which are nearly all.
 */
import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Script } from 'node:vm';

const nodeRequire = createRequire(import.meta.filename);
const cacheDirectory = unlessRefused(openCache);
load('./main.js');

/** Stands in for `require`, so that the bundle's lazy chunks are cached too. */
function load(request: string): unknown {
  if (!cacheDirectory || !request.startsWith('./')) return nodeRequire(request);
  const module = { exports: {} };
  const run = compile(join(import.meta.dirname, request), cacheDirectory).runInThisContext() as (
    ...scope: unknown[]
  ) => void;
  run(module.exports, load, module, import.meta.dirname);
  return module.exports;
}

function compile(filename: string, directory: string): Script {
  const source = readFileSync(filename);
  const code = `(function (exports, require, module, __dirname) {${source.toString()}\n})`;
  const entry = join(directory, [basename(filename), source.length, process.version, process.arch].join('-'));
  // V8 compares only the length of the source, so an entry starts with the source that it was made from.
  const stored = unlessRefused(() => readFileSync(entry));
  if (stored?.subarray(0, source.length).equals(source)) {
    const cached = new Script(code, { filename, cachedData: stored.subarray(source.length) });
    // V8 has then compiled it the usual way, and would not compile it again, so the next run makes the new entry.
    if (cached.cachedDataRejected) unlessRefused(() => rmSync(entry));
    return cached;
  }

  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  setFlagsFromString('--no-lazy');
  const script = new Script(code, { filename });
  setFlagsFromString('--lazy');
  unlessRefused(() => {
    const draft = `${entry}.${process.pid}`;
    writeFileSync(draft, Buffer.concat([source, script.createCachedData()]));
    renameSync(draft, entry);
  });
  return script;
}

/** Only a directory that nobody else can write will do. A machine's first run, often its only one, fills nothing. */
function openCache(): string | undefined {
  if (process.env.NODE_DISABLE_COMPILE_CACHE) return undefined;
  const user = process.getuid?.();
  const directory = join(tmpdir(), `planvet-bytecode-${user ?? 'user'}`);
  const isNew = mkdirSync(directory, { recursive: true, mode: 0o700 }) !== undefined;
  const { uid, mode } = lstatSync(directory);
  const isPrivate = user === undefined || (uid === user && (mode & 0o077) === 0);
  return isPrivate && !isNew ? directory : undefined;
}

/** The cache only saves time, so a full or read-only disk must not stop a run. */
function unlessRefused<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}
