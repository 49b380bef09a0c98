import type { PlanOutline } from '../../core/format.js';
import { textOf, type Located } from '../../core/source.js';
import type { Phase, Plan } from './model.js';

const named = (entries: readonly Located[] = []): { name: string }[] =>
  entries.map(({ value }) => ({ name: value }));

export function outlineOf(plan: Plan, phase: Phase): PlanOutline {
  const siblingName = ({ value }: Located): { name: string } => ({
    name: phase.planFiles.find(({ number, id }) => number === value || id === value)?.name ?? value,
  });
  return {
    source: plan.source,
    name: plan.name,
    withdrawn: plan.superseded ? 'superseded' : undefined,
    summaryPath: plan.summaryPath,
    headline: ['wave'],
    // Getters, so that a run which compares nothing parses no plan for this.
    get values() {
      const { wave, autonomous } = plan.document;
      return { wave: wave?.value.toString(), autonomous: autonomous?.value.toString() };
    },
    get facets(): PlanOutline['facets'] {
      const { tasks, dependsOn = [], filesModified, requirements, mustHaves } = plan.document;
      const taskItems = tasks.map((task) => ({
        name: task.title || task.shortLabel,
        detail: `${task.type} ${textOf(task.content).replace(task.shortLabel, '')}`,
      }));
      const artifacts = mustHaves?.artifacts.map(({ path, at }) => ({
        name: path.value,
        detail: textOf(at),
      }));
      const links = mustHaves?.keyLinks.map(({ from, to, at }) => ({
        name: [from, to].flatMap((end) => end?.value ?? []).join(' → '),
        detail: textOf(at),
      }));
      return [
        { noun: 'dependency', style: 'dependency', items: dependsOn.map(siblingName) },
        { noun: 'task', style: 'prose', counted: true, items: taskItems },
        { noun: 'file', style: 'code', counted: true, items: named(filesModified) },
        { noun: 'requirement', style: 'code', items: named(requirements) },
        { noun: 'truth', style: 'prose', items: named(mustHaves?.truths) },
        { noun: 'artifact', style: 'code', items: artifacts ?? [] },
        { noun: 'key link', style: 'code', items: links ?? [] },
      ];
    },
  };
}
