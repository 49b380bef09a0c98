import { compareText } from '../../../core/collections.js';

export interface PhaseId {
  /** As written: "02.1", "CK-07". */
  readonly text: string;
  /** Equal for all spellings of one phase: no padding, no project code, lower case. */
  readonly key: string;
  /** The milestone of a milestone-prefixed or bracket id. */
  readonly milestone: number | undefined;
  readonly whole: number;
  readonly letter: string;
  readonly decimals: readonly number[];
}

const NUMBER = String.raw`(\d{1,6})([a-z]?)((?:\.\d{1,4})*)`;
const PHASE_ID = new RegExp(String.raw`^(?:([a-z]\w*)(?:-|\.(?=\d+-\d)))?(?:(\d{1,4})-)?${NUMBER}$`, 'i');

/** With `phase_naming: custom`, the prefix is part of the id instead of a project code. */
export function parsePhaseId(text: string, keepsPrefix = false): PhaseId | undefined {
  const match = PHASE_ID.exec(text);
  if (!match) return undefined;
  const {
    1: prefix,
    2: milestone,
    3: whole = '',
    4: letter = '',
    5: fraction,
  } = match as (string | undefined)[];
  const decimals = fraction ? fraction.split('.').slice(1).map(Number) : [];
  const lead = `${keepsPrefix && prefix ? `${prefix}-` : ''}${milestone ? `${Number(milestone)}-` : ''}`;
  return {
    text,
    key: `${lead}${Number(whole)}${letter}${fraction ? `.${decimals.join('.')}` : ''}`.toLowerCase(),
    milestone: milestone === undefined ? undefined : Number(milestone),
    whole: Number(whole),
    letter: letter.toLowerCase(),
    decimals,
  };
}

/**
 * The ids that a name could start with, shortest first. `02-01-setup` is phase 2 or phase 2-01,
 * and only the roadmap or the config can tell which.
 */
export function leadingPhaseIds(name: string, keepsPrefix = false): PhaseId[] {
  const ids: PhaseId[] = [];
  let end = -1;
  for (const part of name.split(/[-_ ]/, 5)) {
    end += part.length + 1;
    const id = parsePhaseId(name.slice(0, end), keepsPrefix);
    if (id) ids.push(id);
  }
  // In `CK.02-05-name`, 02 is always the milestone.
  return /^[a-z]\w*\.\d+-\d/i.test(name) ? ids.filter((id) => id.milestone !== undefined) : ids;
}

/** 2.9 comes before 2.10, and 12 before 12.1, 12A and 13. */
export function comparePhaseIds(a: PhaseId, b: PhaseId): number {
  const places = Array.from({ length: Math.max(a.decimals.length, b.decimals.length) }, (_, place) => place);
  const byDecimals = places
    .map((place) => (a.decimals[place] ?? -1) - (b.decimals[place] ?? -1))
    .find(Boolean);
  return (
    (a.milestone ?? 0) - (b.milestone ?? 0) ||
    a.whole - b.whole ||
    compareText(a.letter, b.letter) ||
    (byDecimals ?? 0)
  );
}

/** The backlog (999) and drafts (0) are exempt from counts, gaps and matching with the roadmap. */
export const isSentinel = (id: PhaseId): boolean => id.whole === 999 || id.whole === 0;
