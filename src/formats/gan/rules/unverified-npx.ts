import { uniqueBy } from '../../../core/collections.js';
import { code } from '../../../core/phrases.js';
import type { FileNames } from '../../../core/snapshot.js';
import { textOf, type Located } from '../../../core/source.js';
import type { Plan } from '../model.js';
import { flatten } from '../plan/entry.js';
import { isNegated } from '../plan/wording.js';
import { spoiled } from './examples.js';
import { planRule } from './plan-rule.js';

const COMMAND = /(?<![\w-])npx((?: +--?[\w-]*){0,5}) +(@?[a-z][\w./-]{0,100}\w)/g;
const NEVER_DOWNLOADS = /--(?:no|no-install|offline)(?: |$)/;
const PROSE =
  /^(?:is|are|and|or|to|for|in|of|with|that|will|would|may|can|commands?|downloads?|calls?|use|needed)$/;
const PACKAGES_OF_COMMANDS: Readonly<Record<string, string>> = { tsc: 'typescript' };
const MOST_MANIFESTS = 100;

/** The packages that the plan runs in a way that would download them if they were not installed. */
function packagesRunBy(plan: Plan): Located[] {
  const found = flatten(plan.entries).flatMap(({ at }) => {
    const text = textOf(at);
    return [...text.matchAll(COMMAND)].flatMap(({ 1: flags = '', 2: value = '', index }) => {
      const before = text.slice(Math.max(index - 60, 0), index).replace(/^.*[.;:,] /s, '');
      return NEVER_DOWNLOADS.test(flags) || PROSE.test(value) || isNegated(before) ? [] : { value, at };
    });
  });
  return uniqueBy(found, ({ value }) => value);
}

const manifestsIn = (files: FileNames): string[] =>
  [...files.listing.keys()]
    .filter((path) => /(?:^|\/)package\.json$/.test(path) && !path.includes('node_modules/'))
    .sort((a, b) => a.length - b.length)
    .slice(0, MOST_MANIFESTS);

export const unverifiedNpx = planRule({
  id: 'gan/unverified-npx',
  summary: 'The plan runs a package with `npx` that the project does not depend on.',
  reason: '`npx` downloads and runs whatever the registry holds under that name.',
  severity: 'minor',
  examples: () => spoiled(['npx playwright test', 'npx cypress run']),
  needs: ({ plan }, { files }) => ({
    files: plan && packagesRunBy(plan).length > 0 ? manifestsIn(files) : [],
  }),

  *check(plan, { facts, files }) {
    const packages = packagesRunBy(plan);
    if (packages.length === 0) return;
    const keys = manifestsIn(files).flatMap((path) =>
      [...(facts.sources.get(path)?.text ?? '').matchAll(/"([@\w./-]{1,214})" ?:/g)].map(
        ([, key = '']) => key,
      ),
    );
    // A command is often one part of its package's name: `playwright` comes with `@playwright/test`.
    const known = new Set(keys.flatMap((key) => [key, ...key.split(/[@/]/), key.replace(/-cli$/, '')]));
    for (const { value, at } of packages) {
      if (known.has(value) || known.has(PACKAGES_OF_COMMANDS[value] ?? value)) continue;
      yield {
        at,
        subject: value,
        message: `${code(`npx ${value}`)} may download a package: no \`package.json\` of the project depends on it.`,
        hint: 'Use a script that the project has, or name the missing dependency as a blocker.',
      };
    }
  },
});
