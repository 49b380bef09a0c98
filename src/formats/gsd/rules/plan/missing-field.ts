import { uniqueBy } from '../../../../core/collections.js';
import { insertLinesAfter, safeFix, type Fix } from '../../../../core/fix.js';
import { code, list } from '../../../../core/phrases.js';
import { scalarOf } from '../../../../text/yaml.js';
import type { Plan } from '../../model.js';
import { filesWrittenBy, pathKey } from '../../plan/conflicts.js';
import { scalarLike } from '../../plan/edits.js';
import { scheduleOf, waveOf } from '../../plan/schedule.js';
import { spoiled } from '../examples.js';
import { nameOfPlan, placeOfField, planRule, type PlanContext } from './define.js';

/** Each required field, with the kind of value that it takes. `must_haves` has a rule of its own. */
const FIELDS = {
  phase: 'text',
  plan: 'text',
  type: 'text',
  wave: 'a whole number',
  depends_on: 'a list',
  files_modified: 'a list',
  autonomous: '`true` or `false`',
};
type Field = keyof typeof FIELDS;

const SCHEDULING_FIELDS: readonly Field[] = ['wave', 'depends_on', 'files_modified'];

export const missingField = planRule({
  id: 'plan/missing-field',
  summary: 'A required front matter field is absent, or holds the wrong kind of value.',
  reason:
    'The executor orders plans and keeps them apart by `wave`, `depends_on` and `files_modified`. Under `recommended`, the other fields (`phase`, `plan`, `type`, `autonomous`) are minor.',
  severity: { recommended: 'major', strict: 'blocker' },
  repair: {
    safety: 'safe',
    summary: 'Adds the absent fields, if the file name, the tasks and the dependencies settle all of them.',
  },
  examples: () => spoiled(['wave: 2\n', '']),
  *check(plan, context) {
    const fields = Object.keys(FIELDS) as Field[];
    const absent = fields.filter((field) => plan.document.lacks(field));
    const wrong = fields.filter((field) => plan.document.field(field) && !isSound(plan, field));
    if (absent.length + wrong.length === 0) return;
    const faults = [
      ...(absent.length > 0 ? [`has no ${list(absent.map(code), 'or', 7)}`] : []),
      ...wrong.map((field) => `has a ${code(field)} that is not ${FIELDS[field]}`),
    ];
    const steps = [
      ...(absent.length > 0 ? [`add ${list(absent.map(code), 'and', 7)} to the front matter`] : []),
      ...wrong.map((field) => `set ${code(field)} to ${FIELDS[field]}`),
    ];
    yield {
      at: placeOfField(plan, wrong[0] ?? ''),
      subject: 'fields',
      message: `${nameOfPlan(plan)} ${list(faults)}.`,
      hint: `${list(steps).replace(/^./, (first) => first.toUpperCase())}.`,
      atMost: [...absent, ...wrong].some((field) => SCHEDULING_FIELDS.includes(field))
        ? undefined
        : context.lenient('minor'),
      fix: wrong.length === 0 ? addFields(plan, absent, context) : undefined,
    };
  },
});

function isSound({ document }: Plan, field: Field): boolean {
  const { wave, autonomous, dependsOn: depends_on, filesModified: files_modified } = document;
  const read: Partial<Record<Field, unknown>> = { wave, autonomous, depends_on, files_modified };
  return (field in read ? read[field] : scalarOf(document.field(field)?.value)) !== undefined;
}

function addFields(plan: Plan, absent: readonly Field[], context: PlanContext): Fix | undefined {
  const values = absent.map((field) => derive(plan, field, context));
  if (values.includes(undefined)) return undefined;
  const lines = absent.map((field, index) => `${field}: ${values[index] ?? ''}`);
  const earlier = (Object.keys(FIELDS) as Field[]).slice(0, Object.keys(FIELDS).indexOf(absent[0] ?? ''));
  const anchor =
    earlier.map((field) => plan.document.field(field)?.value.at).findLast(Boolean) ?? plan.source.line(1);
  return safeFix(`Add ${list(absent.map(code), 'and', 7)}`, insertLinesAfter(anchor, ...lines));
}

function derive(plan: Plan, field: Field, { phase, workspace }: PlanContext): string | undefined {
  const { tasks, dependsOn } = plan.document;
  const schedule = scheduleOf(phase, workspace);
  switch (field) {
    case 'phase':
      return scalarLike(undefined, phase.name);
    case 'plan':
      return plan.number;
    case 'type':
      return tasks.some((task) => task.kind === 'feature') ? 'tdd' : 'execute';
    case 'autonomous':
      return tasks.some((task) => task.element)
        ? String(tasks.every((task) => task.kind !== 'checkpoint'))
        : undefined;
    case 'depends_on':
      return waveOf(plan) === schedule.firstWave || schedule.plans.length === 1 ? '[]' : undefined;
    case 'wave': {
      const waves = schedule.intended
        .dependenciesOf(plan)
        .map((dependency) => (waveOf(dependency) ?? NaN) + 1);
      const wave = Math.max(1, ...waves);
      return (dependsOn ?? schedule.plans.length === 1) && !Number.isNaN(wave) ? String(wave) : undefined;
    }
    case 'files_modified': {
      const work = tasks.filter((task) => task.kind !== 'checkpoint');
      const files = uniqueBy(work.flatMap(filesWrittenBy), pathKey).map(({ value }) =>
        scalarLike(undefined, value),
      );
      return work.length > 0 && work.every((task) => task.files.length > 0)
        ? `[${files.join(', ')}]`
        : undefined;
    }
  }
}
