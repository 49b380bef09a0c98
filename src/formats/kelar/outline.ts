import type { PlanOutline } from '../../core/format.js';
import type { Plan } from './model.js';
import { dependenciesIn, textOfTask } from './plan/tasks.js';

export function outlineOf(plan: Plan): PlanOutline {
  const { source, slug, goal, outOfScope, waves, tasks, fields, opening } = plan;
  // What could not be read is not empty, and was not removed.
  if (!opening) return { source, name: slug, values: {}, facets: [] };
  const paths = new Set(tasks.flatMap(({ files }) => files.map(({ value }) => value)));
  const taskItems = tasks.map((task) => ({
    name: task.name,
    detail: `${task.wave.turn} ${textOfTask(task)}`,
  }));
  const dependencies = dependenciesIn(plan).map(({ task, needed }) => ({
    name: `${needed.id} → ${task.id}`,
  }));
  const risks = fields.filter(({ tag }) => tag === 'risk').map(({ value }) => ({ name: oneLine(value) }));
  const waveItems = waves.map(({ name, title, parallel }) => ({
    name,
    detail: `${title} ${String(parallel)}`,
  }));
  return {
    source,
    name: slug,
    values: { goal: goal && oneLine(goal.value), 'out of scope': outOfScope && oneLine(outOfScope.value) },
    facets: [
      { noun: 'task', style: 'prose', counted: true, items: taskItems },
      { noun: 'wave', style: 'code', counted: true, items: waveItems },
      { noun: 'file', style: 'code', counted: true, items: [...paths].map((name) => ({ name })) },
      { noun: 'dependency', plural: 'dependencies', style: 'code', items: dependencies },
      { noun: 'risk', style: 'prose', items: risks },
    ],
  };
}

const oneLine = (text: string): string => text.replace(/\s+/g, ' ');
