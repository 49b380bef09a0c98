import { code, count } from '../../../core/phrases.js';
import { textIn } from '../plan/entry.js';
import { isTemplateBlank } from '../plan/wording.js';
import { miscounts } from '../rubric/file.js';
import { copiesOf } from '../rubric/locate.js';
import { project, RUBRIC } from './examples.js';
import { planRule } from './plan-rule.js';

export const missingRubric = planRule({
  id: 'gan/missing-rubric',
  summary:
    'The rubric that a plan is scored by is absent, or its declared total is not the number of its rows.',
  reason:
    'The evaluator would have to guess the denominator. Other versions of the contract allow for both, so there an absent file is at most major, and no finding if the plan says NOT FOUND.',
  severity: 'blocker',
  examples: () => ({ bad: project([], RUBRIC.replace('criteria: 4', 'criteria: 3')), good: project() }),

  *check({ rubricSection: section, rubrics }, { contract, files }) {
    if (!section || section.heading.children.length === 0) return;
    const text = textIn(section.heading.children);
    if (contract !== 'current' && /\bNOT FOUND\b/.test(text)) return;
    if (rubrics.length === 0 && !isTemplateBlank(section.accounting[0]?.text.replace(/^[^:]*: /, '') ?? '')) {
      yield {
        at: section.heading.at,
        subject: 'unnamed',
        message: 'The Rubric section selects no rubric file that could be read.',
        hint: 'Give the path of the rubric, such as `.gan/rubrics/ui-quality.md`.',
        atMost: 'major',
      };
    }
    for (const { reference, stem, file } of rubrics) {
      const { at, value: written } = reference;
      if (file === 'unreadable') {
        yield {
          skipped: `the rubric ${code(written)} is outside the repository, or has no rows with ids such as 1.1`,
        };
      } else if (file === 'absent') {
        const [copy] = copiesOf(written, files);
        yield {
          at,
          subject: stem,
          message: `The rubric ${code(written)} is not in the repository.`,
          hint: copy
            ? `Correct the path: there is one at ${code(copy)}.`
            : 'Commit the rubric, or set the status to BLOCKED until it is there.',
          atMost: contract === 'current' ? undefined : 'major',
        };
      } else if (contract === 'current' && miscounts(file)) {
        yield {
          at,
          subject: stem,
          message: `The rubric ${code(file.source.path)} declares ${file.declaredTotal ?? 0} criteria, but has ${count(file.rows.length, 'row')} with distinct ids.`,
          hint: 'Correct the rubric and bind the plan to it again, or set the status to BLOCKED.',
        };
      }
    }
  },
});
