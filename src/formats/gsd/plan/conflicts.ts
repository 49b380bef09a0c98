import { groupBy, uniqueBy } from '../../../core/collections.js';
import { isPattern, resolvePath } from '../../../core/paths.js';
import type { ListedPath } from '../../../text/path-list.js';
import type { Plan } from '../model.js';
import { waveOf, type Schedule } from './schedule.js';
import type { Task } from './tasks.js';

/** GSD's executor updates these after every plan, whatever the plan says. */
const SHARED_BOOKKEEPING = /(?:^|\/)\.planning\/(?:.*\/)?(?:STATE|ROADMAP|REQUIREMENTS|PROJECT)\.md$/;

const NOT_WRITTEN =
  /read[- ]?only|\bread\b|reference|\bno (?:source |file )?(?:change|edit|modif)|unchanged|not modif|verif|inspect/i;

/** The files that a task says it writes. A checkpoint only looks at its files. */
export const filesWrittenBy = (task: Task): ListedPath[] =>
  task.kind === 'checkpoint' ? [] : task.files.filter(({ note }) => !NOT_WRITTEN.test(note));

/** One spelling for `./src/a.ts` and `src\a.ts`. */
export const pathKey = ({ value }: { value: string }): string => resolvePath('', value) ?? value;

/** Whether a file is usually empty, and only there to make its directory count. */
export const isMarker = (path: string): boolean => /(?:^|\/)(?:__init__\.py|\.(?:git)?keep)$/.test(path);

/** The files that a plan writes, each where it is first named. */
export function filesWritten({ document }: Plan): ListedPath[] {
  const declared = (document.filesModified ?? []).filter(({ note }) => !NOT_WRITTEN.test(note));
  return uniqueBy([...declared, ...document.tasks.flatMap(filesWrittenBy)], pathKey);
}

export interface Conflict {
  readonly earlier: Plan;
  readonly later: Plan;
  /** The later plan's entries. */
  readonly files: readonly [ListedPath, ...ListedPath[]];
  /** False if they declare different waves, and meet only in the waves that GSD computes. */
  readonly declared: boolean;
}

/** Pending plans that would write one file at the same time. Each is paired with the one before it. */
export function conflictsIn(schedule: Schedule): Conflict[] {
  const { intended } = schedule;
  const writes = schedule.plans
    .filter((plan) => !plan.executed && waveOf(plan) !== undefined)
    .flatMap((plan) => filesWritten(plan).map((file) => ({ plan, file })))
    .filter(
      ({ file }) =>
        !isPattern(file.value) && !file.value.endsWith('/') && !SHARED_BOOKKEEPING.test(file.value),
    );
  // An entry that could not be read or resolved leaves the computed waves unknown.
  const hasKnownDepth = (plan: Plan): boolean =>
    plan.document.dependsOn !== undefined && !intended.stuck.has(plan);

  const clashes = [...groupBy(writes, ({ file }) => pathKey(file)).values()].flatMap((writers) => {
    const inOrder = writers.toSorted((a, b) => (waveOf(a.plan) ?? 0) - (waveOf(b.plan) ?? 0));
    const lastIn = new Map<string, Plan>();
    return inOrder.flatMap(({ plan: later, file }) => {
      const slots = [
        `declared ${waveOf(later) ?? ''}`,
        ...(hasKnownDepth(later) ? [`computed ${intended.depthOf(later)}`] : []),
      ];
      const earlier = slots.map((slot) => lastIn.get(slot)).find(Boolean);
      for (const slot of slots) lastIn.set(slot, later);
      return earlier ? [{ earlier, later, file }] : [];
    });
  });
  return [...groupBy(clashes, ({ earlier, later }) => `${earlier.path} ${later.path}`).values()].flatMap(
    (pair) => {
      const [first, ...rest] = pair.sort((a, b) => a.file.at.start - b.file.at.start);
      if (!first) return [];
      const { earlier, later } = first;
      return {
        earlier,
        later,
        files: [first.file, ...rest.map(({ file }) => file)],
        declared: waveOf(earlier) === waveOf(later),
      };
    },
  );
}
