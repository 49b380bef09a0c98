import type { DependencyGraph } from '../../core/graph.js';
import type { Rule } from '../../core/rule.js';
import type { Located, Source, Span } from '../../core/source.js';

/** The trimmed text of an element. Comments and CDATA marks are blanked, so offsets into `value` hold in the file. */
export interface Field extends Located {
  readonly tag: string;
  readonly openTag: Span;
}

export interface Task {
  /** Empty if it has none. */
  readonly id: string;
  /** For messages: `Task 1.1 "Add the writer"`. */
  readonly label: string;
  /** What stays the same when the task is renumbered. */
  readonly name: string;
  readonly openTag: Span;
  /** The offset at which its content ends. */
  readonly end: number;
  readonly wave: Wave;
  /** The first of each, by tag. */
  readonly fields: Readonly<Partial<Record<TaskTag, Field>>>;
  /** The paths of all its `<file>` elements, as written. */
  readonly files: readonly Located[];
  readonly dependsOn: readonly Located[];
}

export const TASK_TAGS = ['title', 'file', 'action', 'verify', 'done', 'depends_on'] as const;
export type TaskTag = (typeof TASK_TAGS)[number];

export interface Wave {
  /** The `number` attribute as written. */
  readonly written: string | undefined;
  /** Its turn, from 1: by number, or by place in the file where the numbers give no order. */
  readonly turn: number;
  /** For messages: its number, or else its turn. */
  readonly name: string;
  readonly title: string;
  readonly parallel: boolean;
  readonly openTag: Span;
  readonly tasks: readonly Task[];
}

/** Where and why reading stopped. `problem` follows the file's name. */
export interface Failure {
  readonly at: Span;
  readonly problem: string;
  readonly hint: string;
}

/** A plan that could not be read has no `opening` and no content, so no other rule finds anything in it. */
export interface PlanDocument {
  readonly source: Source;
  readonly failure?: Failure | undefined;
  readonly overLimit?: string | undefined;
  /** The `<kelar_plan>` tag. */
  readonly opening?: Span | undefined;
  readonly metaTag?: Span | undefined;
  readonly feature?: Field | undefined;
  readonly goal?: Field | undefined;
  readonly waveCount?: Field | undefined;
  readonly outOfScope?: Field | undefined;
  readonly risks?: Field | undefined;
  /** Every field of text, in the order of the file. */
  readonly fields: readonly Field[];
  readonly waves: readonly Wave[];
  readonly tasks: readonly Task[];
  readonly tasksById: ReadonlyMap<string, readonly Task[]>;
  readonly graph: DependencyGraph<Task>;
}

/** The line of the first breach of XML's rules in a text, and what it is. */
export type XmlCheck = (xml: string) => { readonly line: number; readonly reason: string } | undefined;

export interface Plan extends PlanDocument {
  /** The parent of `.kelar`, to which the paths in the plan are relative. */
  readonly root: string;
  /** The file's name without `-plan.xml`. */
  readonly slug: string;
  /** `STATE.md` and `PATTERNS.md`, where they exist. */
  readonly conventions: readonly Source[];
  /** `TASKS.md`. */
  readonly log: Source | undefined;
  /** The tasks of the project's other plans that write a path, whether or not this run checks those plans. */
  readonly writersElsewhere: (path: string) => readonly Task[];
  /** Loaded only for the rule that needs it. */
  readonly checkXml: XmlCheck | undefined;
}

/** The checklist's groups, in its order. */
export const GROUPS = [
  'Structure',
  'Action quality',
  'Dependencies',
  'File scope',
  'Goal tracing',
  'Feasibility',
  'Risk',
] as const;

export type KelarRule<Option extends string = never> = Rule<Plan, Option> & {
  readonly group: (typeof GROUPS)[number];
};
