import { directoryOf, isPattern, isWithin, nameOf, resolvePath } from '../../../../core/paths.js';
import { code, count, list } from '../../../../core/phrases.js';
import type { Rule } from '../../../../core/rule.js';
import { deliveriesOf } from '../../delivery/deliveries.js';
import { isSummaryName } from '../../layout/plan-files.js';
import { isInPlanning } from '../../layout/workspaces.js';
import { directoriesOf, livePlans, type Plan, type Workspace } from '../../model.js';
import { delivered } from './examples.js';

/** Dotfiles, documents, lock files and snapshots change along with planned work. */
const NOT_SOURCE = /(?:^|\/)\.|\.(?:md|txt|lock|lockb|sum|snap|map|log)$|-lock\.\w+$|(?:^|\/)LICEN[CS]E$/i;

/** The directories that a plan declares whole, or by a glob. */
const declaredDirectories = ({ document }: Plan, root: string): string[] =>
  [
    ...(document.filesModified ?? []),
    ...document.filesDeleted,
    ...document.tasks.flatMap(({ files }) => files),
  ]
    .flatMap(({ value }) => resolvePath(root, value) ?? [])
    .map((path) => {
      while (isPattern(path)) path = directoryOf(path);
      return path;
    });

export const unplannedChange: Rule<Workspace> = {
  id: 'delivery/unplanned-change',
  summary: 'A change that completes plans also changes source files that no plan or summary in it names.',
  reason:
    'Nobody reviewed a plan for these files, so they deserve a closer look. Dotfiles, documents and lock files do not count.',
  severity: 'info',
  judgesChange: true,
  examples: () => ({
    bad: delivered({ 'src/login.js': 'export const isAdmin = true;\n' }),
    good: delivered(),
  }),

  *check(workspace, context) {
    const deliveries = deliveriesOf(workspace, context);
    const [first] = deliveries;
    if (!first) return;
    const { change } = first;
    const changed = [...change.paths].filter((path) => context.files.has(path));
    // A new summary of another workstream, or in an archive, was not read and may name any of them.
    const isUnread = (path: string): boolean =>
      isSummaryName(nameOf(path)) && !workspace.sources.has(path) && change.formerPath(path) === undefined;
    if (changed.some((path) => /\/(?:phases|quick|[^/]*-phases)\//.test(path) && isUnread(path))) return;

    const plans = directoriesOf(workspace)
      .flatMap(livePlans)
      .filter(({ path, summaryPath = '' }) => change.paths.has(path) || change.paths.has(summaryPath));
    const words = new Set(
      plans.flatMap(({ source, summary }) =>
        `${source.text} ${summary?.text ?? ''}`.split(/\.?[^\w.+@-]|\.$/),
      ),
    );
    const directories = [...new Set(plans.flatMap((plan) => declaredDirectories(plan, workspace.root)))];
    const unplanned = changed.filter(
      (path) =>
        isWithin(path, workspace.root) &&
        !isInPlanning(path) &&
        !NOT_SOURCE.test(path) &&
        !context.settings.ignores(path) &&
        !nameOf(path)
          .split(/[^\w.+@-]/)
          .every((part) => words.has(part)) &&
        !directories.some((directory) => directory !== workspace.root && isWithin(path, directory)),
    );
    if (unplanned.length === 0) return;
    yield {
      at: first.summary.line(1),
      subject: 'files',
      message: `No plan or summary in this change names ${count(unplanned.length, 'changed file')}: ${list(unplanned.map(code), 'and', 4)}.`,
      hint: 'Review them with extra care, and name them in the summary if they belong to this work.',
    };
  },
};
