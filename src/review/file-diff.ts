import { groupBy } from '../core/collections.js';
import { directoryOf, nameOf } from '../core/paths.js';
import type { Listing } from '../core/tree.js';

/** How the files of two trees correspond: by path, then by content id, then by whatever `pairBy` is given. */
export class FileDiff {
  /** Added, removed or changed. */
  readonly paths = new Set<string>();
  readonly removed = new Set<string>();
  readonly #added: string[] = [];
  readonly #movedTo = new Map<string, string>();
  readonly #movedFrom = new Map<string, string>();

  constructor(
    private readonly base: Listing,
    private readonly head: Listing,
  ) {
    head.forEach((entry, path) => {
      const before = base.get(path);
      if (!before) this.#added.push(path);
      if (before?.kind !== entry.kind || before.id !== entry.id) this.paths.add(path);
    });
    if (head.size - this.#added.length === base.size) return;
    for (const path of base.keys()) if (!head.has(path)) this.removed.add(path);
    for (const path of this.removed) this.paths.add(path);

    const contentOf = (path: string): string => (head.get(path) ?? base.get(path))?.id ?? '';
    this.pairBy((path) => `${contentOf(path)} ${nameOf(path)}`);
    this.pairBy(contentOf);
  }

  /** Where a head file was at the base. Undefined if it is new. */
  formerPath(path: string): string | undefined {
    return this.base.has(path) ? path : this.#movedFrom.get(path);
  }

  /** Where a base file is at the head. Undefined if it was deleted. */
  currentPath(path: string): string | undefined {
    return this.head.has(path) ? path : this.#movedTo.get(path);
  }

  /** Like `currentPath`, for what a finding points at, which may also be a directory or an absent file. */
  follow(path: string): string {
    if (this.base.has(path)) return this.currentPath(path) ?? path;
    const moved = [...this.#movedTo].find(([from]) => directoryOf(from) === path);
    return moved && ![...this.head.keys()].some((file) => file.startsWith(`${path}/`))
      ? directoryOf(moved[1])
      : path;
  }

  statusOf(path: string): 'new' | 'changed' | undefined {
    if (!this.paths.has(path)) return undefined;
    return this.formerPath(path) === undefined ? 'new' : 'changed';
  }

  /** Takes a removed and an added file that are still single and have the same key as one file that moved. */
  pairBy(keyOf: (path: string) => string | undefined): void {
    const unpaired = groupBy(
      [...this.removed].filter((path) => !this.#movedTo.has(path)),
      keyOf,
    );
    unpaired.delete(undefined);
    if (unpaired.size === 0) return;
    for (const path of this.#added) {
      const former = this.#movedFrom.has(path) ? undefined : unpaired.get(keyOf(path))?.shift();
      if (former === undefined) continue;
      this.#movedTo.set(former, path);
      this.#movedFrom.set(path, former);
    }
  }
}
