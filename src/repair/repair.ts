import { identityOf, type Finding } from '../core/finding.js';
import type { Fix } from '../core/fix.js';
import { code } from '../core/phrases.js';
import { isAtLeast } from '../core/severity.js';
import { Snapshot } from '../core/snapshot.js';
import type { Source } from '../core/source.js';
import type { HistoryAnswers, Tree } from '../core/tree.js';
import { allRules } from '../review/catalogue.js';
import { matchFindings } from '../review/match.js';
import { review } from '../review/review.js';
import type { Review, ReviewRequest } from '../review/types.js';
import { EditedTree, type Overlay } from '../tree/edited.js';
import { applyFixes, followMoves, nextBatch, objectionTo } from './draft.js';
import { describeFiles, type RepairedFile } from './files.js';

/** One fix can bring back the finding of another, as waves shift. Two that undo each other must still end. */
const MOST_RETURNS = 100;
/** How many steps of further fixes may mend what one fix brings to light. */
const MOST_FOLLOW_UPS = 4;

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

/** Some fixes, and the state that they lead to. */
interface Step {
  readonly state: State;
  readonly fixed: readonly Fixable[];
}

interface Workshop {
  apply(state: State, fixed: readonly Fixable[]): Promise<State>;
  isFixable(finding: Finding): finding is Fixable;
  objection(finding: Fixable, state: State): string | undefined;
}

/**
 * Works out every edit in memory. A fix stays only if it removes its finding and adds no blocker or major.
 * `only` narrows what is mended and reported. Harm is judged by all rules.
 */
export async function repair(request: RepairRequest): Promise<Repair> {
  const { formats, settings, targets, only } = request;
  const cache = request.cache ?? new Map<string, Promise<Source>>();
  const beneath = rememberingHistory(request.head);
  const inspect = async (overlay: Overlay): Promise<State> => {
    const head = new EditedTree(beneath, overlay);
    const files = await Snapshot.of(head, cache);
    const whole = await review({ ...request, head, cache, only: undefined, repairing: true });
    return { overlay, files, review: whole };
  };
  const reported = async (state: State): Promise<Review> =>
    only ? review({ ...request, head: state.files.tree, cache, repairing: true }) : state.review;
  const rules = only && new Set(allRules(formats).flatMap((rule) => (only(rule) ? rule.id : [])));
  const isInScope = ({ rule }: Finding): boolean => rules?.has(rule) ?? true;
  const isPlanningFile = (path: string): boolean => formats.some((format) => format.mayHold(path, settings));
  const workshop: Workshop = {
    apply: ({ overlay }, fixed) => inspect(applyFixes(overlay, fixesOf(fixed))),
    isFixable: (finding): finding is Fixable =>
      isInScope(finding) && !!finding.fix && (finding.fix.safety === 'safe' || request.unsafe === true),
    objection: ({ fix }, { files }) => objectionTo(fix, files, isPlanningFile),
  };

  const first = await inspect(new Map());
  const applied: Fixable[] = [];
  const dropped = new Map<string, DroppedFix>();
  const targetsIn = ({ review: { findings } }: State): readonly Finding[] => {
    const fixes = fixesOf(applied);
    const wanted =
      targets && new Set(targets.map((target) => identityOf(target, followMoves(fixes, target.file))));
    return findings.filter((finding) => isInScope(finding) && (wanted?.has(identityOf(finding)) ?? true));
  };

  let state = first;
  const returns = new Map<string, number>();
  for (;;) {
    const candidates = targetsIn(state).flatMap((finding) => {
      const identity = identityOf(finding);
      if (!workshop.isFixable(finding) || dropped.has(identity)) return [];
      const keepsReturning = (returns.get(identity) ?? 0) > MOST_RETURNS;
      const reason = keepsReturning ? 'another fix undoes it' : workshop.objection(finding, state);
      if (reason) dropped.set(identity, { finding, reason });
      return reason ? [] : finding;
    });
    if (candidates.length === 0) break;
    const { fixed, refused, ...result } = await tryFixes(state, nextBatch(candidates), workshop);
    // One fix can clear the way for another, so a refusal stands only once nothing else moves.
    if (fixed.length > 0) dropped.clear();
    else for (const refusal of refused) dropped.set(identityOf(refusal.finding), refusal);
    for (const identity of new Set(fixed.map((finding) => identityOf(finding))))
      returns.set(identity, (returns.get(identity) ?? 0) + 1);
    applied.push(...fixed);
    state = result.state;
  }

  return {
    applied,
    dropped: [...dropped.values()],
    remaining: targetsIn(state),
    before: await reported(first),
    after: await reported(state),
    tree: state.files.tree,
    files: await describeFiles(
      first.files,
      state.overlay,
      applied.flatMap(({ fix }) => fix.changes),
    ),
  };
}

