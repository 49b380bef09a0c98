import { oncePer, uniqueBy } from '../core/collections.js';
import type { Finding, SkippedCheck } from '../core/finding.js';
import type { Format, PlanOutline, Scope } from '../core/format.js';
import type { Change, Facts, Situation } from '../core/rule.js';
import type { Snapshot } from '../core/snapshot.js';
import { allRules } from './catalogue.js';
import type { FileDiff } from './file-diff.js';
import { grade, optionsOf } from './grade.js';
import { fetchNeeds } from './needs.js';
import { badSuppression, checkSuppression } from './rules/bad-suppression.js';
import { checkSize, tooLarge } from './rules/too-large.js';
import { canSilence, suppressionsIn, type Suppression } from './suppressions.js';
import type { ReviewRequest } from './types.js';

/** One model, with the format that knows its type. */
export interface Unit {
  readonly format: Format;
  readonly model: unknown;
}

export interface CheckedUnit extends Unit {
  readonly situation: Situation<unknown>;
  readonly facts: Facts;
  readonly findings: readonly Finding[];
  readonly skipped: readonly SkippedCheck[];
  readonly suppressions: readonly Suppression[];
  readonly suppressed: number;
}

/** Both sides of a change, checked. */
export interface Sides {
  readonly before: readonly CheckedUnit[];
  readonly after: readonly CheckedUnit[];
  readonly basePlans: ReadonlyMap<string, PlanOutline>;
  readonly headPlans: ReadonlyMap<string, PlanOutline>;
  readonly diff: FileDiff;
}

export const all = <Key extends 'findings' | 'suppressions' | 'skipped'>(
  units: readonly CheckedUnit[],
  key: Key,
): CheckedUnit[Key][number][] => units.flatMap((unit): readonly CheckedUnit[Key][number][] => unit[key]);

export const pathsOf = ({ format, model }: Unit): string[] =>
  format.documents(model).map(({ source }) => source.path);

/** The units of the base of which the change leaves no document. */
export const deletedUnits = oncePer(({ before, diff }: Sides): CheckedUnit[] =>
  before.filter((unit) => {
    const paths = pathsOf(unit);
    return paths.length > 0 && paths.every((path) => diff.currentPath(path) === undefined);
  }),
);

export async function loadSide(formats: readonly Format[], files: Snapshot, scope: Scope): Promise<Unit[]> {
  const loaded = formats.map(async (format) =>
    (await format.load(files, scope)).map((model) => ({ format, model })),
  );
  return (await Promise.all(loaded)).flat();
}

/** Runs the rules on one side of a change. Only the head side is told of the change. */
export async function checkSide(
  units: readonly Unit[],
  files: Snapshot,
  scope: Scope,
  request: ReviewRequest,
  changeFor?: (format: Format) => Change<unknown>,
): Promise<CheckedUnit[]> {
  const { settings, now, repairing = false } = request;
  const strict = settings.preset === 'strict';
  const isBase = request.base !== undefined && !changeFor;
  const prepared = units.map((unit) => ({
    ...unit,
    rules: unit.format.rules.filter((rule) => scope.rules.has(rule.id)),
    situation: { files, settings, strict, now, repairing, isBase, change: changeFor?.(unit.format) },
  }));
  const needs = prepared.flatMap(({ rules, model, situation }) =>
    rules.flatMap((rule) => rule.needs?.(model, situation) ?? []),
  );
  const facts = await fetchNeeds(needs, files, changeFor && request.baseTip);

  return prepared.map(({ format, model, rules, situation }) => {
    const findings: Finding[] = [];
    const skipped: SkippedCheck[] = [];
    for (const rule of rules) {
      for (const problem of rule.check(model, { ...situation, facts, options: optionsOf(rule, settings) })) {
        if ('skipped' in problem) {
          skipped.push({ rule: rule.id, reason: problem.skipped });
        } else {
          const ceiling = format.ceiling?.(model, { rule: rule.id, problem }, situation);
          findings.push(...grade(rule, problem, settings, ceiling));
        }
      }
    }
    const unit = { format, model, situation, facts, skipped };
    return { ...unit, ...applyOwnRules({ ...unit, findings }, scope, request) };
  });
}

/** Applies the limits and the suppressions to what a format's rules found. */
function applyOwnRules(
  unit: Unit & Pick<CheckedUnit, 'findings' | 'skipped'>,
  scope: Scope,
  { settings, formats }: ReviewRequest,
): Pick<CheckedUnit, 'findings' | 'suppressions' | 'suppressed'> {
  const documents = uniqueBy(unit.format.documents(unit.model), ({ source }) => source.path);
  const oversized = documents.flatMap((document) => checkSize(document) ?? []);
  const unchecked = new Set(oversized.map(({ at }) => at.source.path));
  const checked = unit.findings.filter((finding) => !unchecked.has(finding.file));

  const suppressions = settings.inlineSuppressions
    ? documents.flatMap(({ source }) => suppressionsIn(source))
    : [];
  const keyOf = ({ rule, at }: Suppression | Finding): string => `${rule} ${at.source.path}`;
  const silenced = new Set(suppressions.filter(canSilence).map(keyOf));
  const kept = checked.filter((finding) => !silenced.has(keyOf(finding)));

  const known = suppressions.length > 0 ? allRules(formats) : [];
  const knownIds = known.map((rule) => rule.id);
  const found = new Set(checked.map(keyOf));
  const couldHaveFound = (id: string): boolean =>
    scope.rules.has(id) &&
    !known.find((rule) => rule.id === id)?.judgesChange &&
    !unit.skipped.some((check) => check.rule === id);
  const faulty = (scope.rules.has(badSuppression.id) ? suppressions : []).flatMap((suppression) => {
    const isIdle = couldHaveFound(suppression.rule) && !found.has(keyOf(suppression));
    return checkSuppression(suppression, knownIds, isIdle) ?? [];
  });

  return {
    findings: [
      ...kept,
      ...oversized.flatMap((problem) => grade(tooLarge, problem, settings)),
      ...faulty.flatMap((problem) => grade(badSuppression, problem, settings)),
    ],
    suppressions: suppressions.filter((each) => canSilence(each) && knownIds.includes(each.rule)),
    suppressed: checked.length - kept.length,
  };
}
