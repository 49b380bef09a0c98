import { nameOf } from '../../../core/paths.js';
import type { GraphEdge, GraphNode, GraphSection } from '../../../core/section.js';
import type { Plan, Task } from '../model.js';
import { isLoggedAsDone } from '../plan/progress.js';
import { dependenciesIn, fileClashes, runsBefore, textOfTask } from '../plan/tasks.js';

/** Ids can be absent or doubled, so a node goes by its place in the file. */
const nodeId = (task: Task): string => String(task.openTag.start);

/** One column a wave. With `former`, the plan at the base, new and changed tasks are marked. */
export function waveGraph(plan: Plan, former: Plan | undefined): GraphSection {
  const before = new Map(former?.tasks.map((task) => [task.name, task]));
  const content = (task: Task): string =>
    [task.wave.turn, textOfTask(task), ...task.dependsOn.map(({ value }) => value)]
      .join(' ')
      .replace(/\s+/g, ' ');
  const markOf = (task: Task): GraphNode['mark'] => {
    const was = before.get(task.name);
    if (former?.opening && !was) return 'new';
    if (was && content(was) !== content(task)) return 'changed';
    return isLoggedAsDone(plan, task) ? 'done' : undefined;
  };
  const dependencies = dependenciesIn(plan).map(({ task, needed }): GraphEdge => ({
    from: nodeId(needed),
    to: nodeId(task),
    kind: runsBefore(needed, task) && task.wave.turn > 1 ? 'dependency' : 'broken',
  }));
  const clashes = fileClashes(plan).map(({ first, second }): GraphEdge => ({
    from: nodeId(first.task),
    to: nodeId(second.task),
    kind: 'conflict',
    label: nameOf(second.path),
  }));
  return {
    kind: 'graph',
    title: `Waves of ${plan.slug}`,
    columns: plan.waves
      .filter(({ tasks }) => tasks.length > 0)
      .sort((a, b) => a.turn - b.turn)
      .map(({ name, title, parallel, tasks }) => ({
        label: `Wave ${name}${title && `: ${title}`}${parallel ? ' (parallel)' : ''}`,
        nodes: tasks.map((task) => ({
          id: nodeId(task),
          label: `${task.id} ${task.name}`.trim(),
          mark: markOf(task),
        })),
      })),
    edges: [...dependencies, ...clashes],
  };
}
