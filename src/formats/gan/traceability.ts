import { uniqueBy } from '../../core/collections.js';
import { nameOf } from '../../core/paths.js';
import { code, quote } from '../../core/phrases.js';
import type { Cell, GraphSection, Section, TableSection } from '../../core/section.js';
import { coverageOf, type Coverage } from './coverage.js';
import type { Plan } from './model.js';
import { liveScenarios } from './plan/document.js';
import { testFilesOf } from './plan/files.js';
import type { Scenario } from './plan/scenarios.js';

/** Which scenario proves each requirement, and which file tests it: as a table and as a graph. */
export function traceabilityOf(plan: Plan): Section[] {
  const coverage = coverageOf(plan);
  return liveScenarios(plan).length > 0 ? [tableOf(plan, coverage), graphOf(plan, coverage)] : [];
}

const specsOf = (plan: Plan, scenarios: readonly Scenario[]): string[] => [
  ...new Set(
    scenarios.flatMap((scenario) => testFilesOf(scenario, plan.testFiles)).map(({ value }) => value),
  ),
];

const labelOf = ({ id, label, slots }: Scenario): string => `${id} ${label ?? slots[0] ?? ''}`.trim();

function tableOf(plan: Plan, coverage: readonly Coverage[]): TableSection {
  const proof = (scenarios: readonly Scenario[]): Cell[] => [
    scenarios.map(({ id }) => id).join(', '),
    specsOf(plan, scenarios).map(code).join(', ') || 'none',
  ];
  const covering = new Set(coverage.flatMap(({ scenarios }) => scenarios));
  return {
    kind: 'table',
    title: `Requirements of ${quote(plan.name)}`,
    columns: ['Requirement', 'Scenario', 'Test file'],
    rows: [
      ...coverage.map(({ requirement: { id, text, at }, scenarios, isCheckedOtherwise }) => [
        { text: `${id} ${quote(text, 60)}`, link: at },
        ...(scenarios.length > 0
          ? proof(scenarios)
          : [isCheckedOtherwise ? 'checked otherwise' : 'none', '']),
      ]),
      ...liveScenarios(plan)
        .filter((scenario) => !covering.has(scenario))
        .map((scenario) => ['none named', ...proof([scenario])]),
    ],
  };
}

function graphOf(plan: Plan, coverage: readonly Coverage[]): GraphSection {
  const scenarios = uniqueBy(liveScenarios(plan), ({ id }) => id);
  // A gate such as "every scenario passes" would join everything to everything.
  const drawn = coverage.filter(
    (row) =>
      !row.isCheckedOtherwise ||
      row.scenarios.some(({ requirements }) => requirements.includes(row.requirement.id)),
  );
  const columns = [
    { label: 'Requirements', nodes: drawn.map(({ requirement: { id } }) => ({ id, label: id })) },
    {
      label: 'Scenarios',
      nodes: scenarios.map((scenario) => ({ id: scenario.id, label: labelOf(scenario) })),
    },
    {
      label: 'Test files',
      nodes: specsOf(plan, scenarios).map((path) => ({ id: path, label: nameOf(path) })),
    },
  ];
  const links = [
    ...drawn.flatMap((row) => row.scenarios.map(({ id }) => ({ from: row.requirement.id, to: id }))),
    ...scenarios.flatMap((scenario) => specsOf(plan, [scenario]).map((to) => ({ from: scenario.id, to }))),
  ];
  return {
    kind: 'graph',
    title: `From requirement to test in ${quote(plan.name)}`,
    columns: columns.filter(({ nodes }) => nodes.length > 0),
    edges: links.map((link) => ({ ...link, kind: 'dependency' })),
  };
}
