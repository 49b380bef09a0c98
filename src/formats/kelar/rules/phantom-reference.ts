import { uniqueBy } from '../../../core/collections.js';
import type { Problem } from '../../../core/finding.js';
import { directoryOf } from '../../../core/paths.js';
import { code } from '../../../core/phrases.js';
import type { RuleContext } from '../../../core/rule.js';
import { ignoreFilesAbove } from '../../../text/git-ignore.js';
import type { KelarRule, Plan } from '../model.js';
import { isCode } from '../plan/kinds.js';
import { isLoggedAsDone } from '../plan/progress.js';
import { actionsOf, namesSymbol } from '../plan/prose.js';
import { runsBefore, taskFiles, textOfTask } from '../plan/tasks.js';
import { serviceCallsIn } from '../references/mentions.js';
import { isExact, isOutOfSight, referencesOf, type Reference } from '../references/references.js';
import { excuseFor } from '../references/removal.js';
import { definersOf, missingSymbols, symbolFileOf } from '../references/symbols.js';
import { spoiled } from './examples.js';

export const phantomReference: KelarRule = {
  id: 'kelar/phantom-reference',
  group: 'Feasibility',
  severity: 'blocker',
  summary: 'An action builds on a file or symbol that is not in the repository, and that no task creates.',
  reason:
    'The executor gets stuck, or invents it. It is a blocker only for an exact path that the action follows, imports or calls, or for a symbol said to be in such a file. An alias, a bare name or looser wording is minor. So is something that another plan of the project creates, or that history, the base or `TASKS.md` suggests was there when the plan was written. A shallow clone has no history, so there a committed plan gets the benefit of the doubt. Packages, URLs, routes, re-exports, and generated or git-ignored files are never reported.',
  examples: () => spoiled(['`src/money.ts`', '`src/currency.ts`']),
  needs(plan, { files }) {
    const references = referencesOf(plan, files);
    const absent = references.filter(isUnaccounted).flatMap(({ path }) => path ?? []);
    const searched = [...new Set(references.flatMap((reference) => symbolFileOf(reference) ?? []))];
    const callers = actionsOf(plan.tasks).filter(({ action }) => serviceCallsIn(action).length > 0);
    const isInDoubt = absent.length + searched.length > 0;
    return {
      files: [
        ...searched,
        ...absent.flatMap(ignoreFilesAbove),
        ...taskFiles(
          plan.root,
          callers.map(({ task }) => task),
        ).map(({ path }) => path),
      ],
      formerVersions: [...absent, ...searched].slice(0, MOST_HISTORY_QUESTIONS),
      lastChanged:
        searched.length > 0 ? [plan.source.path, ...searched.slice(0, MOST_HISTORY_QUESTIONS)] : [],
      uncommitted: isInDoubt ? [directoryOf(plan.source.path)] : [],
    };
  },
  *check(plan, context) {
    const problems = referencesOf(plan, context.files).flatMap((reference) => [
      ...absentFile(plan, reference, context),
      ...absentSymbols(plan, reference, context),
    ]);
    yield* uniqueBy(
      problems.sort((a, b) => Number(!!a.atMost) - Number(!!b.atMost)),
      ({ subject }) => subject,
    );
    yield* unknownServices(plan, context);
  },
};

/** Each question costs a call to git or to GitHub. */
const MOST_HISTORY_QUESTIONS = 50;

const HINT = 'Correct the name, or add an earlier task that creates it.';

const isUnaccounted = ({ existing, writers, mayBeCreated }: Reference): boolean =>
  existing.length === 0 && writers.length === 0 && !mayBeCreated;

function* absentFile(plan: Plan, reference: Reference, context: RuleContext<Plan>): Iterable<Problem> {
  const { task, value, path, at, role } = reference;
  if (!isUnaccounted(reference)) return;
  // Without a place in this project, a slash or a name like `chart.js` means a package.
  if (
    path === undefined
      ? value.includes('/') || role !== 'needs' || !isCode(value) || value.endsWith('.js')
      : isOutOfSight(path, context.files, context.facts)
  )
    return;
  const excuse = excuseFor(plan, reference, context);
  yield {
    at,
    subject: `${task.name} ${value}`,
    message: `${task.label} builds on ${code(value)}, which is not in the repository, and no task creates it${excuse ? `, though ${excuse}` : ''}.`,
    hint: HINT,
    // The words could also name the place of an edit, but there is no such file and no task lists it.
    atMost:
      isExact(reference.isHome ? { ...reference, role: 'needs' } : reference) && !excuse
        ? undefined
        : 'minor',
  };
}

function* absentSymbols(plan: Plan, reference: Reference, context: RuleContext<Plan>): Iterable<Problem> {
  const { task, value, at, writers } = reference;
  // A default export takes any name, and a Go package spreads over its directory.
  const text = context.facts.sources.get(symbolFileOf(reference) ?? '')?.text ?? '';
  const isOpen = /\bexport default\b|\bmodule\.exports = (?!\{)/.test(text) || value.endsWith('.go');
  for (const symbol of missingSymbols(reference, context.facts)) {
    if (definersOf(reference, symbol).length > 0) continue;
    const excuse = excuseFor(plan, reference, context, symbol);
    const mayBeAdded = writers.some((writer) => !runsBefore(task, writer));
    yield {
      at,
      subject: `${task.name} ${symbol}`,
      message: `${task.label} builds on ${code(symbol)}, which is not in ${code(value)}, and no task adds it${excuse ? `, though ${excuse}` : ''}.`,
      hint: HINT,
      atMost: isExact(reference) && !excuse && !isOpen && !mayBeAdded ? undefined : 'minor',
    };
  }
}

/** With no path to look in, only the names of files can speak for `UserService.getById`. */
function* unknownServices(plan: Plan, { files, facts }: RuleContext<Plan>): Iterable<Problem> {
  const calls = actionsOf(plan.tasks).flatMap(({ task, action }) =>
    serviceCallsIn(action).map((call) => ({ task, ...call })),
  );
  if (calls.length === 0) return;
  const planned = taskFiles(plan.root, plan.tasks).map(({ path }) => path);
  const paths = [...files.listing.keys(), ...planned].map((path) => path.toLowerCase().replace(/[_-]/g, ''));
  const texts = [...facts.sources.values(), ...plan.conventions].map(({ text }) => text);
  for (const { task, value, at } of uniqueBy(calls, (call) => call.value).slice(0, 50)) {
    const words = /^(.+?)(Service|Repositor|Helper|Util)[ys]?$/.exec(value)?.slice(1) ?? [];
    if (paths.some((path) => words.every((word) => path.includes(word.toLowerCase())))) continue;
    const others = plan.tasks.filter((other) => other !== task).map(textOfTask);
    if ([...texts, ...others].some((text) => namesSymbol(text, value)) || isLoggedAsDone(plan, task))
      continue;
    yield {
      at,
      subject: `${task.name} ${value}`,
      message: `${task.label} calls ${code(value)}, but no file is named after it and no other task mentions it.`,
      hint: 'Say which file it is in, or add an earlier task that creates it.',
      atMost: 'minor',
    };
  }
}
