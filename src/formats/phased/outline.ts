import { uniqueBy } from '../../core/collections.js';
import type { PlanOutline } from '../../core/format.js';
import { nameOf } from '../../core/paths.js';
import { plain } from '../../text/markdown-inline.js';
import type { PhasedPlan } from './model.js';
import { orderOf } from './order.js';
import { ownersIn, tasksOf } from './ownership.js';

export function outlineOf(plan: PhasedPlan): PlanOutline {
  const { source } = plan;
  const name = nameOf(source.path).replace(/\.\w+$/, '');
  // What could not be read was not removed.
  if (source.unreadable || plan.overLimit) return { source, name, values: {}, facets: [] };
  const tasks = tasksOf(plan);
  const named = (names: readonly string[]): { name: string }[] =>
    uniqueBy(names, (name) => name).map((name) => ({ name }));
  return {
    source,
    name,
    values: { title: plan.title.value },
    withdrawn: plan.completed ? 'marked completed' : undefined,
    facets: [
      {
        noun: 'phase',
        style: 'prose',
        counted: true,
        items: plan.phases.map(({ id, name, parts, estimates }) => ({
          name: name || `Phase ${id}`,
          detail: [...estimates.map(({ text }) => text), ...parts.rollback.map(({ value }) => value)].join(
            ' ',
          ),
        })),
      },
      {
        noun: 'task',
        style: 'prose',
        counted: true,
        items: tasks.map(({ title, text }) => ({ name: title, detail: text })),
      },
      { noun: 'file', style: 'code', items: named(tasks.flatMap(({ files }) => files)) },
      {
        noun: 'edge',
        style: 'code',
        items: named(orderOf(plan).edges.map(({ from, to }) => `Phase ${from} → Phase ${to}`)),
      },
      {
        noun: 'criterion',
        plural: 'criteria',
        style: 'prose',
        items: named(
          [...plan.criteria, ...plan.phases.flatMap(({ parts }) => parts.criteria)].map(({ value }) =>
            plain(value),
          ),
        ),
      },
      {
        noun: 'risk',
        style: 'prose',
        counted: true,
        items: plan.risks.map(({ name, score }) => ({ name, detail: String(score) })),
      },
      { noun: 'owner', style: 'code', items: named(ownersIn(plan).map(({ name }) => name)) },
    ],
  };
}
