import { identityOf, type Finding } from '../../core/finding.js';
import { isAtLeast } from '../../core/severity.js';
import { fenceFor, markdownText } from '../../report/escape.js';
import { fingerprintsOf } from '../../report/fingerprint.js';
import { link, type Links } from '../../report/markdown/links.js';
import { matchFindings } from '../../review/match.js';
import { review } from '../../review/review.js';
import { EditedTree } from '../../tree/edited.js';
import { MOST_COMMENT_BYTES } from '../comment.js';
import type { Reviewed } from '../review-commits.js';
import { overlap, placeFix, type Placed } from './place.js';

export interface Suggestion extends Placed {
  readonly finding: Finding;
  /** A stored format: the first line of `body`, by which a later run knows that it was posted. */
  readonly marker: string;
  readonly body: string;
}

/** The safe fixes that fit the diff, the most severe first. Of two on the same line, the second waits. */
export function suggestionsFor(
  { review: { findings, gating }, files }: Reviewed,
  links: Links,
): Suggestion[] {
  const fingerprints = fingerprintsOf(findings);
  const suggestions: Suggestion[] = [];
  for (const finding of gating) {
    const { fix, rule, severity, message } = finding;
    if (fix?.safety !== 'safe') continue;
    const placed = placeFix(fix, files);
    if (!placed || suggestions.some((other) => overlap(other, placed))) continue;
    const marker = `<!-- planvet:suggestion ${fingerprints.get(finding) ?? ''} -->`;
    const fence = fenceFor(placed.lines.join('\n'));
    const body = [
      marker,
      `**${severity}:** ${markdownText(`${message} ${fix.description}.`)} <sub>${link(`\`${rule}\``, links.rulePage?.(rule))}</sub>`,
      '',
      `${fence}suggestion`,
      ...placed.lines,
      fence,
    ].join('\n');
    if (Buffer.byteLength(body) <= MOST_COMMENT_BYTES) suggestions.push({ ...placed, finding, marker, body });
  }
  return suggestions;
}

/** Whether accepting this suggestion alone removes its finding, and adds no blocker or major. */
export async function helps(
  { request, review: before }: Reviewed,
  { path, text, finding }: Suggestion,
): Promise<boolean> {
  const after = await review({ ...request, head: new EditedTree(request.head, new Map([[path, { text }]])) });
  const { introduced, gone } = matchFindings(before.findings, after.findings, (same) => same);
  return (
    gone.some((other) => identityOf(other) === identityOf(finding)) &&
    ![...introduced].some(({ severity }) => isAtLeast(severity, 'major'))
  );
}
