import { groupBy, uniqueBy } from '../../../core/collections.js';
import { DependencyGraph } from '../../../core/graph.js';
import { quote } from '../../../core/phrases.js';
import { parseOnce } from '../../../core/source.js';
import type { Element } from '../../../text/tags.js';
import { TASK_TAGS, type Field, type PlanDocument, type Task, type Wave } from '../model.js';
import { dependenciesOf, fieldOf, filesOf } from './fields.js';
import { childrenNamed, leavesOf, readStructure } from './structure.js';

const fieldsNamed = (parent: Element | undefined, name: string): Field[] =>
  childrenNamed(parent, name).map(fieldOf);

const idOf = (task: Element): string => task.attributes.get('id')?.trim() ?? '';

export const readPlan = parseOnce((source): PlanDocument => {
  const { root, failure, overLimit } = readStructure(source);
  const [meta] = childrenNamed(root, 'meta');
  const waves = readWaves(childrenNamed(root, 'wave'));
  const tasks = waves.flatMap((wave) => wave.tasks);
  const tasksById = groupBy(tasks, ({ id }) => id);
  // An id that two tasks share gives no edge: that would guess which is meant.
  const named = (id: string): readonly Task[] => {
    const found = tasksById.get(id);
    return found?.length === 1 ? found : [];
  };
  const edges = new Map(tasks.map((task) => [task, task.dependsOn.flatMap(({ value }) => named(value))]));
  return {
    source,
    failure,
    overLimit,
    opening: root?.openTag,
    metaTag: meta?.openTag,
    feature: fieldsNamed(meta, 'feature')[0],
    goal: fieldsNamed(meta, 'goal')[0],
    waveCount: fieldsNamed(meta, 'wave_count')[0],
    outOfScope: fieldsNamed(root, 'out_of_scope')[0] ?? fieldsNamed(meta, 'out_of_scope')[0],
    risks: fieldsNamed(root, 'risks')[0] ?? fieldsNamed(meta, 'risks')[0],
    fields: root ? leavesOf(root).map(fieldOf) : [],
    waves,
    tasks,
    tasksById,
    graph: new DependencyGraph(tasks, (task) => edges.get(task) ?? []),
  };
});

function readWaves(elements: readonly Element[]): Wave[] {
  const ids = new Set(elements.flatMap((wave) => childrenNamed(wave, 'task').map(idOf)));
  const written = elements.map(({ attributes }) => attributes.get('number')?.trim());
  const numbers = written.map((number = '') => (/^\d{1,9}$/.test(number) ? Number(number) : NaN));
  const isOrdered = !numbers.includes(NaN) && new Set(numbers).size === numbers.length;
  const turns = new Map(numbers.toSorted((a, b) => a - b).map((number, index) => [number, index + 1]));
  return elements.map((element, index) => {
    const number = numbers[index] ?? NaN;
    const turn = (isOrdered ? turns.get(number) : undefined) ?? index + 1;
    const tasks: Task[] = [];
    const wave: Wave = {
      written: written[index],
      turn,
      name: String(Number.isNaN(number) ? turn : number),
      title: element.attributes.get('title') ?? '',
      parallel: element.attributes.get('parallel')?.trim().toLowerCase() === 'true',
      openTag: element.openTag,
      tasks,
    };
    for (const task of childrenNamed(element, 'task')) tasks.push(readTask(task, wave, ids));
    return wave;
  });
}

function readTask(element: Element, wave: Wave, ids: ReadonlySet<string>): Task {
  const fields: Task['fields'] = Object.fromEntries(
    TASK_TAGS.flatMap((tag) => fieldsNamed(element, tag).slice(0, 1)).map((field) => [field.tag, field]),
  );
  const id = idOf(element);
  const title = fields.title?.value.replace(/\s+/g, ' ') ?? '';
  const files = fieldsNamed(element, 'file').flatMap(filesOf);
  const dependsOn = fieldsNamed(element, 'depends_on').flatMap((field) =>
    dependenciesOf(field, (word) => ids.has(word)),
  );
  const shownId = /^[\w.-]{0,20}$/.test(id) ? id : quote(id, 20);
  return {
    id,
    label: ['Task', shownId, title && quote(title)].filter(Boolean).join(' '),
    name: title || (files[0]?.value ?? id),
    openTag: element.openTag,
    end: element.content.end,
    wave,
    fields,
    files: uniqueBy(files, ({ value }) => value),
    dependsOn: uniqueBy(dependsOn, ({ value }) => value),
  };
}
