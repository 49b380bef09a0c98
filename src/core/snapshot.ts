import { directoryOf } from './paths.js';
import { Source } from './source.js';
import type { Listing, Tree } from './tree.js';

/** Files by content id and path. Snapshots that share one fetch and parse a common file once. */
export type SourceCache = Map<string, Promise<Source>>;

/** The names in a tree. Asking costs no I/O, so rules may. */
export class FileNames {
  #children: Map<string, string[]> | undefined;
  readonly #sorted = new WeakSet<string[]>();

  constructor(readonly listing: Listing) {}

  has(path: string): boolean {
    return this.listing.has(path);
  }

  /** The root is the empty string. */
  hasDirectory(path: string): boolean {
    return this.#index().has(path);
  }

  /** Whether the path is a file or a directory. */
  exists(path: string): boolean {
    return this.has(path) || this.hasDirectory(path);
  }

  /** The full paths of the files directly in a directory, sorted. */
  filesIn(directory: string): string[] {
    return this.#childrenOf(directory).filter((path) => this.has(path));
  }

  /** The full paths of the directories directly in a directory, sorted. */
  directoriesIn(directory: string): string[] {
    return this.#childrenOf(directory).filter((path) => this.hasDirectory(path));
  }

  /** The full paths of the files at any depth in a directory. */
  filesBelow(directory: string): string[] {
    const children = this.#childrenOf(directory);
    if (children.every((path) => this.has(path))) return children.slice();
    return children.flatMap((path) => (this.has(path) ? path : this.filesBelow(path)));
  }

  /** Every directory with this name, at any depth, sorted. */
  directoriesNamed(name: string): string[] {
    const ending = `/${name}`;
    return [...this.#index().keys()].filter((path) => path === name || path.endsWith(ending)).sort();
  }

  #childrenOf(directory: string): string[] {
    const children = this.#index().get(directory) ?? [];
    if (!this.#sorted.has(children)) this.#sorted.add(children.sort());
    return children;
  }

  #index(): Map<string, string[]> {
    if (this.#children) return this.#children;
    const children = new Map<string, string[]>([['', []]]);
    for (let path of this.listing.keys()) {
      let siblings = children.get(directoryOf(path));
      while (!siblings) {
        children.set(directoryOf(path), [path]);
        path = directoryOf(path);
        siblings = children.get(directoryOf(path));
      }
      siblings.push(path);
    }
    return (this.#children = children);
  }
}

/** A listed tree that reads each file once. */
export class Snapshot extends FileNames {
  private constructor(
    readonly tree: Tree,
    listing: Listing,
    private readonly cache: SourceCache,
  ) {
    super(listing);
  }

  static async of(tree: Tree, cache: SourceCache = new Map()): Promise<Snapshot> {
    return new Snapshot(tree, await tree.list(), cache);
  }

  /** Reads in one batch. Absent paths and submodules are left out, and a symlink is not followed. */
  async read(paths: Iterable<string>): Promise<Map<string, Source>> {
    const keyOf = (path: string): string => `${this.listing.get(path)?.id ?? ''} ${path}`;
    const kindOf = (path: string): string | undefined => this.listing.get(path)?.kind;
    const wanted = [...new Set(paths)];
    const unread = wanted.filter((path) => kindOf(path) === 'file' && !this.cache.has(keyOf(path)));
    const batch = unread.length > 0 ? this.tree.read(unread) : Promise.resolve([]);
    unread.forEach((path, index) => {
      this.cache.set(
        keyOf(path),
        batch.then((sources) => sources[index] as Source),
      );
    });
    const sources = await Promise.all(
      wanted.map(async (path) =>
        kindOf(path) === 'symlink' ? new Source(path, '', 'symlink') : this.cache.get(keyOf(path)),
      ),
    );
    return new Map(sources.flatMap((source) => (source ? [[source.path, source]] : [])));
  }
}
