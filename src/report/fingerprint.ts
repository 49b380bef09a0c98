import { createHash } from 'node:crypto';
import { identityOf, type Finding } from '../core/finding.js';

/** An id for each finding that survives shifted lines and rebases. Equal findings are numbered in order. */
export function fingerprintsOf(findings: readonly Finding[]): Map<Finding, string> {
  const seen = new Map<string, number>();
  return new Map(
    findings.map((finding) => {
      const identity = identityOf(finding);
      const ordinal = (seen.get(identity) ?? 0) + 1;
      seen.set(identity, ordinal);
      return [finding, createHash('sha256').update(`${identity}\0${ordinal}`).digest('hex').slice(0, 32)];
    }),
  );
}
