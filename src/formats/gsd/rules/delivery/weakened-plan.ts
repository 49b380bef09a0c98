import { code, list, quote } from '../../../../core/phrases.js';
import type { Rule } from '../../../../core/rule.js';
import type { Span } from '../../../../core/source.js';
import { arrivalsIn } from '../../delivery/arrivals.js';
import { livePlans, type Plan, type Workspace } from '../../model.js';
import { ACCEPTANCE_TAGS, OTHER_NAMES, STAND_INS } from '../../plan/task-elements.js';
import { elementOf, plainText, type Task } from '../../plan/tasks.js';
import { FIRST_PLAN } from '../examples.js';
import { delivered, LEDGER } from './examples.js';

interface Loss {
  readonly what: string;
  readonly at: Span | undefined;
}

const truthsOf = ({ document }: Plan): string[] => document.mustHaves?.truths.map(({ value }) => value) ?? [];
const artifactsOf = ({ document }: Plan): string[] =>
  document.mustHaves?.artifacts.map(({ path }) => path.value) ?? [];
const tasksOf = ({ document }: Plan): string[] => document.tasks.map((task) => task.title || task.shortLabel);
const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

const LEAST_LIKENESS = 0.2;

/** Rewording drops nothing, so only as many count as the list got shorter by: those least like what remains. So does one with next to no word in common with what replaced it. */
function dropped(
  before: readonly string[],
  after: readonly string[],
  elsewhere: readonly string[],
): string[] {
  const kept = new Set([...after, ...elsewhere]);
  const gone = before.filter((item) => !kept.has(item));
  const earlier = new Set(before);
  const added = after.filter((item) => !earlier.has(item));
  const newWords = new Set(added.flatMap(wordsOf));
  const likeness = (item: string): number =>
    wordsOf(item).filter((word) => newWords.has(word)).length / (wordsOf(item).length || 1);
  return gone
    .sort((a, b) => likeness(a) - likeness(b))
    .filter((item, index) => index < gone.length - added.length || likeness(item) < LEAST_LIKENESS);
}

const CHECKS_NOTHING = /^`?(?:true|:|exit 0|echo [\w"' ]*|none|n\/a|todo|tbd)?`?\.?$/i;
const hasAny = (task: Task, names: readonly string[]): boolean =>
  names.some((name) => !CHECKS_NOTHING.test(plainText(elementOf(task, name))));
const VERIFY_TAGS = ['verify', ...OTHER_NAMES.verify, ...STAND_INS.verify];

function lostVerifications(former: Plan, plan: Plan): Loss[] {
  const [before, after] = [former.document.tasks, plan.document.tasks];
  const byTitle = new Map(before.map((task) => [task.title, task]));
  return after.flatMap((task, index) => {
    const earlier =
      (task.title ? byTitle.get(task.title) : undefined) ??
      (before.length === after.length ? before[index] : undefined);
    if (!earlier || task.kind !== 'work' || !hasAny(earlier, VERIFY_TAGS) || hasAny(task, VERIFY_TAGS))
      return [];
    const isRenamed = hasAny(task, ACCEPTANCE_TAGS) && !hasAny(earlier, ACCEPTANCE_TAGS);
    return isRenamed ? [] : { what: `the \`<verify>\` of ${task.label}`, at: task.at };
  });
}

function lossesOf(former: Plan, plan: Plan, siblings: readonly Plan[]): Loss[] {
  const { document } = plan;
  // What went to another plan of the phase was split off, not dropped.
  const lost = (itemsOf: (of: Plan) => string[]): string[] =>
    dropped(itemsOf(former), itemsOf(plan), siblings.flatMap(itemsOf));
  const at = document.mustHaves?.field.key;
  const isReadable = document.mustHaves !== undefined || document.lacks('must_haves');
  return [
    ...(isReadable ? lost(truthsOf) : []).map((truth) => ({ what: `the truth ${quote(truth)}`, at })),
    ...(isReadable ? lost(artifactsOf) : []).map((path) => ({ what: `the artifact ${code(path)}`, at })),
    ...lost(tasksOf).map((title) => ({ what: `the task ${quote(title)}`, at: document.tasks[0]?.at })),
    ...lostVerifications(former, plan),
  ];
}

/** A plan that is trimmed gains next to nothing. One with more new lines than this was planned afresh. */
const MOST_NEW_LINES = 10;

function wasReplanned(former: Plan, plan: Plan): boolean {
  const linesOf = ({ source }: Plan): string[] => source.text.split('\n').map((line) => line.trim());
  const earlier = new Set(linesOf(former));
  return linesOf(plan).filter((line) => !earlier.has(line)).length > MOST_NEW_LINES;
}

export const weakenedPlan: Rule<Workspace> = {
  id: 'delivery/weakened-plan',
  summary:
    'The change that marks a plan as done also drops a truth, an artifact, a task or a `<verify>` from it.',
  reason:
    'A plan that is trimmed to fit the work passes every later check, and nobody sees what was left out. An entry that is replaced by unrelated text counts as dropped, and so does a `<verify>` that now checks nothing, such as `true`. Rewording an entry, or moving it to another plan of the phase, drops nothing. Under `recommended` it is minor if the plan was rewritten and not just trimmed, as after feedback on a draft.',
  severity: 'major',
  judgesChange: true,
  examples: () => ({
    bad: delivered({ [FIRST_PLAN]: [[`  <verify>node --check ${LEDGER}</verify>\n`, '']] }),
    good: delivered(),
  }),

  *check(workspace, context) {
    const { change } = context;
    if (!change) return;
    // A phase may have been ticked before its last summary, which excuses absent work but no trimming.
    for (const { plan, former, phase } of arrivalsIn(workspace, change)) {
      if (!former || former.source.text === plan.source.text || !plan.document.legible) continue;
      const siblings = livePlans(phase).filter((other) => other !== plan && change.paths.has(other.path));
      const losses = lossesOf(former, plan, siblings);
      if (losses.length === 0) continue;
      yield {
        at: losses[0]?.at ?? plan.source.line(1),
        subject: 'plan',
        message: `This change marks ${plan.name} as done and drops ${list(
          losses.map(({ what }) => what),
          'and',
          3,
        )}.`,
        hint: 'Leave the plan as it was agreed, and record what was not done under deviations in the summary.',
        atMost: !context.strict && wasReplanned(former, plan) ? 'minor' : undefined,
      };
    }
  },
};
