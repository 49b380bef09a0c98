/** Bundles the Action and the CLI into dist/. `npm run build -- cli` builds one of them. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { minifySync, transformFileSync } from '@swc/core';
import { licencesOf } from './bundle/licences.js';

interface Bundle {
  code: string;
  assets: Record<string, { source: string | Buffer }>;
  stats: { toJson(options: object): { modules: BundledModule[] } };
}
interface BundledModule {
  nameForCondition?: string;
  /** Those that were merged into its scope. */
  modules?: BundledModule[];
}
const ncc = createRequire(import.meta.url)('@vercel/ncc') as (
  entry: string,
  options: object,
) => Promise<Bundle>;

// ncc has no aliases of its own, but follows the `paths` of the tsconfig that this names.
process.env.TS_NODE_PROJECT = resolve('scripts/bundle/tsconfig.json');

/** ncc's own `minify` passes over the lazy chunks. Names are kept for the sake of stack traces. */
const minified = (code: string): string =>
  minifySync(code, {
    ecma: 2022,
    module: false,
    compress: false,
    mangle: { keep_classnames: true, keep_fnames: true },
    format: { asciiOnly: true, comments: false },
  }).code;

const pathsOf = (modules: readonly BundledModule[]): string[] =>
  modules.flatMap((module) => [module.nameForCondition ?? '', ...pathsOf(module.modules ?? [])]);

/** The contents of a bundle's files, by name. */
async function bundle(entry: string, filename: string): Promise<Record<string, string>> {
  const { code, assets, stats } = await ncc(resolve(entry), {
    filename,
    // CommonJS starts sooner than an ES module.
    esm: false,
    cache: false,
    quiet: true,
    transpileOnly: true,
    target: 'es2022',
  });
  const files = Object.entries({ ...assets, [filename]: { source: code } });
  const { modules } = stats.toJson({
    all: false,
    modules: true,
    nestedModules: true,
    modulesSpace: Infinity,
    nestedModulesSpace: Infinity,
    dependentModules: true,
  });
  return {
    ...Object.fromEntries(files.map(([name, { source }]) => [name, minified(source.toString())])),
    'licenses.txt': licencesOf(pathsOf(modules)),
    'package.json': '{ "type": "commonjs" }\n',
  };
}

function launcher(): string {
  const { code } = transformFileSync('src/cli/launcher.ts', {
    jsc: { target: 'es2022' },
    module: { type: 'commonjs', importInterop: 'none' },
  });
  return `#!/usr/bin/env node\n${code}`;
}

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : ['action', 'cli']) {
  const files =
    name === 'cli'
      ? { ...(await bundle('src/cli/index.ts', 'main.js')), 'index.js': launcher() }
      : await bundle(`src/${name}/index.ts`, 'index.js');
  const directory = join('dist', name);
  rmSync(directory, { recursive: true, force: true });
  mkdirSync(directory, { recursive: true });
  for (const [file, content] of Object.entries(files)) {
    writeFileSync(join(directory, file), content, { mode: content.startsWith('#!') ? 0o755 : 0o644 });
  }
  console.log(`Built ${directory}`);
}
