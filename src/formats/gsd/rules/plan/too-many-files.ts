import { uniqueBy } from '../../../../core/collections.js';
import { count } from '../../../../core/phrases.js';
import { isInPlanning } from '../../layout/workspaces.js';
import { isMarker, pathKey } from '../../plan/conflicts.js';
import { spoiled } from '../examples.js';
import { nameOfPlan, placeOfField, planRule } from './define.js';

export const tooManyFiles = planRule({
  id: 'plan/too-many-files',
  summary: 'A plan modifies more than five files.',
  reason:
    'Every file that the executor reads and writes takes room in its context. `recommended` does not count planning files, and makes it major above fifteen pieces of work: a page with its translations is one, and tests, fixtures, lock files and package markers are none. Once the plan has run, it is info.',
  severity: { recommended: 'minor', strict: 'major' },
  options: {
    max: { default: 5, about: 'The most files that raise no finding.' },
    'major-above': { default: 15, about: 'The number of pieces of work above which the finding is major.' },
  },
  examples: () =>
    spoiled([
      '  - src/route.js\n',
      ['route', 'form', 'mail', 'audit', 'limits'].map((name) => `  - src/${name}.js\n`).join(''),
    ]),
  *check(plan, { options, strict, lenient }) {
    const files = uniqueBy(plan.document.filesModified ?? [], pathKey).filter(
      ({ value }) => strict || !isInPlanning(value),
    );
    if (files.length <= options.max) return;
    yield {
      at: placeOfField(plan, 'files_modified'),
      subject: 'files',
      message: `${nameOfPlan(plan)} modifies ${count(files.length, 'file')}, and a plan should keep to ${options.max}.`,
      hint: `Split ${nameOfPlan(plan)} into plans that each own a few of them.`,
      atMost: plan.executed ? lenient('info') : undefined,
      raisedTo: piecesOfWork(files.map(pathKey)) > options['major-above'] ? ('major' as const) : undefined,
    };
  },
});

const SUPPORTING =
  /(?:^|\/)(?:_*(?:tests?|fixtures|mocks?)_*\/|testdata\/|test_[^/]*$|go\.sum$)|[._](?:test|spec)\.\w+$|[.-]lock(?:\.\w+)?$/;

function piecesOfWork(paths: readonly string[]): number {
  const substantial = paths.filter((path) => !SUPPORTING.test(path) && !isMarker(path));
  return uniqueBy(substantial, (path) => path.replace(/(?<=docs?\/)[a-z]{2}(?:[-_]\w{2})?\//i, '')).length;
}
