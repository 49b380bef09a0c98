import { groupBy } from '../../core/collections.js';
import { blocksIn } from '../../text/markdown-model.js';
import type { Assignment, Owner, Phase, PhasedPlan, Task } from './model.js';
import { readOwners } from './read/owners.js';

const FILLER = /^(?:a|an|and|the|for|with|of|to|in|on|its|phase|tasks?|p?\d+)$/;
/** An agent that is named without a label. */
const AGENT_LIKE =
  /[a-z]-(?:specialist|engineer|architect|developer|reviewer|auditor|expert|researcher)\b(?![./-]\w)/;

const COVERS_MANY = /\b(?:all|every|other|rest|remaining|phases?)\b|\d[-–, ]+T?\d/i;

/** The first letters of each word, so that "tests" meets "test". */
const stemsOf = (text: string): string[] => [
  ...new Set(
    (
      text
        .slice(0, 400)
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu) ?? []
    )
      .filter((word) => !FILLER.test(word))
      .map((word) => word.replace(/s$/, '').slice(0, 5)),
  ),
];

/** The task numbers in "1.1, 2.1" or "Task 3: Add the route". A range is left to be matched by its words. */
function numbersIn(work: string): string[] {
  const parts = work.replace(/\b(?:tasks? |T-?(?=\d))/gi, '').split(/, ?| and | & /);
  if (parts.every((part) => /^\d[\d.]*$/.test(part))) return parts;
  return /^(\d+(?:\.\d+)*)[.:)]? (?!and|to|through)\p{L}/u.exec(parts[0] ?? '')?.slice(1) ?? [];
}

export const tasksOf = (plan: PhasedPlan): Task[] => plan.phases.flatMap(({ tasks }) => tasks);

const ownersOfPhase = ({ parts }: Phase): Owner[] =>
  parts.owner.flatMap(({ value, at }) => readOwners(value, at));

/** Every mention of an owner, in the order of the file. */
export const ownersIn = (plan: PhasedPlan): Owner[] =>
  [
    ...plan.phases.flatMap((phase) => [
      ...ownersOfPhase(phase),
      ...phase.tasks.flatMap(({ owners }) => owners),
    ]),
    ...plan.assignments.flatMap(({ owners }) => owners),
  ].sort((a, b) => a.at.start - b.at.start);

export interface Ownership {
  readonly task: Task;
  readonly phase: Phase;
  /** Undefined where the agent table may give the task an owner, but its wording does not tell which. */
  readonly owners: readonly Owner[] | undefined;
}

/** Who owns each task: by its own label, its row of the agent table, or its phase. */
export function ownershipOf(plan: PhasedPlan): Ownership[] {
  const tasks = tasksOf(plan);
  const taskStems = new Set(tasks.flatMap(({ text }) => stemsOf(text)));
  const byTitle = groupBy(tasks, ({ title }) => stemsOf(title).join(' '));
  const byNumber = groupBy(
    plan.phases.flatMap(({ id, tasks: own }) =>
      own.map((task, index) => ({ task, number: task.number ?? `${id}.${index + 1}` })),
    ),
    ({ number }) => number,
  );

  // Where nearly every task names its owner, the table only sums them up.
  const namesOwnersInline = tasks.filter(({ owners }) => owners.length > 0).length >= tasks.length * 0.75;
  const rowOf = new Map<Task, Assignment>();
  const inDoubt: string[][] = [];
  const { assignments: section } = plan.sections;
  let isAllInDoubt =
    plan.assignments.length === 0 && !!section && blocksIn(section).some(({ kind }) => kind !== 'table');
  for (const row of plan.assignments.filter(({ phases }) => phases.length === 0)) {
    const stems = stemsOf(row.work);
    const numbers = numbersIn(row.work);
    const isByNumber = numbers.length > 0 && numbers.every((number) => byNumber.has(number));
    const meant = isByNumber
      ? numbers.flatMap((number) => byNumber.get(number)?.map(({ task }) => task) ?? [])
      : byTitle.get(stems.join(' ') || '-');
    if (meant) {
      for (const task of meant) rowOf.set(task, row);
    } else if (row.owners.length > 0) {
      // A row in other words may stand for any task that it shares a word with, and a broad one for any at all.
      inDoubt.push(stems);
      const isBroad = stems.length < 2 || !stems.every((stem) => taskStems.has(stem));
      isAllInDoubt ||= COVERS_MANY.test(row.work) || (isBroad && !namesOwnersInline);
    }
  }

  const doubtfulStems = new Set(inDoubt.flat());
  const hasLikeRow = (task: Task): boolean => {
    const own = stemsOf(task.text);
    if (!namesOwnersInline) return own.some((stem) => doubtfulStems.has(stem));
    return inDoubt.some((stems) => stems.length > 1 && stems.every((stem) => own.includes(stem)));
  };

  const names = [...new Set(ownersIn(plan).map(({ name }) => name))].slice(0, 100);
  return plan.phases.flatMap((phase) => {
    const ofPhase = [
      ...ownersOfPhase(phase),
      ...plan.assignments.flatMap((row) => (row.phases.includes(phase.id) ? row.owners : [])),
    ];
    return phase.tasks.map((task): Ownership => {
      const row = rowOf.get(task);
      const own = task.owners.length > 0 ? task.owners : (row?.owners ?? []);
      if (own.length > 0) return { task, phase, owners: own };
      if (ofPhase.length > 0) return { task, phase, owners: ofPhase.length === 1 ? ofPhase : undefined };
      const mayBeOwned =
        (!row && (isAllInDoubt || hasLikeRow(task))) ||
        [task.text, phase.section.heading.value].some(
          (text) => names.some((name) => text.includes(name)) || AGENT_LIKE.test(text),
        );
      return { task, phase, owners: mayBeOwned ? undefined : [] };
    });
  });
}
