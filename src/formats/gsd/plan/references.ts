import { nameOf } from '../../../core/paths.js';
import { leadingPhaseIds, type PhaseId } from '../layout/phase-id.js';
import { PLAN_NUMBER, planNumberKey, type PlanFile } from '../layout/plan-files.js';

/** One reading of a `depends_on` entry: a phase, a plan number, or both. */
export interface Reading {
  readonly phaseId: PhaseId | undefined;
  /** Without padding. */
  readonly number: string | undefined;
}

const WHOLE_NUMBER = new RegExp(`^${PLAN_NUMBER}$`, 'i');

/** The plans by the entries that GSD itself matches, in lower case: the full id, the short id, the number as spelled. */
export function byExactEntry<File extends PlanFile>(siblings: readonly File[]): Map<string, File> {
  const standard = siblings.filter((plan) => plan.placement !== 'nested');
  const inOrderOfPreference = [
    ...siblings.map((plan) => [executorId(plan).toLowerCase(), plan] as const),
    ...standard.map((plan) => [plan.name.toLowerCase(), plan] as const),
    ...standard.flatMap((plan) =>
      /^\d+$/.test(plan.number ?? '') ? [[plan.number ?? '', plan] as const] : [],
    ),
  ];
  return new Map(inOrderOfPreference.reverse());
}

/** The id under which GSD's executor knows a plan. For one in `plans/`, that is its path. */
const executorId = (plan: PlanFile): string =>
  plan.placement === 'nested' ? `plans/${nameOf(plan.path)}` : plan.id;

/** The spelling to put in `depends_on`. */
export const referenceTo = (plan: PlanFile): string =>
  plan.placement === 'nested' || plan.number === undefined || !plan.id.startsWith(plan.name)
    ? executorId(plan)
    : plan.name;

/** Everything that a person could mean by an entry such as `3-01`, `Phase 2`, `02-auth/01` or `03-01-PLAN.md`. */
export function readingsOf(entry: string, keepsPrefix = false): Reading[] {
  const text = entry
    .slice(0, 300)
    .replace(/\s+[(#–—-].*$/s, '')
    .replace(/^.*phases\/|^\.+\/|\bplans\//gi, '')
    .replace(/(?:-(?:PLAN|SUMMARY))?(?:\.md)?$/i, '');
  const bare = text.replace(/^plan[\s_-]*|^p(?=\d)/i, '');
  const onlyNumber = /^(\d{1,4}[a-z]?)(?:-\D.*)?$/i.exec(bare)?.[1];
  const readings: Reading[] = onlyNumber ? [{ phaseId: undefined, number: planNumberKey(onlyNumber) }] : [];
  if (onlyNumber && bare !== text) return readings;

  const words = bare.replace(/^phase[\s_-]*/i, '').replace(/[\s,:]+(?:plan[\s-]*)?|[/_]|-plan-/gi, '-');
  const [, dottedPhase = '', dottedNumber] = /^(.+)\.(\d+)$/.exec(words) ?? [];
  for (const phaseId of leadingPhaseIds(words, keepsPrefix)) {
    const numbers = words
      .slice(phaseId.text.length + 1)
      .split('-')
      .filter((part) => WHOLE_NUMBER.test(part));
    // After a directory's name comes the plan's own name, which repeats the phase.
    const number = text.includes('/') ? numbers.at(-1) : numbers[0];
    readings.push({ phaseId, number: number && planNumberKey(number) });
  }
  const [phaseId] = leadingPhaseIds(dottedPhase, keepsPrefix);
  return phaseId && dottedNumber ? [...readings, { phaseId, number: planNumberKey(dottedNumber) }] : readings;
}

export const hasNumber = (plan: PlanFile, number: string | undefined): boolean =>
  plan.number !== undefined && planNumberKey(plan.number) === number;
