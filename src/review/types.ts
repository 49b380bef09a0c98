import type { Finding, SkippedCheck } from '../core/finding.js';
import type { Format } from '../core/format.js';
import type { RuleInfo } from '../core/rule.js';
import type { Section } from '../core/section.js';
import type { Settings } from '../core/settings.js';
import type { Severity } from '../core/severity.js';
import type { SourceCache } from '../core/snapshot.js';
import type { Span } from '../core/source.js';
import type { Tree } from '../core/tree.js';

export interface ReviewRequest {
  readonly formats: readonly Format[];
  readonly settings: Settings;
  readonly now: Date;
  readonly head: Tree;
  /** The merge base. Without it, every finding is introduced. */
  readonly base?: Tree | undefined;
  /** The tip of the base branch, if it has moved past the merge base. Listed only if a rule needs it. */
  readonly baseTip?: Tree | undefined;
  /** Reports only on these files and directories. */
  readonly paths?: readonly string[] | undefined;
  /** Runs only the rules that pass. */
  readonly only?: ((rule: RuleInfo) => boolean) | undefined;
  /** Drops the findings that are less severe. */
  readonly floor?: Severity | undefined;
  readonly repairing?: boolean;
  /** Lets several reviews of much the same files read and parse each once. */
  readonly cache?: SourceCache;
}

export interface PlanChange {
  readonly name: string;
  readonly path: string;
  readonly kind: 'new' | 'changed';
  /** Phrases such as "wave 2 → 1". */
  readonly details: readonly string[];
}

/** Something that a change takes out of sight, which a reviewer should know whatever the verdict. */
export interface Notice {
  readonly text: string;
  readonly at?: Span;
}

export interface Review {
  readonly verdict: 'approved' | 'rejected';
  /** Whether the job should fail: the verdict, unless `fail-on` is `never`. */
  readonly fails: boolean;
  readonly settings: Settings;
  readonly hasBase: boolean;
  /** False if the change, or the tree when there is no base, holds no planning document. */
  readonly relevant: boolean;
  /** Introduced and existing, the most severe first. */
  readonly findings: readonly Finding[];
  /** Those of them that count for the verdict: the introduced ones, or all under `gate: all`. */
  readonly gating: readonly Finding[];
  /** Found at the merge base and gone at the head. Their positions are those of the base. */
  readonly resolved: readonly Finding[];
  /** The least severity that is shown. */
  readonly floor: Severity;
  /** How many findings the request's `floor` and `paths` left out. */
  readonly hidden: number;
  readonly suppressed: number;
  readonly skipped: readonly SkippedCheck[];
  /** The paths of the plans that were read and checked. */
  readonly plans: readonly string[];
  readonly changes: readonly PlanChange[];
  readonly notices: readonly Notice[];
  readonly sections: readonly Section[];
}
