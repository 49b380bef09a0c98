import type { Finding } from './finding.js';
import type { Span } from './source.js';

/** Text as in a message (plain, with code spans), or such text that links to a place. */
export type Cell = string | { readonly text: string; readonly link: Span };

export interface TableSection {
  readonly kind: 'table';
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  readonly folded?: boolean;
}

export interface GraphNode {
  readonly id: string;
  readonly label: string;
  readonly mark?: 'new' | 'changed' | 'done' | undefined;
}

export interface GraphEdge {
  /** The node that comes first. */
  readonly from: string;
  readonly to: string;
  /** `broken` is a dependency that is at fault; `conflict` joins two nodes that clash. */
  readonly kind: 'dependency' | 'broken' | 'conflict';
  readonly label?: string;
}

export interface GraphSection {
  readonly kind: 'graph';
  readonly title: string;
  /** Left to right. A column without a label gets no frame. */
  readonly columns: readonly { readonly label?: string; readonly nodes: readonly GraphNode[] }[];
  readonly edges: readonly GraphEdge[];
}

/** Preformatted text, shown in the terminal too. */
export interface BlockSection {
  readonly kind: 'block';
  readonly title: string;
  readonly lines: readonly string[];
}

export interface ScoreRow {
  readonly name: string;
  readonly findings: readonly Finding[];
  /** What was checked and found in order. */
  readonly passed: readonly string[];
  /** Why a check of this row could not run. */
  readonly skipped: readonly string[];
}

/** Findings by group, each group with its own mark. */
export interface ScorecardSection {
  readonly kind: 'scorecard';
  readonly title: string;
  readonly rows: readonly ScoreRow[];
}

/** What a format adds to a report, in terms that no reporter needs to know the format for. */
export type Section = TableSection | GraphSection | BlockSection | ScorecardSection;
