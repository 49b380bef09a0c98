import { CannotRun } from '../core/errors.js';
import { kindOfMode, type Entry } from '../core/tree.js';
import { objectId, type Remote } from './remote.js';

export interface SizedEntry extends Entry {
  readonly size: number;
  readonly isExecutable: boolean;
}

type Files = (readonly [path: string, entry: SizedEntry])[];

/** Each takes a request, of the 1,000 an hour that the repository's workflows share. */
const MOST_LISTED_DIRECTORIES = 500;

/** The repository's trees. A directory that several commits share is listed once. */
export class Listings {
  readonly #files = new Map<string, Promise<Files>>();

  constructor(private readonly remote: Remote) {}

  /** Every file below a commit or a tree. */
  filesOf(id: string): Promise<Files> {
    const files = this.#files.get(id) ?? this.#list(objectId(id));
    this.#files.set(id, files);
    return files;
  }

  async #list(id: string): Promise<Files> {
    const { client, repo } = this.remote;
    const { data: deep } = await client.git.getTree({ ...repo, tree_sha: id, recursive: 'true' });
    const { tree, truncated } = deep.truncated
      ? (await client.git.getTree({ ...repo, tree_sha: id })).data
      : deep;
    if (truncated)
      throw new CannotRun('A directory of this repository has more files than GitHub will list.');
    const unlisted = deep.truncated
      ? tree.filter(({ type, sha }) => type === 'tree' && !this.#files.has(sha))
      : [];
    if (this.#files.size + unlisted.length > MOST_LISTED_DIRECTORIES) {
      throw new CannotRun(
        `This repository is too large to list through the API. Run \`planvet check --base\` in a checkout instead.`,
      );
    }
    const files = tree.map(async ({ path, type, mode, sha, size = 0 }): Promise<Files> => {
      if (type !== 'tree')
        return [[path, { id: sha, kind: kindOfMode(mode), size, isExecutable: mode === '100755' }]];
      const below = deep.truncated ? await this.filesOf(sha) : [];
      return below.map(([name, entry]) => [`${path}/${name}`, entry]);
    });
    return (await Promise.all(files)).flat();
  }
}
