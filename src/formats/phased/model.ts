import type { Located, Source, Span } from '../../core/source.js';
import type { ReadingFault } from '../../text/markdown-faults.js';
import type { Fence, MarkdownSection } from '../../text/markdown-model.js';
import type { SectionName } from './headings.js';

export interface Owner {
  /** In lower case, without a plugin's prefix. */
  readonly name: string;
  /** Whether a role or a reason stands beside it. */
  readonly explained: boolean;
  readonly at: Span;
}

export interface Task {
  /** Without its number, files and owner. */
  readonly title: string;
  /** The "1.2" or "T3" that it starts with, as digits and dots. */
  readonly number: string | undefined;
  /** All of it as written, with what is nested in it. */
  readonly text: string;
  readonly files: readonly string[];
  /** Whether it has paths, or says in words which files it affects. */
  readonly namesFiles: boolean;
  /** Those named in the task itself. */
  readonly owners: readonly Owner[];
  readonly at: Span;
}

export type PartName = 'criteria' | 'rollback' | 'tasks' | 'depends' | 'owner' | 'files' | 'other';

export interface Phase {
  /** "2", "2A", "B". */
  readonly id: string;
  readonly name: string;
  readonly section: MarkdownSection;
  readonly tasks: readonly Task[];
  /** What stands under each label, such as "Rollback:". `other` holds the lines under labels that we do not know. */
  readonly parts: Readonly<Record<Exclude<PartName, 'tasks'>, readonly Located[]>>;
  /** The lines that are neither in a task nor under a known label. */
  readonly prose: readonly Located[];
  readonly estimates: readonly Estimate[];
}

export interface Estimate {
  /** In upper case, as given: it may be no real size. */
  readonly size: string | undefined;
  /** Set if it is given in hours. */
  readonly statedHours: number | undefined;
  /** The working hours that it means at the least. */
  readonly leastHours: number;
  readonly text: string;
  readonly at: Span;
}

/** One phase comes before another. */
export interface Edge {
  readonly from: string;
  readonly to: string;
  /**
   * `stated` is an arrow or a "depends on". `hedged` has words around it that may deny it or give it another
   * meaning. `drawn` was traced along the lines of a diagram.
   */
  readonly evidence: 'stated' | 'hedged' | 'drawn';
  readonly at: Span;
}

export interface Risk {
  readonly name: string;
  /** Probability times impact, where both are rated Low (1), Med (2) or High (3), or are numbers. */
  readonly score: number | undefined;
  readonly lacksMitigation: boolean;
  readonly at: Span;
}

/** A row of the agent table. */
export interface Assignment {
  readonly work: string;
  readonly phases: readonly string[];
  readonly owners: readonly Owner[];
  readonly namesFiles: boolean;
  readonly at: Span;
}

export interface PhasedPlan {
  readonly source: Source;
  readonly root: MarkdownSection;
  readonly overLimit: string | undefined;
  readonly fault: ReadingFault | undefined;
  readonly completed: boolean;
  readonly title: Located;
  /** The template of the `/plan` skill, or the shorter one of the planner agent, which has a "Task Breakdown". */
  readonly shape: 'template' | 'breakdown';
  readonly sections: Readonly<Partial<Record<SectionName, MarkdownSection>>>;
  readonly phases: readonly Phase[];
  readonly edges: readonly Edge[];
  readonly criteria: readonly Located[];
  readonly risks: readonly Risk[];
  readonly assignments: readonly Assignment[];
  /** Those for the plan as a whole. */
  readonly estimates: readonly Estimate[];
  readonly fences: readonly Fence[];
}
