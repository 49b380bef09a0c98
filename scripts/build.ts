/** Bundles the Action and the CLI into dist/. `npm run build -- cli` builds one of them. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';

interface Bundle {
  code: string;
  assets: Record<string, { source: string | Buffer }>;
}
const ncc = createRequire(import.meta.url)('@vercel/ncc') as (
  entry: string,
  options: object,
) => Promise<Bundle>;

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : ['action', 'cli']) {
  const { code, assets } = await ncc(resolve('src', name, 'index.ts'), {
    cache: false,
    quiet: true,
    transpileOnly: true,
    license: 'licenses.txt',
    target: 'es2022',
  });
  const directory = join('dist', name);
  rmSync(directory, { recursive: true, force: true });
  mkdirSync(directory, { recursive: true });
  writeFileSync(join(directory, 'index.js'), code, { mode: name === 'cli' ? 0o755 : 0o644 });
  for (const [file, { source }] of Object.entries(assets)) writeFileSync(join(directory, file), source);
  console.log(`Built ${directory}`);
}
