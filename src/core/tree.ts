import type { Source } from './source.js';

export interface Entry {
  /** Equal ids mean equal content, in any tree. */
  readonly id: string;
  readonly kind: 'file' | 'symlink' | 'submodule';
  /** It is on disk, but git ignores it. */
  readonly ignored?: boolean;
}

/** Every file by its path, with `/` between the parts. Directories are implied. */
export type Listing = ReadonlyMap<string, Entry>;

export const kindOfMode = (gitMode: string): Entry['kind'] =>
  gitMode === '120000' ? 'symlink' : gitMode === '160000' ? 'submodule' : 'file';

export interface Commit {
  readonly sha: string;
  readonly date: Date;
  readonly subject: string;
}

export interface HistoryQuestions {
  /** When each of these files last changed. */
  readonly lastChanged?: readonly string[];
  /** The version that each of these paths had before its present one, or before it was deleted. */
  readonly formerVersions?: readonly string[];
  /** Which files below these directories differ from the last commit. */
  readonly uncommitted?: readonly string[];
  /** The commits that lead here. With `if-local`, a tree that would need the network does not answer. */
  readonly log?: 'always' | 'if-local';
}

/** An answer is absent where the tree cannot give it: no git, a shallow clone, no working directory. */
export interface HistoryAnswers {
  readonly lastChanged?: ReadonlyMap<string, Date> | undefined;
  /** A path that had no earlier version has no entry. */
  readonly formerVersions?: ReadonlyMap<string, Source> | undefined;
  readonly uncommitted?: readonly string[] | undefined;
  /** Newest first. */
  readonly log?: readonly Commit[] | undefined;
}

/** A read-only snapshot of files, and the only way to them. */
export interface Tree {
  list(): Promise<Listing>;
  /** Reads listed regular files in one batch, and returns them in the same order. */
  read(paths: readonly string[]): Promise<Source[]>;
  history(questions: HistoryQuestions): Promise<HistoryAnswers>;
}
