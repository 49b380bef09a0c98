import { compareText, uniqueBy } from '../core/collections.js';
import type { Finding } from '../core/finding.js';
import type { Format, PlanOutline, Scope } from '../core/format.js';
import { isWithin } from '../core/paths.js';
import type { Change } from '../core/rule.js';
import { compareSeverity, isAtLeast } from '../core/severity.js';
import { Snapshot, type SourceCache } from '../core/snapshot.js';
import type { Source } from '../core/source.js';
import { allRules } from './catalogue.js';
import { FileDiff } from './file-diff.js';
import { levelOf } from './grade.js';
import { matchFindings } from './match.js';
import { noticesOf, withdrawnNotices } from './notices.js';
import { diffPlan, workOf } from './plan-diff.js';
import { touchesPlans } from './relevance.js';
import { resolvedAmong } from './resolved.js';
import { all, checkSide, loadSide, type CheckedUnit, type Unit } from './side.js';
import type { Review, ReviewRequest } from './types.js';

/** What the rules and the diff found, before the verdict is drawn. */
type Outcome = Pick<Review, 'resolved' | 'plans' | 'changes' | 'notices'> & {
  readonly units: readonly CheckedUnit[];
  readonly diff?: FileDiff;
};

const NOTHING: Outcome = { units: [], resolved: [], plans: [], changes: [], notices: [] };

export async function review(request: ReviewRequest): Promise<Review> {
  const cache: SourceCache = request.cache ?? new Map<string, Promise<Source>>();
  const [head, base] = await Promise.all([
    Snapshot.of(request.head, cache),
    request.base && Snapshot.of(request.base, cache),
  ]);
  return conclude(request, await (base ? reviewChange(request, base, head) : reviewTree(request, head)));
}

/** The review of a change that is known to touch no plan. */
export const emptyReview = (request: ReviewRequest): Review => conclude(request, NOTHING);

async function reviewTree(request: ReviewRequest, files: Snapshot): Promise<Outcome> {
  const named = request.paths && [...files.listing.keys()].filter((path) => isReported(request, path));
  const scope = scopeOf(request, named && new Set(named), new Set());
  const units = await checkSide(await loadSide(request.formats, files, scope), files, scope, request);
  const plans = outlinesOf(request, units);
  return { ...NOTHING, units, plans: pathsInReview(plans), notices: withdrawnNotices(plans) };
}

async function reviewChange(request: ReviewRequest, base: Snapshot, head: Snapshot): Promise<Outcome> {
  const { formats, settings } = request;
  const diff = new FileDiff(base.listing, head.listing);
  const readBothSides = async (paths: string[]): Promise<Source[]> =>
    (await Promise.all([base.read(paths), head.read(paths)])).flatMap((sources) => [...sources.values()]);
  if (!(await touchesPlans(formats, settings, diff.paths, readBothSides))) return NOTHING;

  const scope = scopeOf(request, settings.gate === 'all' ? undefined : diff.paths, diff.removed);
  const [baseUnits, headUnits] = await Promise.all([
    loadSide(formats, base, scope),
    loadSide(formats, head, scope),
  ]);
  const [basePlans, headPlans] = [
    byPath(outlinesOf(request, baseUnits)),
    byPath(outlinesOf(request, headUnits)),
  ];
  // Tasks come before ids, since renumbering gives one plan's id to another.
  diff.pairBy((path) => workOf(headPlans.get(path) ?? basePlans.get(path)));
  for (const format of formats) diff.pairBy((path) => format.identify?.(path));

  const changeFor = (format: Format): Change<unknown> => ({
    baseModels: baseUnits.filter((unit) => unit.format === format).map((unit) => unit.model),
    baseFiles: base,
    paths: diff.paths,
    formerPath: (path) => diff.formerPath(path),
  });
  const [before, after] = await Promise.all([
    checkSide(baseUnits, base, scope, request),
    checkSide(headUnits, head, scope, request, changeFor),
  ]);

  const { introduced, gone } = matchFindings(all(before, 'findings'), all(after, 'findings'), (path) =>
    diff.follow(path),
  );
  const withStatus = (finding: Finding): Finding =>
    introduced.has(finding) ? finding : { ...finding, status: 'existing' };

  const changes = [...headPlans.values()].flatMap((plan) => {
    const former = basePlans.get(diff.formerPath(plan.source.path) ?? '');
    const isUntouched = !former && !diff.paths.has(plan.source.path);
    return (!isUntouched && diffPlan(former, plan)) || [];
  });
  const sides = { before, after, basePlans, headPlans, diff };
  return {
    units: after.map((unit) => ({ ...unit, findings: unit.findings.map(withStatus) })),
    diff,
    resolved: resolvedAmong(gone, sides),
    plans: pathsInReview([...headPlans.values()]),
    changes,
    notices: noticesOf(sides, formats),
  };
}

