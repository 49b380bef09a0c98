import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Repository, type Files } from '../../test/support/repository.js';
import { gsdChange, gsdProject } from './gsd-project.js';

const SOUND = join(import.meta.dirname, '../../__fixtures__/sound');
const CONFIG = 'preset: recommended\nignore: [docs/drafts]\nrules:\n  plan/too-many-files: off\n';

/** A project, and the change that a pull request makes to it. */
export interface Input {
  readonly name: string;
  readonly isGsd: boolean;
  files(): Files;
  change(): Files;
}

function gsd(plans: number, { changed = 1, configured = false } = {}): Input {
  return {
    name: `GSD, ${plans} plans${changed > 1 ? `, ${changed} changed` : ''}${configured ? ', with a config' : ''}`,
    isGsd: true,
    files: () => ({ ...gsdProject(plans), ...(configured && { '.github/planvet.yml': CONFIG }) }),
    change: () => gsdChange(plans, changed),
  };
}

/** One of the sound fixtures, with its plan copied. */
function copied(format: string, fixture: string, planPath: string, plans: number): Input {
  const root = join(SOUND, fixture);
  const plan = readFileSync(join(root, planPath), 'utf8');
  const originals = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => [relative(root, path), readFileSync(path)] as const);
  const copies = Array.from(
    { length: plans - 1 },
    (_, index) => [planPath.replace(/[^/]+$/, `${index}-$&`), plan + '\n'.repeat(index)] as const,
  );
  return {
    name: `${format}, ${plans} ${plans === 1 ? 'plan' : 'plans'}`,
    isGsd: false,
    files: () => Object.fromEntries<string | Buffer>([...originals, ...copies]),
    change: () => ({ [planPath]: `${plan}<!-- Revised -->\n` }),
  };
}

export const SCALED = [gsd(200), gsd(2000)] as const;

export const INPUTS: readonly Input[] = [
  gsd(20),
  gsd(20, { configured: true }),
  gsd(20, { changed: 4 }),
  ...SCALED,
  ...[1, 100].map((plans) =>
    copied('KELAR', 'kelar/py-loan-renewal', '.kelar/plans/loan-renewal-plan.xml', plans),
  ),
  ...[1, 100].map((plans) => copied('Phased', 'phased/go-webhook-retry', 'plans/webhook-retry.md', plans)),
  ...[1, 100].map((plans) => copied('GAN', 'gan/py-shift-swap', 'plans/claim-shift.md', plans)),
];

/** The project on `main`, and its change on the branch `plans`, which is checked out. */
export function repositoryOf(input: Input): Repository {
  const repository = Repository.create();
  repository.git('config', 'gc.auto', '0');
  repository.commit(input.files());
  repository.branch('plans');
  repository.commit(input.change());
  // Packed, as a clone is.
  repository.git('repack', '-adq');
  return repository;
}
