import type { Fix } from './fix.js';
import type { Severity } from './severity.js';
import type { Span } from './source.js';

/**
 * What a rule reports. Messages and hints are plain sentences whose only markup is the backtick code span;
 * text from a plan goes in through `code` or `quote` (core/phrases.ts).
 */
export interface Problem {
  readonly at: Span;
  /** What is at fault, without line or task numbers. It identifies the finding across commits. */
  readonly subject: string;
  /** For a fault of several files, which may be reported on any of them: the directory by which it is matched. */
  readonly home?: string | undefined;
  /** Names the plan, the task and what is wrong. */
  readonly message: string;
  /** What to do about it. */
  readonly hint: string;
  /** A lesser case of the rule. It caps a configured severity too. */
  readonly atMost?: Severity | undefined;
  /** A graver case of the rule. A configured severity overrides it. */
  readonly raisedTo?: Severity | undefined;
  readonly fix?: Fix | undefined;
}

export interface Finding extends Omit<Problem, 'atMost' | 'raisedTo'> {
  readonly rule: string;
  readonly severity: Severity;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  /** Exclusive. */
  readonly endColumn: number;
  readonly status: 'introduced' | 'existing';
  /** Set when circumstances made it less severe. The reason completes "lowered because". */
  readonly lowered?: { readonly from: Severity; readonly reason: string } | undefined;
}

/** A check that could not run. It is never shown as passed. */
export interface SkippedCheck {
  readonly rule: string;
  readonly reason: string;
}

/** What stays the same about a finding when lines shift, or when its file is followed to another path. */
export const identityOf = (finding: Finding, file: string = finding.file): string =>
  [finding.rule, file, finding.subject].join('\0');