function conclude(request: ReviewRequest, { units, diff, ...outcome }: Outcome): Review {
  const { settings, floor = 'info' } = request;
  const isShown = (finding: Finding): boolean =>
    isAtLeast(finding.severity, floor) && isReported(request, finding.file);
  const findings = units.flatMap((unit) => unit.findings.filter(isShown)).sort(bySeverityThenPlace);
  const gating = findings.filter((finding) => settings.gate === 'all' || finding.status === 'introduced');
  const threshold = settings.failOn === 'never' ? 'blocker' : settings.failOn;
  const isRejected = gating.some((finding) => isAtLeast(finding.severity, threshold));
  const rules = activeRules(request);
  return {
    ...outcome,
    verdict: isRejected ? 'rejected' : 'approved',
    fails: isRejected && settings.failOn !== 'never',
    settings,
    floor,
    hasBase: request.base !== undefined,
    relevant: units.length > 0 || outcome.notices.length > 0,
    findings,
    gating,
    resolved: outcome.resolved.filter(isShown),
    hidden: units.reduce((sum, unit) => sum + unit.findings.length, 0) - findings.length,
    suppressed: units.reduce((sum, unit) => sum + unit.suppressed, 0),
    skipped: uniqueBy(
      units.flatMap((unit) => unit.skipped),
      ({ rule, reason }) => `${rule} ${reason}`,
    ),
    sections: units.flatMap(({ format, model, situation, facts, skipped, ...unit }) =>
      format.sections(model, {
        ...situation,
        facts,
        skipped,
        rules,
        findings: unit.findings.filter(isShown).sort(bySeverityThenPlace),
        hidden: unit.findings.filter((finding) => !isShown(finding)),
        statusOf: (path) => diff?.statusOf(path),
      }),
    ),
  };
}

const activeRules = ({ formats, settings, only }: ReviewRequest): Set<string> =>
  new Set(
    allRules(formats)
      .filter((rule) => levelOf(rule, settings) !== 'off' && (only?.(rule) ?? true))
      .map((rule) => rule.id),
  );

const scopeOf = (request: ReviewRequest, touched: Scope['touched'], removed: Scope['removed']): Scope => ({
  settings: request.settings,
  rules: activeRules(request),
  touched,
  removed,
});

const isReported = ({ paths, settings }: ReviewRequest, path: string): boolean =>
  !settings.ignores(path) && (paths?.some((named) => isWithin(path, named)) ?? true);

const outlinesOf = (request: ReviewRequest, units: readonly Unit[]): PlanOutline[] =>
  units
    .flatMap(({ format, model }) => format.outlines(model))
    .filter(({ source }) => isReported(request, source.path));

const pathsInReview = (plans: readonly PlanOutline[]): string[] =>
  plans.filter((plan) => !plan.withdrawn).map((plan) => plan.source.path);

const byPath = (plans: readonly PlanOutline[]): Map<string, PlanOutline> =>
  new Map(plans.map((plan) => [plan.source.path, plan]));

const bySeverityThenPlace = (a: Finding, b: Finding): number =>
  compareSeverity(a.severity, b.severity) ||
  compareText(a.file, b.file) ||
  a.at.start - b.at.start ||
  compareText(a.rule, b.rule);
