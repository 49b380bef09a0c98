import { createHash } from 'node:crypto';

/** What a repair is offered for. Its pull request goes into `branch`. */
export interface RepairTarget {
  readonly branch: string;
  /** Set if only what this pull request introduced is mended. */
  readonly pull?: number | undefined;
}

/**
 * A stored format: later releases must find these branches. It has no slash, since git cannot hold `a` beside
 * `a/b`. The hash tells apart the names that the readable part makes equal.
 */
export function repairBranchOf({ branch, pull }: RepairTarget): string {
  if (pull !== undefined) return `planvet-repair-pr${pull}`;
  const readable = branch.replace(/[^A-Za-z\d]+/g, '-').slice(0, 50);
  return `planvet-repair-${readable}-${createHash('sha256').update(branch).digest('hex').slice(0, 12)}`;
}

export const isRepairBranch = (branch: string): boolean =>
  /^planvet-repair-(?:pr\d+|[A-Za-z\d-]+-[\da-f]{12})$/.test(branch);
