import type { PlanOutline } from '../../core/format.js';
import type { Plan } from './model.js';
import { dependenciesIn, textOfTask } from './plan/tasks.js';

export function outlineOf(plan: Plan): PlanOutline {
  const { source, slug, goal, outOfScope, waves, tasks, fields, opening } = plan;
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
    // Counting a plan that could not be read would call it empty.
    facets: [
      { noun: 'task', style: 'prose', counted: !!opening, items: taskItems },
      { noun: 'wave', style: 'code', counted: !!opening, items: waveItems },
      { noun: 'file', style: 'code', counted: !!opening, items: [...paths].map((name) => ({ name })) },
      { noun: 'dependency', plural: 'dependencies', style: 'code', items: dependencies },
      { noun: 'risk', style: 'prose', items: risks },
    ],
  };
}

const oneLine = (text: string): string => text.replace(/\s+/g, ' ');
