import { resolvePath } from '../../../core/paths.js';
import type { Located } from '../../../core/source.js';
import type { Plan, Task } from '../model.js';

/** Waves run by turn, and the tasks of a wave that is not parallel run in the order of the file. */
export const runsBefore = (task: Task, other: Task): boolean =>
  task.wave === other.wave
    ? !task.wave.parallel && task.openTag.start < other.openTag.start
    : task.wave.turn < other.wave.turn;

/** A label for the middle of a sentence. */
export const mention = ({ label }: Task): string => `t${label.slice(1)}`;

export interface TaskFile extends Located {
  readonly task: Task;
  /** From the repository's root. */
  readonly path: string;
}

/** The files that tasks write inside the repository. */
export const taskFiles = (root: Plan['root'], tasks: readonly Task[]): TaskFile[] =>
  tasks.flatMap((task) =>
    task.files.flatMap(({ value, at }) => {
      const path = resolvePath(root, value);
      return path ? { task, path, value, at } : [];
    }),
  );

export interface Dependency {
  readonly task: Task;
  readonly needed: Task;
  readonly entry: Located;
}

export const dependenciesIn = ({ tasks, graph }: Plan): Dependency[] =>
  tasks.flatMap((task) => {
    const byId = new Map(graph.dependenciesOf(task).map((needed) => [needed.id, needed]));
    return task.dependsOn.flatMap((entry) => {
      const needed = byId.get(entry.value);
      return needed ? { task, needed, entry } : [];
    });
  });

/** Dependencies on a task of the same or a later wave, apart from those that lie on a cycle. */
export function dependenciesOutOfOrder(plan: Plan): Dependency[] {
  const breaches = plan.graph.outOfOrder((task) => task.wave.turn);
  const keyOf = (task: Task, needed: Task): string => `${task.openTag.start} ${needed.id}`;
  const faulty = new Set(breaches.map(({ node, dependency }) => keyOf(node, dependency)));
  return dependenciesIn(plan).filter(({ task, needed }) => faulty.has(keyOf(task, needed)));
}

/** Each task of a parallel wave that writes a file which an earlier one of that wave writes too. */
export function fileClashes(plan: Plan): { first: TaskFile; second: TaskFile }[] {
  return plan.waves
    .filter((wave) => wave.parallel)
    .flatMap((wave) => {
      const owners = new Map<string, TaskFile>();
      // Two tasks can add different files to one directory.
      const files = taskFiles(plan.root, wave.tasks).filter(({ value }) => !/\/$|\*/.test(value));
      return files.flatMap((second) => {
        const first = owners.get(second.path) ?? second;
        owners.set(second.path, first);
        return first.task === second.task ? [] : { first, second };
      });
    });
}

/** Everything that a task says. */
export const textOfTask = ({ fields, files }: Task): string =>
  [fields.title, ...files, fields.action, fields.verify, fields.done]
    .map((part) => part?.value ?? '')
    .join('\n');
