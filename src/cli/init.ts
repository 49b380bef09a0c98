import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CONFIG_PATH } from '../config/settings.js';
import { isWithin } from '../core/paths.js';
import { count, list } from '../core/phrases.js';
import type { Settings } from '../core/settings.js';
import { FORMATS } from '../formats/index.js';
import { writeRepair } from '../repair/write.js';
import { printable } from '../report/escape.js';
import { joinParagraphs } from '../report/terminal.js';
import { gitRecords } from '../tree/git.js';
import { actionLocation } from './action-location.js';
import { colours, refuseOtherFormats, settingsOnDisk, type CommonFlags, type Result } from './session.js';
import { starterConfig } from './starter-config.js';
import { survey, type FormatInUse } from './survey.js';
import { PLACEHOLDER, workflowsUsing } from './workflows.js';

const REPOSITORY_SETTINGS = [
  'Require the status check `planvet`, once it has passed on a pull request: Settings > Rules > Rulesets.',
  'For repairs, turn on "Allow GitHub Actions to create and approve pull requests": Settings > Actions > General.',
];

export async function init(flags: CommonFlags & { readonly uses?: string }): Promise<Result> {
  refuseOtherFormats(flags, 'init', 'terminal');
  const { directory } = flags;
  const uses = actionLocation(flags.uses);
  const settings = await settingsOnDisk(flags);
  const found = await survey(flags, settings);

  const workflows = Object.entries(workflowsUsing(uses ?? PLACEHOLDER));
  const files = [
    ...workflows.map(([name, text]) => ({ path: `.github/workflows/${name}`, text })),
    {
      path: CONFIG_PATH,
      text: starterConfig(
        found.map(({ format }) => format.id),
        settings.preset,
        uses,
      ),
    },
  ].map((file) => ({ ...file, existing: existingName(directory, file.path) }));
  const fresh = files.filter(({ existing }) => !existing);
  writeRepair(
    directory,
    fresh.map(({ path, text }) => ({ path, text, from: undefined, formerText: '' })),
  );

  const unfilled = files
    .map(({ path, existing = path }) => join(directory, existing))
    .filter((path) => lstatSync(path).isFile() && readFileSync(path, 'utf8').includes(`uses: ${PLACEHOLDER}`))
    .map((path) => basename(path));
  const steps = [
    ...(unfilled.length > 0
      ? [
          `Replace ${PLACEHOLDER} in ${list(unfilled)} with your copy of planvet on GitHub, and a tag or commit of it.\n     They cannot run until you do. Or delete them, and run init again with --uses.`,
        ]
      : []),
    ...(fresh.length > 0 ? ['Commit the new files, and merge them into the default branch.'] : []),
    ...REPOSITORY_SETTINGS,
  ];
  const output = joinParagraphs([
    [describe(found)],
    files.map(({ path, existing }) =>
      existing ? `Kept  ${existing}, which was already there` : `Wrote ${path}`,
    ),
    (await warnings(directory, found, settings)).map((text) => colours.yellow(`Warning: ${printable(text)}`)),
    [colours.bold('Next'), ...steps.map((step, index) => `  ${index + 1}. ${step}`)],
  ]);
  return { output, status: 0 };
}

/** GitHub would run a workflow twice if it were there under both endings. */
const existingName = (directory: string, path: string): string | undefined =>
  [path, path.replace(/yml$/, 'yaml')].find((name) =>
    lstatSync(join(directory, name), { throwIfNoEntry: false }),
  );

function describe(found: readonly FormatInUse[]): string {
  if (found.length === 0) return 'Found no plans yet. Pull requests that have none pass at once.';
  const nameOf = (id: string): string => (id === 'phased' ? id : id.toUpperCase());
  return `Found ${list(found.map(({ format, plans }) => (plans > 0 ? count(plans, `${nameOf(format.id)} plan`) : `${nameOf(format.id)} files without a current plan`)))}.`;
}

async function warnings(
  directory: string,
  found: readonly FormatInUse[],
  settings: Settings,
): Promise<string[]> {
  if (!existsSync(join(directory, '.git'))) {
    return ['This is not the root of a git repository, and GitHub reads .github/ only there.'];
  }
  const listIgnored = (...flags: string[]): Promise<string[]> =>
    gitRecords(directory, ['ls-files', '-z', '--ignored', '--exclude-standard', ...flags]);
  // A pattern also keeps new plans out where the earlier ones are tracked.
  const ignored = (
    await Promise.all([listIgnored('--others', '--directory'), listIgnored('--cached')])
  ).flat();
  const documents = found.flatMap((format) => format.documents);
  const hidesPlans = (entry: string): boolean =>
    documents.some((path) => isWithin(path, entry.replace(/\/$/, ''))) ||
    (entry.endsWith('/') &&
      FORMATS.some((format) => format.resembles && format.mayHold(`${entry}plan.md`, settings)));
  const hidden = ignored.filter(hidesPlans);
  return hidden.length > 0
    ? [
        `git's ignore patterns cover ${list(hidden, 'and', 2)}. Plans that are not committed cannot be reviewed in a pull request.`,
      ]
    : [];
}
