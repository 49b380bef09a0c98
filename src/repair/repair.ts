import { identityOf, type Finding } from '../core/finding.js';
import type { Fix } from '../core/fix.js';
import { code } from '../core/phrases.js';
import { isAtLeast } from '../core/severity.js';
import { Snapshot } from '../core/snapshot.js';
import type { Source } from '../core/source.js';
import type { Tree } from '../core/tree.js';
import { matchFindings } from '../review/match.js';
import { review } from '../review/review.js';
import type { Review, ReviewRequest } from '../review/types.js';
import { EditedTree, type Overlay } from '../tree/edited.js';
import { applyFixes, fixesCollide, followMoves, objectionTo } from './draft.js';
import { describeFiles, type RepairedFile } from './files.js';

/** Fixes that touch the same lines take a pass each. */
const MOST_PASSES = 50;

export interface RepairRequest extends Omit<
  ReviewRequest,
  'base' | 'baseTip' | 'floor' | 'paths' | 'repairing'
> {
  readonly unsafe?: boolean;
  /** Mends only these, such as the findings that a pull request introduced. By default, all. */
  readonly targets?: readonly Finding[];
}

export type Fixable = Finding & { readonly fix: Fix };

export interface DroppedFix {
  readonly finding: Fixable;
  /** Completes "not applied because". */
  readonly reason: string;
}

export interface Repair {
  readonly applied: readonly Fixable[];
  readonly dropped: readonly DroppedFix[];
  /** The findings that are left for a person: of the targets, if there were any. */
  readonly remaining: readonly Finding[];
  readonly before: Review;
  readonly after: Review;
  /** The tree as it would be afterwards. */
  readonly tree: Tree;
  /** What to write. Nothing has been written yet. */
  readonly files: readonly RepairedFile[];
}

interface State {
  readonly overlay: Overlay;
  readonly files: Snapshot;
  readonly review: Review;
}

/** Works out every edit in memory. A fix stays only if it removes its finding and adds no blocker or major. */
export async function repair(request: RepairRequest): Promise<Repair> {
  const { formats, settings, targets } = request;
  const cache = request.cache ?? new Map<string, Promise<Source>>();
  const inspect = async (overlay: Overlay): Promise<State> => {
    const head = new EditedTree(request.head, overlay);
    const files = await Snapshot.of(head, cache);
    return { overlay, files, review: await review({ ...request, head, cache, repairing: true }) };
  };
  const isPlanningFile = (path: string): boolean => formats.some((format) => format.mayHold(path, settings));

  const first = await inspect(new Map());
  const applied: Fixable[] = [];
  const dropped = new Map<string, DroppedFix>();
  const targetsIn = ({ review: { findings } }: State): readonly Finding[] => {
    const fixes = applied.map(({ fix }) => fix);
    const wanted =
      targets && new Set(targets.map((target) => identityOf(target, followMoves(fixes, target.file))));
    return findings.filter((finding) => wanted?.has(identityOf(finding)) ?? true);
  };

  let state = first;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const batch: Fixable[] = [];
    for (const finding of targetsIn(state)) {
      if (!isFixable(finding, request.unsafe) || dropped.has(identityOf(finding))) continue;
      const reason = objectionTo(finding.fix, state.files, isPlanningFile);
      if (reason) dropped.set(identityOf(finding), { finding, reason });
      else if (!batch.some(({ fix }) => fixesCollide(fix, finding.fix))) batch.push(finding);
    }
    if (batch.length === 0) break;
    const result = await tryFixes(state, batch, inspect);
    // One fix can clear the way for another, so after any progress the dropped ones get another try.
    if (result.kept.length > 0) dropped.clear();
    for (const refused of result.refused) dropped.set(identityOf(refused.finding), refused);
    applied.push(...result.kept);
    state = result.state;
  }

  return {
    applied,
    dropped: [...dropped.values()],
    remaining: targetsIn(state),
    before: first.review,
    after: state.review,
    tree: state.files.tree,
    files: await describeFiles(
      first.files,
      state.overlay,
      applied.flatMap(({ fix }) => fix.changes),
    ),
  };
}

const isFixable = (finding: Finding, unsafe = false): finding is Fixable =>
  finding.fix !== undefined && (unsafe || finding.fix.safety === 'safe');

/** Tries a whole batch at once, and halves it to find the fixes that do harm. */
async function tryFixes(
  start: State,
  batch: readonly Fixable[],
  inspect: (overlay: Overlay) => Promise<State>,
): Promise<{ state: State; kept: Fixable[]; refused: DroppedFix[] }> {
  const result = { state: start, kept: [] as Fixable[], refused: [] as DroppedFix[] };
  const attempt = async (some: readonly Fixable[]): Promise<void> => {
    const together = [...result.kept, ...some];
    const state = await inspect(
      applyFixes(
        start.overlay,
        together.map(({ fix }) => fix),
      ),
    );
    const reason = harmDone(start.review, state.review, together);
    if (!reason) {
      Object.assign(result, { state, kept: together });
    } else if (some.length === 1) {
      result.refused.push(...some.map((finding) => ({ finding, reason })));
    } else {
      await attempt(some.slice(0, some.length >> 1));
      await attempt(some.slice(some.length >> 1));
    }
  };
  await attempt(batch);
  return result;
}

function harmDone(before: Review, after: Review, fixed: readonly Fixable[]): string | undefined {
  const fixes = fixed.map(({ fix }) => fix);
  const { introduced, gone } = matchFindings(before.findings, after.findings, (path) =>
    followMoves(fixes, path),
  );
  const harm = [...introduced].find((finding) => isAtLeast(finding.severity, 'major'));
  if (harm) return `it would add a ${harm.severity}, ${code(harm.rule)}`;
  const removed = new Set(gone.map((finding) => identityOf(finding)));
  return fixed.every((finding) => removed.has(identityOf(finding)))
    ? undefined
    : 'it would not remove the finding';
}
