import { list } from '../../../core/phrases.js';
import { entriesOf, liveScenarios } from '../plan/document.js';
import { textIn } from '../plan/entry.js';
import { testFilesOf } from '../plan/files.js';
import { spoiled } from './examples.js';
import { planRule } from './plan-rule.js';

export const unnamedTest = planRule({
  id: 'gan/unnamed-test',
  summary: 'A live scenario has a test file but no test name.',
  reason: 'With a name for each test, the evaluator can match every result to its scenario.',
  severity: 'info',
  contracts: ['current'],
  examples: () => spoiled(['S3 "reports a failed save"', 'S3']),

  *check(plan) {
    const listed = textIn(entriesOf(plan, 'Test files to be added'));
    // A name is a few words, an identifier or a quotation between the scenario's id and the next one, or a quotation just before the id.
    const isNamed = (id: string): boolean =>
      new RegExp(
        String.raw`\b${id}\b(?:(?!\bS\d)[^\n]){0,60}?(?:\p{L}[ _-]| ["“'])\p{L}{2}|["”'] \(?${id}\b`,
        'u',
      ).test(listed);
    const unnamed = liveScenarios(plan).filter(
      (scenario) =>
        testFilesOf(scenario, plan.testFiles).length > 0 &&
        !isNamed(scenario.id) &&
        !/^(?:playwright )?test(?: name)? ?[:|(]|\btest name\b/im.test(textIn(scenario.body)),
    );
    const [file] = unnamed.slice(0, 1).flatMap((scenario) => testFilesOf(scenario, plan.testFiles));
    if (!file) return;
    const ids = unnamed.map(({ id }) => id);
    yield {
      at: file.at,
      subject: ids.join(),
      message: `No test name is given for ${list(ids)}.`,
      hint: 'Put the title of each test beside its scenario id.',
    };
  },
});
