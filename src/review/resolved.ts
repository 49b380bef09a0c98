import type { Finding } from '../core/finding.js';
import { all, deletedUnits, type Sides } from './side.js';

/** A finding that left with its plan or its project, was suppressed or could not be looked for was not resolved. */
export function resolvedAmong(gone: readonly Finding[], sides: Sides): Finding[] {
  const { after, basePlans, headPlans, diff } = sides;
  const silenced = new Set(all(after, 'suppressions').map(({ rule, at }) => `${rule} ${at.source.path}`));
  const unchecked = new Set(all(after, 'skipped').map(({ rule }) => rule));
  const departed = new Set(all(deletedUnits(sides), 'findings'));
  return gone.filter((finding) => {
    const { file, rule } = finding;
    const path = diff.follow(file);
    const plan = headPlans.get(path);
    if (unchecked.has(rule) || departed.has(finding) || silenced.has(`${rule} ${path}`)) return false;
    return !basePlans.has(file) || (plan !== undefined && !plan.withdrawn);
  });
}
