import { list } from '../../../core/phrases.js';
import { entriesOf, liveScenarios } from '../plan/document.js';
import { textIn } from '../plan/entry.js';
import { testFilesOf } from '../plan/files.js';
import { isTemplateBlank } from '../plan/wording.js';
import { spoiled } from './examples.js';
import { planRule } from './plan-rule.js';
import { vaguePathsIn } from './vague-path.js';

export const untestedScenario = planRule({
  id: 'gan/untested-scenario',
  summary: 'A live scenario has no Playwright spec.',
  reason: 'The generator writes only the tests that the plan names, and the evaluator runs only those.',
  severity: 'major',
  examples: () => spoiled([', S3 "reports a failed save"', '']),

  *check(plan) {
    const section = plan.sections.get('Test files to be added');
    const entries = entriesOf(plan, 'Test files to be added');
    // An empty section, a blank and a vague path each have their own finding.
    const isReported =
      entries.length === 0 || isTemplateBlank(textIn(entries)) || vaguePathsIn(entries).length > 0;
    if (!section || isReported) return;
    const untested = liveScenarios(plan).filter(
      (scenario) => testFilesOf(scenario, plan.testFiles).length === 0,
    );
    const ids = [...new Set(untested.map(({ id }) => id))];
    if (ids.length === 0) return;
    yield {
      at: section.at,
      subject: ids.join(),
      message: `No test file is named for ${ids.length > 1 ? 'scenarios' : 'scenario'} ${list(ids)}.`,
      hint: 'Give the exact path of a Playwright spec, with the ids of the scenarios that it tests.',
    };
  },
});
