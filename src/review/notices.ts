import { groupBy } from '../core/collections.js';
import type { Format, PlanOutline } from '../core/format.js';
import { nameOf } from '../core/paths.js';
import { code, count, quote } from '../core/phrases.js';
import type { FileDiff } from './file-diff.js';
import type { Suppression } from './suppressions.js';
import type { Notice } from './types.js';

/** The plans and summaries that a change deletes or takes out of review. An archived milestone is one line. */
export function departureNotices(
  before: readonly PlanOutline[],
  after: ReadonlyMap<string, PlanOutline>,
  diff: FileDiff,
  formats: readonly Format[],
): Notice[] {
  const notices: Notice[] = [];
  const archives: string[] = [];
  for (const plan of before) {
    const path = diff.currentPath(plan.source.path);
    const now = path === undefined ? undefined : after.get(path);
    const archive = path && formats.map((format) => format.archiveOf?.(path)).find(Boolean);
    const name = `Plan ${code(plan.name)}`;
    if (archive) {
      archives.push(archive);
    } else if (path === undefined) {
      notices.push({ text: `${name} is deleted${plan.summaryPath ? '' : ' without a summary'}.` });
    } else if (!now) {
      notices.push({ text: `${name}, at ${code(path)}, is no longer recognised as a plan.` });
    } else if (now.withdrawn && !plan.withdrawn) {
      notices.push({
        text: `${name} is now ${now.withdrawn}, and is no longer reviewed.`,
        at: now.source.span(0),
      });
    } else if (plan.summaryPath && !now.summaryPath) {
      notices.push({
        text: `${name} loses its summary, ${code(nameOf(plan.summaryPath))}.`,
        at: now.source.span(0),
      });
    }
  }
  const archived = [...groupBy(archives, (archive) => archive)].map(([archive, plans]) => ({
    text: `${count(plans.length, 'plan moves', 'plans move')} to the archive ${code(archive)}.`,
  }));
  return [...archived, ...notices];
}

export function suppressionNotices(
  before: readonly Suppression[],
  after: readonly Suppression[],
  diff: FileDiff,
): Notice[] {
  const known = new Set(before.map(({ rule, at }) => `${rule} ${diff.follow(at.source.path)}`));
  return after
    .filter(({ rule, at }) => !known.has(`${rule} ${at.source.path}`))
    .map(({ rule, reason, at }) => ({
      text: `${code(rule)} is now suppressed here: ${quote(reason, 200)}`,
      at,
    }));
}
