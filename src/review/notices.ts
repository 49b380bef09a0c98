import { groupBy } from '../core/collections.js';
import type { Format, PlanOutline } from '../core/format.js';
import { nameOf } from '../core/paths.js';
import { code, count, list, quote } from '../core/phrases.js';
import { all, deletedUnits, pathsOf, type Sides } from './side.js';
import type { Notice } from './types.js';

/** What a change takes out of sight. */
export const noticesOf = (sides: Sides, formats: readonly Format[]): Notice[] => [
  ...suppressionNotices(sides),
  ...projectNotices(sides),
  ...departureNotices(sides, formats),
];

/** Without a base there is no change to tell of, but a plan that was skipped must not seem to have passed. */
export const withdrawnNotices = (plans: readonly PlanOutline[]): Notice[] =>
  [...groupBy(plans, ({ withdrawn }) => withdrawn)].flatMap(([reason, { length }]) =>
    reason ? { text: `${count(length, 'plan is', 'plans are')} ${reason}, and not checked.` } : [],
  );

/** Where nothing of a project is left, no rule can report what is missing. */
function projectNotices(sides: Sides): Notice[] {
  const plans = [...sides.basePlans.values()];
  const ofPlans = new Set(plans.flatMap(({ source, summaryPath }) => [source.path, summaryPath]));
  return deletedUnits(sides).flatMap((unit) => {
    const others = pathsOf(unit).filter((path) => !ofPlans.has(path));
    if (others.length === 0) return [];
    return {
      text: `A whole project's planning files are deleted, including ${list(others.map(code), 'and', 2)}.`,
    };
  });
}

/** The plans and summaries that a change deletes or takes out of review. An archived milestone is one line. */
function departureNotices({ basePlans, headPlans, diff }: Sides, formats: readonly Format[]): Notice[] {
  const touched = [...basePlans.values()].filter(
    ({ source, summaryPath = '' }) => diff.paths.has(source.path) || diff.paths.has(summaryPath),
  );
  const notices: Notice[] = [];
  const archives: string[] = [];
  for (const plan of touched) {
    const path = diff.currentPath(plan.source.path);
    const now = path === undefined ? undefined : headPlans.get(path);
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

function suppressionNotices({ before, after, diff }: Sides): Notice[] {
  const known = new Set(
    all(before, 'suppressions').map(({ rule, at }) => `${rule} ${diff.follow(at.source.path)}`),
  );
  return all(after, 'suppressions')
    .filter(({ rule, at }) => !known.has(`${rule} ${at.source.path}`))
    .map(({ rule, reason, at }) => ({
      text: `${code(rule)} is now suppressed here: ${quote(reason, 200)}`,
      at,
    }));
}