const fixesOf = (findings: readonly Fixable[]): Fix[] => findings.map(({ fix }) => fix);

/** Every pass asks the same questions, and each costs a git process or an API request. */
function rememberingHistory(tree: Tree): Tree {
  const answers = new Map<string, Promise<HistoryAnswers>>();
  return {
    list: () => tree.list(),
    read: (paths) => tree.read(paths),
    history(questions) {
      const key = JSON.stringify(questions);
      const answer = answers.get(key) ?? tree.history(questions);
      answers.set(key, answer);
      return answer;
    },
  };
}

/** Tries a whole batch at once, and halves it to find the fixes that do harm. */
async function tryFixes(
  start: State,
  batch: readonly Fixable[],
  workshop: Workshop,
): Promise<Step & { refused: DroppedFix[] }> {
  let best: Step = { state: start, fixed: [] };
  const refused: (DroppedFix & { step: Step })[] = [];
  const attempt = async (some: readonly Fixable[]): Promise<void> => {
    const fixed = [...best.fixed, ...some];
    const step = { state: await workshop.apply(start, fixed), fixed };
    const reason = faultOf(start, step, fixed);
    if (!reason) {
      best = step;
    } else if (some.length === 1) {
      refused.push(...some.map((finding) => ({ finding, reason, step })));
    } else {
      await attempt(some.slice(0, some.length >> 1));
      await attempt(some.slice(some.length >> 1));
    }
  };
  await attempt(batch);
  for (const { finding, step } of best.fixed.length === 0 ? refused : []) {
    const further = await followUp(start, step, workshop);
    if (!faultOf(start, further, [finding])) return { ...further, refused: [] };
  }
  return { ...best, refused: refused.map(({ finding, reason }) => ({ finding, reason })) };
}

/** Mends in turn what a fix has brought to light, as when front matter that can now be read shows a wrong wave. */
async function followUp(start: State, step: Step, workshop: Workshop): Promise<Step> {
  let { state, fixed } = step;
  for (let round = 0; round < MOST_FOLLOW_UPS; round++) {
    const { harms } = compare(start, { state, fixed });
    const mendable = harms.flatMap((harm) =>
      workshop.isFixable(harm) && !workshop.objection(harm, state) ? harm : [],
    );
    if (harms.length === 0 || mendable.length < harms.length) break;
    const batch = nextBatch(mendable);
    state = await workshop.apply(state, batch);
    fixed = [...fixed, ...batch];
  }
  return { state, fixed };
}

function compare(start: State, { state, fixed }: Step): { harms: Finding[]; gone: readonly Finding[] } {
  const fixes = fixesOf(fixed);
  const { introduced, gone } = matchFindings(start.review.findings, state.review.findings, (path) =>
    followMoves(fixes, path),
  );
  return { harms: [...introduced].filter(({ severity }) => isAtLeast(severity, 'major')), gone };
}

/** Why a step that was meant to remove some findings must not be taken, if there is a reason. */
function faultOf(start: State, step: Step, meant: readonly Finding[]): string | undefined {
  const { harms, gone } = compare(start, step);
  const [harm] = harms;
  if (harm) return `it would add a ${harm.severity}, ${code(harm.rule)}`;
  const removed = new Set(gone.map((finding) => identityOf(finding)));
  return meant.every((finding) => removed.has(identityOf(finding)))
    ? undefined
    : 'it would not remove the finding';
}
