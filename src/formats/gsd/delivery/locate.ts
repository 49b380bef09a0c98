import { groupBy } from '../../../core/collections.js';
import { directoryOf, isPattern, isWithin, nameOf, resolvePath } from '../../../core/paths.js';
import type { FileNames } from '../../../core/snapshot.js';
import type { Located, Span } from '../../../core/source.js';
import { looksLikePath, readListedPath, type ListedPath } from '../../../text/path-list.js';
import { isInPlanning } from '../layout/workspaces.js';

/** A path from a plan that stands for one file or directory of this repository. */
export interface NamedFile {
  /** Where it is, or where it should be. */
  readonly path: string;
  readonly exists: boolean;
  /** By the way it is written. */
  readonly isDirectory: boolean;
  /** The remark beside it. */
  readonly note: string;
  readonly at: Span;
}

export interface Locator {
  /** Undefined for prose, a pattern, a planning file, and a path outside the repository or behind a submodule or link. */
  locate(entry: Located | ListedPath): NamedFile | undefined;
  /** The files that the change added and that look like an absent one under another name. */
  lookalikes(path: string): string[];
}

const BLANK_TO_FILL = /XX|YYYY|NN+[_.-]|(?:^|\/)x{3,}|\[(?:timestamp|date|hash|version|n+)\]|[$|]|\bTBD\b/;
/** Scratch space, installed packages and one machine's settings, which a project may ignore without a `.gitignore`. */
const NEVER_TRACKED =
  /^(?:\.git|\.?te?mp|scratch\w*)\/|^@|(?:^|\/)(?:node_modules\/|\.env$)|\.local(?:\.\w+)?$/;
/** `example.com/docs`, `com.shop.Ledger` and `prisma.refunds` only look like paths. */
const DOTTED_NAME = /^[\w.-]+\.(?:com|org|net|io|dev)(?:\/|$)|^[^./][^/]*\.(?:\w{6,}|[A-Z]\w*)$/;
/** What follows a path is a remark. Anything else makes the entry a sentence that begins with a dotted word. */
const REMARK = /^(?:$|[(:#§—–-]|(?:new|create|modify|edit|update|delete)d?:)/i;

/** A file name that every directory may have. */
export const isCommonName = (path: string): boolean =>
  /^(?:index|__init__|mod|main|lib|readme|route|page|layout|skill|types|package)(?:\.[^.]*)?$/i.test(
    nameOf(path),
  );

/** The name without extension, numbers or separators. A name that every directory has takes its directory's along. */
function likeness(path: string): string {
  const stem = nameOf(path).replace(/(?<=.)\.[^.]*$/, '');
  const name = isCommonName(path) ? `${nameOf(directoryOf(path))}${stem}` : stem;
  return name.toLowerCase().replace(/^[\d_-]+(?=\D)|[_.-]/g, '');
}

export function locatorFor(
  root: string,
  files: FileNames,
  baseFiles: FileNames,
  changed: ReadonlySet<string>,
): Locator {
  let byName: Map<string, string[]> | undefined;
  let addedByLikeness: Map<string, string[]> | undefined;

  /** Plans also give paths from a sub-package, from above the project, or in another letter case. */
  function findElsewhere(path: string): string | undefined {
    const relative = path.slice(root === '' ? 0 : root.length + 1);
    const [top = '', ...rest] = relative.split('/');
    // Where its first directory is there, the path means what it says.
    const isAnchored = rest.length > 0 && files.exists(resolvePath(root, top) ?? '');
    const mayStartAbove = root !== '' && rest.length > 0 && (!isAnchored || isWithin(relative, root));
    if (mayStartAbove && files.exists(relative)) return relative;
    const lessTop = resolvePath(root, rest.join('/')) ?? '';
    if (rest.length > 1 && !isAnchored && files.exists(lessTop)) return lessTop;

    byName ??= groupBy(files.listing.keys(), (file) => nameOf(file).toLowerCase());
    const namesakes = byName.get(nameOf(path).toLowerCase()) ?? [];
    const below = namesakes.filter(
      (file) => file.endsWith(`/${relative}`) && isWithin(file, root) && !isInPlanning(file),
    );
    return (
      namesakes.find((file) => file.toLowerCase() === path.toLowerCase()) ??
      below.find((file) => changed.has(file)) ??
      (isAnchored
        ? undefined
        : (below[0] ?? files.directoriesNamed(relative).find((found) => isWithin(found, root))))
    );
  }

  const isBehindEntry = (path: string): boolean =>
    path !== '' && (files.has(directoryOf(path)) || isBehindEntry(directoryOf(path)));

  return {
    locate(entry) {
      const listed = 'note' in entry ? entry : readListedPath(entry);
      if (!listed || listed.value.length > 400) return undefined;
      const written = listed.value.replace(/(?<=\w)(?:::?|#)[\w.#:()-]*$|,$/, '');
      const path = resolvePath(root, written);
      if (!path || isInPlanning(path)) return undefined;
      const { note, at } = listed;
      const named = {
        path,
        note,
        at,
        isDirectory: /\/[^./]*$/.test(written) && !looksLikePath(nameOf(written)),
      };
      if (files.exists(path)) return { ...named, exists: true };
      if (isPattern(path) || BLANK_TO_FILL.test(path) || NEVER_TRACKED.test(written) || isBehindEntry(path))
        return undefined;
      const found = baseFiles.exists(path) ? undefined : findElsewhere(path);
      if (found !== undefined) return { ...named, path: found, exists: true };
      return REMARK.test(note) && !DOTTED_NAME.test(written) ? { ...named, exists: false } : undefined;
    },

    lookalikes(path) {
      addedByLikeness ??= groupBy(
        [...changed].filter((file) => !baseFiles.has(file) && !isInPlanning(file)),
        likeness,
      );
      return addedByLikeness.get(likeness(path)) ?? [];
    },
  };
}
