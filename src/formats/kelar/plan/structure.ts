import { LIMITS, NESTED_TOO_DEEPLY, TOO_LONG, tooManyTasks } from '../../../core/limits.js';
import { code } from '../../../core/phrases.js';
import { textOf, type Source, type Span } from '../../../core/source.js';
import { conflictMarkerIn } from '../../../text/lines.js';
import { tagScanner, type Element, type Grammar, type ScanOptions } from '../../../text/tags.js';
import { TASK_TAGS, type Failure } from '../model.js';

const GRAMMAR: Grammar = {
  kelar_plan: ['meta', 'wave', 'out_of_scope', 'risks'],
  meta: ['feature', 'goal', 'wave_count'],
  wave: ['task'],
  task: TASK_TAGS,
  risks: ['risk'],
};

const scan = tagScanner(GRAMMAR);

export interface Structure {
  /** Set only if the plan can be read. */
  readonly root?: Element;
  readonly failure?: Failure;
  readonly overLimit?: string;
}

export const childrenNamed = (parent: Element | undefined, name: string): Element[] =>
  parent?.children.filter((child) => child.name === name) ?? [];

/** The elements that hold text, at any depth. What looks like a tag inside them is part of that text. */
export const leavesOf = (element: Element): Element[] =>
  element.name in GRAMMAR ? element.children.flatMap(leavesOf) : [element];

export function readStructure(source: Source): Structure {
  if (source.text.length > LIMITS.planCharacters) return { overLimit: TOO_LONG };
  const failure = fileFailure(source);
  if (failure) return { failure };
  const first = attempt(source, {});
  if (!first.failure) return first;
  // JSX such as `</Action>` can pass for a plan's tag, and an agent may save the whole plan inside a code fence.
  const retries = [{ lowerCaseOnly: true }, { includeExamples: true }].map((options) =>
    attempt(source, options),
  );
  const isHidden = first.failure.problem === NO_PLAN;
  return retries.find(({ failure }) => !failure) ?? (isHidden ? retries.at(-1) : undefined) ?? first;
}

function fileFailure(source: Source): Failure | undefined {
  const at = source.span(0);
  if (source.unreadable === 'symlink')
    return { at, problem: 'is a symbolic link', hint: 'Put the plan itself here.' };
  if (source.unreadable === 'binary')
    return { at, problem: 'holds NUL bytes, as UTF-16 and binary files do', hint: 'Save it as UTF-8 text.' };
  const marker = conflictMarkerIn(source);
  return marker && { at: marker, problem: 'has an unresolved merge conflict', hint: 'Resolve the conflict.' };
}

const NO_PLAN = 'has no `<kelar_plan>` element';

function attempt(source: Source, options: ScanOptions): Structure {
  // After a declaration on the same line, the scanner would take the root for prose.
  const prolog = /^\s*<\?xml[^<>]{0,200}>\s*/.exec(source.text)?.[0].length;
  const { elements, strays, tooDeep } = scan(
    source.span(prolog ?? source.firstOffset, source.text.length),
    options,
  );
  if (tooDeep) return { overLimit: NESTED_TOO_DEEPLY };
  const root = elements.find(({ name }) => name === 'kelar_plan');
  if (!root) {
    const hint = 'Put `<meta>` and the waves between `<kelar_plan>` and `</kelar_plan>`.';
    return { failure: { at: source.line(1), problem: NO_PLAN, hint } };
  }
  const outside = elements.filter((element) => element !== root && element.name in HOMES);
  const faults = [...faultsIn(root), ...outside.map(misplaced), ...strays.slice(0, 1).map(stray)];
  const [failure] = faults.sort((a, b) => a.at.start - b.at.start);
  if (failure) return { failure };
  const tasks = childrenNamed(root, 'wave').flatMap((wave) => childrenNamed(wave, 'task'));
  const overLimit = tooManyTasks(tasks, LIMITS.kelarTasks);
  if (tasks.length > 0) return overLimit ? { overLimit } : { root };
  const hint = 'Add a `<wave number="1">` with at least one `<task id="1.1">`.';
  return { failure: { at: root.openTag, problem: 'has no task', hint } };
}

/** A task or wave in any other place would never run. */
const HOMES: Readonly<Record<string, string>> = {
  task: 'directly inside a `<wave>`',
  wave: 'directly inside `<kelar_plan>`',
  kelar_plan: 'in a file of its own',
};

/** The innermost faults: a file that is cut short leaves every element around the cut open too. */
function faultsIn(element: Element): Failure[] {
  const belonging = GRAMMAR[element.name];
  const inner = (belonging ? element.children : []).flatMap((child) => {
    if (belonging?.includes(child.name)) return faultsIn(child);
    return child.name in HOMES ? misplaced(child) : [];
  });
  if (inner.length > 0 || element.closed) return inner;
  const { name, openTag } = element;
  return [
    {
      at: openTag,
      problem: `never closes this ${code(`<${name}>`)}`,
      hint: `Add ${code(`</${name}>`)} where it ends.`,
    },
  ];
}

const misplaced = ({ name, openTag }: Element): Failure => ({
  at: openTag,
  problem: `has a ${code(`<${name}>`)} in the wrong place`,
  hint: `Put it ${HOMES[name] ?? ''}, and check the closing tags before it.`,
});

const stray = (at: Span): Failure => ({
  at,
  problem: `has a ${code(textOf(at))} that closes nothing`,
  hint: 'Remove it, or add the opening tag that it belongs to.',
});
