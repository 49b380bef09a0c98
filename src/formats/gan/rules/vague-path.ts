import { code, quote } from '../../../core/phrases.js';
import type { Located } from '../../../core/source.js';
import { entriesOf } from '../plan/document.js';
import { flatten, type Entry } from '../plan/entry.js';
import { isExact, pathsIn } from '../plan/files.js';
import { isNegated, isTemplateBlank } from '../plan/wording.js';
import { spoiled } from './examples.js';
import { planRule } from './plan-rule.js';

const NO_PATH = /^(?:various|several|some|relevant|related|misc\w*|whatever|wherever|somewhere)\b/i;
const NOT_OWNED = /\b(?:existing|retain\w*|keep|unchanged|untouched|generated|snapshots?|read-only)\b/i;

/** The entries that should name a file, and name a pattern, a directory or nothing instead. */
export function vaguePathsIn(entries: readonly Entry[]): Located[] {
  return entries.flatMap((entry) => {
    const { text, at, children } = entry;
    if (NOT_OWNED.test(text) || isTemplateBlank(text)) return [];
    const paths = flatten([entry]).flatMap((inner) => pathsIn(inner.text));
    if (paths.some((path) => isExact(path) && /\.\w+$/.test(path))) {
      return pathsIn(text).length > 0 || isNegated(text) ? [] : vaguePathsIn(children);
    }
    const [first] = paths;
    if (first && text.startsWith(first) && !isExact(first)) return { value: code(first), at };
    return NO_PATH.test(text) ? { value: quote(text), at } : isNegated(text) ? [] : vaguePathsIn(children);
  });
}

export const vaguePath = planRule({
  id: 'gan/vague-path',
  summary: 'A file to modify or a test to add is given as a pattern, a directory or no path at all.',
  reason:
    'The generator may touch only the files that the plan owns, and the evaluator looks for the tests by path.',
  severity: 'major',
  examples: () => spoiled(['src/search/saved-list.ts', 'src/search/*']),

  *check(plan) {
    for (const name of ['Files to be modified', 'Test files to be added'] as const) {
      for (const { value, at } of vaguePathsIn(entriesOf(plan, name))) {
        yield {
          at,
          subject: value,
          message: `${value} is not the exact path of a file.`,
          hint: 'Name each file by its path from the root of the project.',
        };
      }
    }
  },
});
