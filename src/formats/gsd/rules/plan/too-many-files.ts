import { uniqueBy } from '../../../../core/collections.js';
import { count } from '../../../../core/phrases.js';
import { isInPlanning } from '../../layout/workspaces.js';
import { pathKey } from '../../plan/conflicts.js';
import { spoiled } from '../examples.js';
import { nameOfPlan, placeOfField, planRule } from './define.js';

export const tooManyFiles = planRule({
  id: 'plan/too-many-files',
  summary: 'A plan modifies more than five files.',
  reason:
    'Every file that the executor reads and writes takes room in its context. `recommended` does not count planning files, and makes it major above ten.',
  severity: { recommended: 'minor', strict: 'major' },
  options: {
    max: { default: 5, about: 'The most files that raise no finding.' },
    'major-above': { default: 10, about: 'The number of files above which the finding is major.' },
  },
  examples: () =>
    spoiled([
      '  - src/route.js\n',
      ['route', 'form', 'mail', 'audit', 'limits'].map((name) => `  - src/${name}.js\n`).join(''),
    ]),
  *check(plan, { options, strict }) {
    const files = uniqueBy(plan.document.filesModified ?? [], pathKey).filter(
      ({ value }) => strict || !isInPlanning(value),
    );
    if (files.length <= options.max) return;
    yield {
      at: placeOfField(plan, 'files_modified'),
      subject: 'files',
      message: `${nameOfPlan(plan)} modifies ${count(files.length, 'file')}, and a plan should keep to ${options.max}.`,
      hint: 'Split it into plans that each own a few of them.',
      raisedTo: files.length > options['major-above'] ? ('major' as const) : undefined,
    };
  },
});
