import { directoryOf, nameOf } from '../../../core/paths.js';
import type { Facts, Needs, Situation } from '../../../core/rule.js';
import type { Source } from '../../../core/source.js';
import { readSummary } from '../documents/summary.js';
import { ignoreFilesFor, isIgnoredBy } from '../layout/git-ignore.js';
import { isInPlanning } from '../layout/workspaces.js';
import { livePlans, type Workspace } from '../model.js';
import { directoriesOf } from './arrivals.js';
import { deliveriesOf, promisesOf, type Delivery } from './deliveries.js';
import { saysItIsGone } from './excuses.js';
import type { NamedFile } from './locate.js';

export type Evidence = Situation<Workspace> & { readonly facts: Facts };

/** Only a file that is absent raises the question of whether git ignores it. */
export const ignoreFileNeeds = (workspace: Workspace, situation: Situation<Workspace>): Needs => ({
  files: deliveriesOf(workspace, situation)
    .flatMap(({ files }) => files.filter(({ exists }) => !exists))
    .flatMap(({ path }) => ignoreFilesFor(directoryOf(path))),
});

/** Whether a file is absent although git would have tracked it. */
export function isMissing({ path, exists }: NamedFile, { facts }: Evidence): boolean {
  if (exists) return false;
  const ignoreFiles = ignoreFilesFor(directoryOf(path)).flatMap((file) => facts.sources.get(file) ?? []);
  return !isIgnoredBy(ignoreFiles, path) && !isIgnoredBy(ignoreFiles, `${path}/`);
}

/** The plans and summaries, among those read, that come after a delivered plan. Quick tasks may come at any time. */
export function laterDocuments({ workspace, plan, change }: Delivery): Source[] {
  const plans = directoriesOf(workspace).flatMap(livePlans);
  const own = plans.indexOf(plan);
  const isQuickTask = workspace.quickTasks.some((task) => task.plans?.includes(plan));
  return plans
    .filter((other, index) => index > own || (isQuickTask && index < own && change.paths.has(other.path)))
    .flatMap(({ source, summary }) => (summary ? [source, summary] : [source]));
}

/** What the change itself says about why a file is absent, as a clause. */
export function explanationOf(delivery: Delivery, { path }: NamedFile): string | undefined {
  const { summary, locator, files } = delivery;
  const teller = [summary, ...laterDocuments(delivery)].find((source) => saysItIsGone(source, path));
  if (teller) return `${nameOf(teller.path)} says that it was deleted, renamed or deferred`;
  if (!readSummary(summary).claimsCompletion) return 'the summary says that the plan is not finished';
  const lookalike = locator.lookalikes(path).find((found) => !files.some((file) => file.path === found));
  return lookalike && `the change adds ${lookalike}, which may be the same file`;
}

const NAMES_ANOTHER_REPOSITORY =
  /\b(?:separate|another|other|sibling|external|different|companion|cross)[ -](?:git )?repo|^(?:target[_-])?(?:repo|repository|working[_-]dir\w*):|"sub_repos":\s*\[\s*"/im;
const NOT_CODE = /(?:^|\/)\.|\.(?:md|txt)$|^LICEN[CS]E/i;

/**
 * Whether the plan's work seems to be kept in another repository or on another branch: not one of its
 * directories is here, and either the documents say so or the plans that were finished before left nothing either.
 */
export function worksElsewhere(delivery: Delivery, { files }: Evidence): boolean {
  const { workspace, change, locator, plan, summary } = delivery;
  if (delivery.files.some(({ exists }) => exists)) return false;
  const isBare = ![...files.listing.keys()].some((path) => !isInPlanning(path) && !NOT_CODE.test(path));
  const finishedBefore = change.baseModels
    .filter(({ directory }) => directory === workspace.directory)
    .flatMap(directoriesOf);
  if (isBare && finishedBefore.some(({ planFiles }) => planFiles.some((file) => file.summaryPath)))
    return true;

  const hasHome = ({ path }: NamedFile): boolean =>
    directoryOf(path) !== workspace.root && files.hasDirectory(directoryOf(path));
  if (delivery.files.some(hasHome)) return false;
  const config = workspace.sources.get(`${workspace.planning}/config.json`);
  if ([plan.source, summary, config].some((source) => NAMES_ANOTHER_REPOSITORY.test(source?.text ?? '')))
    return true;
  const earlierFiles = finishedBefore
    .flatMap(livePlans)
    .flatMap((earlier) => (earlier.executed ? promisesOf(earlier, locator).files : []));
  return earlierFiles.length > 1 && !earlierFiles.some(({ exists }) => exists);
}

/**
 * Whether the change only puts old work on record, as when a project starts to commit its planning directory.
 * It shows in plans that are new, while their files are all there and untouched. Code has moved on since.
 */
export function recordsOldWork(delivery: Delivery, evidence: Evidence): boolean {
  const isOld = ({ former, touched }: Delivery): boolean => !former && touched.length === 0;
  return (
    isOld(delivery) &&
    deliveriesOf(delivery.workspace, evidence).some(
      (other) =>
        other !== delivery &&
        isOld(other) &&
        other.files.length > 1 &&
        other.files.every(({ exists }) => exists),
    )
  );
}

/** Whether a summary names a source file that the change holds, so that work was done, if not where planned. */
function namesChangedSource({ summary, change }: Delivery): boolean {
  return [...change.paths].some(
    (path) => !isInPlanning(path) && !NOT_CODE.test(path) && summary.text.includes(path),
  );
}

/** The files of a plan that delivered none of them, with nothing to explain it. Otherwise empty. */
export function undeliveredFiles(delivery: Delivery, evidence: Evidence): NamedFile[] {
  const { files, touched, change } = delivery;
  if (touched.length > 0 || files.some(({ path, exists }) => exists || change.baseFiles.exists(path)))
    return [];
  const missing = files.filter((file) => isMissing(file, evidence));
  const isExplained =
    missing.length < 2 ||
    missing.some(
      (file) => explanationOf(delivery, file) !== undefined || saysItIsGone(delivery.plan.source, file.path),
    ) ||
    namesChangedSource(delivery) ||
    worksElsewhere(delivery, evidence) ||
    recordsOldWork(delivery, evidence);
  return isExplained ? [] : missing;
}
