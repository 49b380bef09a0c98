import { groupBy } from '../core/collections.js';
import { identityOf, type Finding } from '../core/finding.js';
import { isAtLeast } from '../core/severity.js';

export interface Matched {
  /** The head findings that the base did not have, or had in a milder form. */
  readonly introduced: ReadonlySet<Finding>;
  /** The base findings that the head does not have. */
  readonly gone: readonly Finding[];
}

/** Matches findings by rule, file and subject, never by line. Equal ones match by count. */
export function matchFindings(
  base: readonly Finding[],
  head: readonly Finding[],
  follow: (basePath: string) => string,
): Matched {
  const unmatched = groupBy(base, (finding) => identityOf(finding, follow(finding.home ?? finding.file)));
  const claim = (finding: Finding, fits: (earlier: Finding) => boolean): boolean => {
    const candidates = unmatched.get(identityOf(finding, finding.home)) ?? [];
    const index = candidates.findIndex(fits);
    return index >= 0 && candidates.splice(index, 1).length > 0;
  };
  // Exact twins first, so that of two equal findings the blame falls on the one that is new.
  const introduced = head
    .filter((now) => !claim(now, (then) => then.message === now.message && then.severity === now.severity))
    .filter((now) => !claim(now, (then) => isAtLeast(then.severity, now.severity)));
  // One that got worse was not resolved.
  for (const finding of introduced) claim(finding, () => true);
  return { introduced: new Set(introduced), gone: [...unmatched.values()].flat() };
}
