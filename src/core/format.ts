import type { Finding, Problem, SkippedCheck } from './finding.js';
import type { Facts, Rule, Situation } from './rule.js';
import type { Section } from './section.js';
import type { Settings } from './settings.js';
import type { Severity } from './severity.js';
import type { Snapshot } from './snapshot.js';
import type { Source } from './source.js';

/** How much to read. Both sides of a change get the same scope, or old findings would look new. */
export interface Scope {
  readonly settings: Settings;
  /** The ids of the rules that will run. */
  readonly rules: ReadonlySet<string>;
  /** The paths that were added, removed or changed, or that the user named. Undefined means everything. */
  readonly touched: ReadonlySet<string> | undefined;
  /** Those of them that the head no longer has. */
  readonly removed: ReadonlySet<string>;
}

/** A planning document that was read. */
export interface Document {
  readonly source: Source;
  /** The limit that parsing it broke, to follow the file's name: "nests more than 100 levels deep". */
  readonly overLimit?: string | undefined;
}

/** A kind of thing that a plan lists: tasks, files, dependencies. */
export interface Facet {
  readonly noun: string;
  readonly plural?: string;
  /** Items pair by name, and have changed if their detail differs. */
  readonly items: readonly { readonly name: string; readonly detail?: string }[];
  /** How names are shown: in quotation marks, as code, or as "depends on NAME". */
  readonly style: 'prose' | 'code' | 'dependency';
  /** Whether a new plan is described by how many it has. */
  readonly counted?: boolean;
}

/** A plan in the terms that the diff by meaning works with. */
export interface PlanOutline {
  readonly source: Source;
  /** Short, as its authors call it: "02-03". */
  readonly name: string;
  /** Single values by label, such as the wave. Those in `headline` describe a new plan. */
  readonly values: Readonly<Record<string, string | undefined>>;
  readonly headline?: readonly string[];
  readonly facets: readonly Facet[];
  /** Why it is no longer reviewed: "superseded", "marked completed". */
  readonly withdrawn?: string | undefined;
  /** The file that records its execution. */
  readonly summaryPath?: string | undefined;
}

export interface SectionContext<Model> extends Situation<Model> {
  readonly facts: Facts;
  /** Of this model, after suppressions. */
  readonly findings: readonly Finding[];
  /** Found too, but left out of this report. Their rules have not passed. */
  readonly hidden: readonly Finding[];
  readonly skipped: readonly SkippedCheck[];
  /** The ids of the rules that ran. */
  readonly rules: ReadonlySet<string>;
  /** How the change affects a file. Always undefined without a base. */
  statusOf(path: string): 'new' | 'changed' | undefined;
}

/** One plan format. A model is its unit of checking: a plan, or a whole planning tree. */
export interface Format<Model = unknown> {
  readonly id: string;
  readonly rules: readonly Rule<Model>[];
  /** Directories that are read even where git ignores them, at any depth. */
  readonly homes: readonly string[];
  /** Whether, by its name, a file could be one of this format's documents. Repair writes no others. */
  mayHold(path: string, settings: Settings): boolean;
  /** For a format without a fixed home: a quick test of the content that never misses a plan. */
  resembles?(source: Source): boolean;
  load(files: Snapshot, scope: Scope): Promise<Model[]>;
  documents(model: Model): readonly Document[];
  outlines(model: Model): readonly PlanOutline[];
  sections(model: Model, context: SectionContext<Model>): Section[];
  /** What pairs a file that was both moved and edited with its former self, such as its plan id. */
  identify?(path: string): string | undefined;
  /** The archive that holds a path, if it is history. */
  archiveOf?(path: string): string | undefined;
  /** Circumstances that make any problem less severe. The reason completes "lowered because". */
  ceiling?(
    model: Model,
    found: { readonly rule: string; readonly problem: Problem },
    situation: Situation<Model>,
  ): { readonly severity: Severity; readonly reason: string } | undefined;
}
