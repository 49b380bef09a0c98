import { groupBy } from '../../../core/collections.js';
import { parseOnce, type Located, type Source, type Span } from '../../../core/source.js';
import { conflictMarkerIn, type Line } from '../../../text/lines.js';
import { leadingPhaseIds, type PhaseId } from '../layout/phase-id.js';
import { covers, type PhaseRange } from './milestones.js';
import { areAlike, likeness } from './names.js';
import { fieldIn, readEntries, standingOf, type Entry } from './roadmap-entries.js';

/** One phase, gathered from its checklist row, heading and table rows. */
export interface RoadmapPhase {
  readonly id: PhaseId;
  readonly name: string;
  /** The line that says whether it is done, or else the one that declares it. */
  readonly at: Span;
  /** False if only a progress row or a note names it. */
  readonly declared: boolean;
  readonly done: boolean;
  /** Done, marked as in progress, or with a ticked plan. */
  readonly started: boolean;
  /** Struck out, cancelled, deferred or in the backlog. */
  readonly retired: boolean;
  /** "v1.0". Undefined where the roadmap does not say. */
  readonly milestone: string | undefined;
  /** Its milestone has shipped. Numbering may restart, so an open phase can have the same id. */
  readonly shipped: boolean;
  /** The text of its Requirements line, after the label. */
  readonly requirements: Located | undefined;
  readonly entries: readonly Entry[];
}

export interface Roadmap {
  readonly source: Source;
  readonly conflictMarker: Span | undefined;
  readonly overLimit: string | undefined;
  readonly phases: readonly RoadmapPhase[];
  /** From lines such as "✅ v1.0 - Phases 1-4". */
  readonly shippedRanges: readonly PhaseRange[];
  /** The phases with an id, the unshipped one first. */
  phasesWith(id: PhaseId): readonly RoadmapPhase[];
}

const readers = [false, true].map((keepsPrefix) => parseOnce((source) => parse(source, keepsPrefix)));

/** `keepsPrefix` is for `phase_naming: custom`. */
export const readRoadmap = (source: Source, keepsPrefix = false): Roadmap =>
  (readers[Number(keepsPrefix)] as (source: Source) => Roadmap)(source);

export const declares = ({ form }: Entry): boolean => form !== 'progress' && form !== 'note';

function parse(source: Source, keepsPrefix: boolean): Roadmap {
  const { entries, shippedRanges, overLimit } = readEntries(source, keepsPrefix);
  const gathered = [...groupBy(entries, ({ id }) => id.key).values()].flatMap(gather);
  // Open work inside a shipped range shows that the numbering has restarted.
  const hasRestarted = gathered.some(
    (phase) =>
      !phase.shipped &&
      !phase.retired &&
      covers(shippedRanges, phase.id) &&
      phase.id.decimals.length === 0 &&
      phase.entries.some((entry) => entry.standing === 'open'),
  );
  const phases = gathered.map((phase) => {
    const isInRange = !hasRestarted && !phase.milestone && covers(shippedRanges, phase.id);
    return isInRange && (phase.done || !phase.declared) ? { ...phase, shipped: true } : phase;
  });
  const byKey = groupBy(phases, ({ id }) => id.key);
  return {
    source,
    conflictMarker: conflictMarkerIn(source),
    overLimit,
    phases,
    shippedRanges,
    phasesWith: (id) => byKey.get(id.key) ?? [],
  };
}

/** The entries with one id make up one phase, or two if a shipped milestone used the number for other work. */
function gather(entries: readonly Entry[]): RoadmapPhase[] {
  const shipped = entries.filter((entry) => entry.shipped && entry.form !== 'note').slice(0, 20);
  const owed = entries.filter((entry) => !entry.shipped && entry.standing === 'open').slice(0, 20);
  const fitWith = (others: readonly Entry[], entry: Entry): number =>
    Math.max(0, ...others.map(({ name }) => likeness(name, entry.name)));
  const isOfShipped = (entry: Entry): boolean =>
    entry.shipped ||
    (!entry.milestone &&
      entry.standing !== 'open' &&
      shipped.some(({ name }) => areAlike(name, entry.name)) &&
      fitWith(owed, entry) <= fitWith(shipped, entry));
  const open = entries.filter((entry) => !isOfShipped(entry));
  if (shipped.length === 0) return [phaseOf(entries, open.length === 0)];
  if (!open.some(declares)) return [phaseOf(entries, true)];
  return [phaseOf(open, false), phaseOf(entries.filter(isOfShipped), true)];
}

function phaseOf(entries: readonly Entry[], shipped: boolean): RoadmapPhase {
  const withForm = (form: Entry['form']): Entry[] => entries.filter((entry) => entry.form === form);
  // People read the checklist, so it has the last word on whether a phase is done.
  const ranked = (['checklist', 'heading', 'table', 'progress', 'note'] as const).flatMap(withForm);
  const first = ranked[0] as Entry;
  const standings = ranked.map(standingOf);
  const deciding = standings.findIndex(Boolean);
  const headings = withForm('heading');
  // GSD has been known to copy one phase's plan rows into the next, and to tick a placeholder.
  const isOwnTickedPlan = ({ text }: Line): boolean => {
    const [, row = ''] =
      /^[-*+] {1,4}\[x\] {1,4}(\d[\w.]{0,20}-\d[\w-]{0,12})(?!.*\bTBD\b)/i.exec(text) ?? [];
    return leadingPhaseIds(row).some(({ key }) => key === first.id.key);
  };
  const hasTickedPlan = headings.some(({ body }) => body.some(isOwnTickedPlan));
  return {
    id: first.id,
    name: first.name,
    at: (ranked[deciding] ?? first).at,
    declared: declares(first),
    done: standings[deciding] === 'done',
    started: hasTickedPlan || standings.includes('done') || standings.includes('started'),
    retired: standings.includes('retired') || first.parked,
    milestone: ranked.find((entry) => entry.milestone)?.milestone,
    shipped,
    requirements: headings.map(({ body }) => fieldIn(body, 'Requirements')).find(Boolean),
    entries,
  };
}
