import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { CannotRun } from '../core/errors.js';
import { code } from '../core/phrases.js';
import { VERSION } from '../core/version.js';

/** What a workflow's `uses:` should name: the flag, or else this release in the package's own repository. */
export function actionLocation(typed: string | undefined): string | undefined {
  if (typed === undefined) {
    const repository = ownRepository();
    return repository && `${repository}@v${VERSION}`;
  }
  if (/^\w[\w-]*(?:\/[\w.-]+)+@\w[\w./+-]*$/.test(typed)) return typed;
  throw new CannotRun(`\`--uses\` must be OWNER/REPO@REF, such as my-org/planvet@main, not ${code(typed)}.`);
}

function ownRepository(): string | undefined {
  // The running bundle is dist/cli/index.js of the package, reached through npm's link.
  const manifest = resolve(realpathSync(process.argv[1] ?? '.'), '../../../package.json');
  if (!existsSync(manifest)) return undefined;
  const { name, repository } = JSON.parse(readFileSync(manifest, 'utf8')) as {
    name?: string;
    repository?: string | { url?: string };
  };
  const address = typeof repository === 'string' ? repository : repository?.url;
  return name?.includes('planvet') ? /([\w-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(address ?? '')?.[1] : undefined;
}
