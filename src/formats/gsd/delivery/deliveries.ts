import { oncePer, uniqueBy } from '../../../core/collections.js';
import { isWithin, nameOf } from '../../../core/paths.js';
import type { Change, Situation } from '../../../core/rule.js';
import type { FileNames } from '../../../core/snapshot.js';
import { textOf, type Located } from '../../../core/source.js';
import type { Plan, Workspace } from '../model.js';
import type { Artifact, KeyLink } from '../plan/must-haves.js';
import { arrivalsIn, wasAlreadyComplete, type Arrival } from './arrivals.js';
import { isMeantToBeAbsent } from './excuses.js';
import { locatorFor, type Locator, type NamedFile } from './locate.js';

export interface PromisedArtifact {
  readonly artifact: Artifact;
  readonly file: NamedFile;
}

export interface PromisedLink {
  readonly link: KeyLink;
  readonly from: NamedFile | undefined;
  readonly to: NamedFile | undefined;
}

/** A plan that the change completes, with what it promised, as far as names tell. */
export interface Delivery extends Arrival {
  readonly workspace: Workspace;
  readonly change: Change<Workspace>;
  readonly locator: Locator;
  /** From `files_modified` (or else the tasks) and the artifacts, less declared deletions. */
  readonly files: readonly NamedFile[];
  readonly artifacts: readonly PromisedArtifact[];
  readonly links: readonly PromisedLink[];
  /** Those of its files that the change adds, edits or removes. */
  readonly touched: readonly NamedFile[];
}

/** With no base, nothing is delivered. */
export const deliveriesOf = (workspace: Workspace, { files, change }: Situation<Workspace>): Delivery[] =>
  change ? deliveredBy(workspace, files, change) : [];

const deliveredBy = oncePer(
  (workspace: Workspace, files: FileNames, change: Change<Workspace>): Delivery[] => {
    const locator = locatorFor(workspace.root, files, change.baseFiles, change.paths);
    return arrivalsIn(workspace, change).flatMap((arrival) => {
      const promises = promisesOf(arrival.plan, locator);
      const touched = promises.files.filter(
        ({ path }) =>
          change.paths.has(path) ||
          (files.hasDirectory(path) && [...change.paths].some((changed) => isWithin(changed, path))),
      );
      // A lost summary that is put back delivers nothing. Its work was merged long ago.
      if (touched.length === 0 && wasAlreadyComplete(arrival, change)) return [];
      return { ...arrival, ...promises, workspace, change, locator, touched };
    });
  },
);

const DECLARES_DELETION =
  /\b(?:deleted|removed|absent):\s*true|exists?:\s*false|:\s*"?(?:deleted?|removed?|absent)"?\s*$/im;

export function promisesOf(plan: Plan, locator: Locator): Pick<Delivery, 'files' | 'artifacts' | 'links'> {
  const { filesModified, filesDeleted, tasks, mustHaves } = plan.document;
  const locateAll = (entries: readonly Located[]): NamedFile[] =>
    entries.flatMap((entry) => locator.locate(entry) ?? []);
  // A task also lists what it only reads, or writes and throws away.
  const inTasks = locateAll(tasks.flatMap((task) => task.files));
  const listed = filesModified ? locateAll(filesModified) : inTasks;
  const artifacts = (mustHaves?.artifacts ?? []).flatMap((artifact) => {
    const file = locator.locate(artifact.path);
    return file ? { artifact, file } : [];
  });
  const named = [...listed, ...artifacts.map(({ file }) => file)];
  const toDelete = new Set(
    [
      ...locateAll(filesDeleted),
      ...[...named, ...inTasks].filter(({ note }) => isMeantToBeAbsent(note)),
      ...artifacts
        .filter(
          ({ artifact }) =>
            isMeantToBeAbsent(artifact.provides ?? '') || DECLARES_DELETION.test(textOf(artifact.at)),
        )
        .map(({ file }) => file),
    ].flatMap(({ path, exists }) => (exists ? [] : path)),
  );
  return {
    files: uniqueBy(named, ({ path }) => path).filter(({ path }) => !toDelete.has(path)),
    artifacts: artifacts.filter(({ file }) => !toDelete.has(file.path)),
    links: (mustHaves?.keyLinks ?? []).map((link) => ({
      link,
      from: link.from && locator.locate(link.from),
      to: link.to && targetOf(link.to, locator, named),
    })),
  };
}

/** The file at the far end of a link. Where that is a module or a symbol, it is the plan's file of that name. */
function targetOf(end: Located, locator: Locator, planned: readonly NamedFile[]): NamedFile | undefined {
  const located = locator.locate(end);
  if (located && (located.exists || located.path.includes('/'))) return located;
  const words = new Set(end.value.toLowerCase().split(/[^\w-]+/));
  return planned.find(
    ({ path, exists }) =>
      exists &&
      words.has(
        nameOf(path)
          .toLowerCase()
          .replace(/\.\w+$/, ''),
      ),
  );
}
