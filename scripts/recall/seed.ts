import type { Snapshot } from '../../src/core/snapshot.js';
import type { Source } from '../../src/core/source.js';

/** A real plan, in the commit that added it or its summary. */
export interface Scene {
  readonly plan: Source;
  /** "03-01". */
  readonly id: string;
  readonly directory: string;
  /** The other plans of its phase that have no summary. */
  readonly pending: readonly Source[];
  readonly files: Snapshot;
  /** By name: `ROADMAP.md`, `STATE.md`, `REQUIREMENTS.md`. */
  readonly root: ReadonlyMap<string, Source>;
  readonly now: Date;
}

export interface Defect {
  /** New text by path. `null` deletes the file. */
  readonly edits: Readonly<Record<string, string | null>>;
  /** The edits hold at the base too, as for work that was never committed. */
  readonly onBothSides?: boolean;
  /** Whether a finding on this line of this file, after the edits, points at the defect. */
  isAt(file: string, line: string): boolean;
}

/** One kind of defect. Seeds use regular expressions and not planvet's readers, so that they share no blind spot. */
export interface Seed {
  readonly rule: string;
  readonly what: string;
  /** Undefined if the scene has no place for it. */
  plant(scene: Scene): Defect | undefined;
}

/** Replaces the first match in a file. The finding must touch a line that matches `blamed`. */
export function rewrite(
  source: Source | undefined,
  found: RegExp | string,
  put: string,
  blamed: RegExp,
): Defect | undefined {
  const text = source?.text.replace(found, put);
  if (!source || text === undefined || text === source.text) return undefined;
  return { edits: { [source.path]: text }, isAt: (file, line) => file === source.path && blamed.test(line) };
}

/** Adds or deletes files. The finding must be on `blamed`, or inside it. */
export const refile = (edits: Defect['edits'], blamed: string): Defect => ({
  edits,
  isAt: (file) => file.startsWith(blamed),
});

/** The entries of a front matter list, in either style. */
export function listIn({ text }: Source, key: string): string[] {
  const value = new RegExp(`^${key}:(.*(?:\\n +- .*)*)`, 'm').exec(text)?.[1] ?? '';
  return value.replace(/#.*/g, '').match(/[\w.][^\s,"'\]]*/g) ?? [];
}
