import { groupBy, uniqueBy } from '../../core/collections.js';
import type { PlanOutline } from '../../core/format.js';
import { nameOf } from '../../core/paths.js';
import type { PlanFile } from './model.js';
import { entriesOf } from './plan/document.js';
import { flatten, textIn } from './plan/entry.js';
import { pathsIn } from './plan/files.js';

const STATUS_NAMES = { ready: 'READY', blocked: 'BLOCKED', unexplained: 'BLOCKED', invalid: 'invalid' };

export function outlineOf({ source, plan }: PlanFile): PlanOutline {
  if (!plan) return { source, name: nameOf(source.path), values: {}, facets: [] };
  const { name, status, scenarios, requirements, rubrics, testFiles } = plan;
  const files = flatten(entriesOf(plan, 'Files to be modified')).flatMap(({ text }) =>
    pathsIn(text).slice(0, 1),
  );
  const totals = rubrics.map(({ stem, sums }) => [`N of ${stem}`, sums.at(-1)?.result.toString()] as const);
  return {
    source,
    name,
    headline: ['status'],
    values: {
      status: status && STATUS_NAMES[status.kind],
      goal: textIn(entriesOf(plan, 'Goal')),
      ...Object.fromEntries(totals),
    },
    facets: [
      {
        noun: 'scenario',
        style: 'code',
        counted: true,
        items: scenarios.map(({ id, title, body }) => ({ name: id, detail: `${title} ${textIn(body)}` })),
      },
      {
        noun: 'requirement',
        style: 'code',
        counted: requirements.length > 0,
        items: uniqueBy(requirements, ({ id }) => id).map(({ id, text }) => ({ name: id, detail: text })),
      },
      {
        noun: 'rubric',
        style: 'code',
        items: rubrics.map(({ stem, hashes }) => ({ name: stem, detail: hashes[0]?.value ?? '' })),
      },
      { noun: 'file', style: 'code', items: files.map((path) => ({ name: path })) },
      {
        noun: 'test file',
        style: 'code',
        items: [...groupBy(testFiles, ({ value }) => value)].map(([path, entries]) => ({
          name: path,
          detail: [...new Set(entries.flatMap((entry) => entry.scenarios))].sort().join(' '),
        })),
      },
    ],
  };
}
