import { repair, type Repair } from '../../repair/repair.js';
import { review } from '../../review/review.js';
import type { Review } from '../../review/types.js';
import type { Reviewed } from '../review-commits.js';

/** A repair that has been worked out, and written nowhere. */
export interface Proposal extends Pick<Repair, 'applied' | 'dropped' | 'files'> {
  /** The review that the commit would get with the fixes. */
  readonly after: Review;
}

/** For a change, it mends only what the change introduced. */
export async function proposeRepair(
  { review: before, request }: Reviewed,
  unsafe: boolean,
): Promise<Proposal> {
  const targets = before.findings.filter(({ status }) => status === 'introduced');
  if (targets.length === 0) return { applied: [], dropped: [], files: [], after: before };
  const { formats, settings, now, head, cache } = request;
  const { applied, dropped, files, tree } = await repair({
    formats,
    settings,
    now,
    head,
    cache,
    unsafe,
    ...(before.hasBase && { targets }),
  });
  const after = files.length > 0 ? await review({ ...request, head: tree }) : before;
  return { applied, dropped, files, after };
}
