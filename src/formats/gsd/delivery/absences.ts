import { directoryOf, nameOf, resolvePath } from '../../../core/paths.js';
import { code } from '../../../core/phrases.js';
import type { Facts, Needs, Situation } from '../../../core/rule.js';
import type { Source } from '../../../core/source.js';
import { readSummary } from '../documents/summary.js';
import { ignoreFilesAbove, isIgnoredBy } from '../../../text/git-ignore.js';
import { isInPlanning } from '../layout/workspaces.js';
import { directoriesOf, formerWorkspace, livePlans, type Workspace } from '../model.js';
import { deliveriesOf, promisesOf, type Delivery } from './deliveries.js';
import { saysItIsGone } from './excuses.js';
import type { NamedFile } from './locate.js';

export type Evidence = Situation<Workspace> & { readonly facts: Facts };

/** Only a file that is absent raises the question of whether git ignores it. */
export const ignoreFileNeeds = (workspace: Workspace, situation: Situation<Workspace>): Needs => ({
  files: deliveriesOf(workspace, situation)
    .flatMap(({ files }) => files.filter(({ exists }) => !exists))
    .flatMap(({ path }) => ignoreFilesAbove(path)),
});

/** Whether a file is absent although git would have tracked it. */
export function isMissing({ path, exists, isDirectory }: NamedFile, { facts }: Evidence): boolean {
  if (exists) return false;
  const ignoreFiles = ignoreFilesAbove(path).flatMap((file) => facts.sources.get(file) ?? []);
  return !isIgnoredBy(ignoreFiles, path) && !(isDirectory && isIgnoredBy(ignoreFiles, `${path}/any`));
}

/** Each absent file is looked up in the plans after its own, so their number must be bounded. */
const MOST_LATER_PLANS = 200;

/** The plans and summaries, among those read, that come after a delivered plan. Quick tasks may come at any time. */
export function laterDocuments({ workspace, plan, change }: Delivery): Source[] {
  const plans = directoriesOf(workspace).flatMap(livePlans);
  const own = plans.indexOf(plan);
  const isQuickTask = workspace.quickTasks.some((task) => task.plans?.includes(plan));
  return plans
    .filter((other, index) => index > own || (isQuickTask && index < own && change.paths.has(other.path)))
    .slice(0, MOST_LATER_PLANS)
    .flatMap(({ source, summary }) => (summary ? [source, summary] : [source]));
}

/** Whether later plans of the change lose files in the same part of the tree. A clean-up seldom names all that it takes. */
function hasLaterCleanUp(delivery: Delivery, path: string, evidence: Evidence): boolean {
  const { workspace, change } = delivery;
  const areaOf = (file: string): string | undefined =>
    file.slice(workspace.root.length).split('/').find(Boolean);
  const deliveries = deliveriesOf(workspace, evidence);
  return deliveries
    .slice(deliveries.indexOf(delivery) + 1)
    .slice(0, MOST_LATER_PLANS)
    .some(({ plan: { document } }) =>
      [...(document.filesModified ?? []), ...document.filesDeleted]
        .flatMap((entry) => resolvePath(workspace.root, entry.value) ?? [])
        .some(
          (file) => areaOf(file) === areaOf(path) && change.baseFiles.has(file) && !evidence.files.has(file),
        ),
    );
}

/** What the change itself shows about why a file is absent, as a clause. */
export function explanationOf(delivery: Delivery, file: NamedFile, evidence: Evidence): string | undefined {
  const { summary, locator, files } = delivery;
  const { path } = file;
  if (!readSummary(summary).claimsCompletion) return 'the summary says that the plan is not finished';
  const teller = [summary, ...laterDocuments(delivery)].find((source) => saysItIsGone(source, path));
  if (teller) return `${code(nameOf(teller.path))} speaks of a deletion, a rename or a deferral`;
  if (recordsOldWork(delivery, evidence)) return 'the work is older than this change';
  const lookalike = locator
    .lookalikes(path)
    .find((found) => !files.some((planned) => planned.path === found));
  if (lookalike) return `the change adds ${code(lookalike)}, which may be the same file`;
  if (hasLaterCleanUp(delivery, path, evidence)) return 'later work in this change deletes files nearby';
  return file.isDirectory ? 'git keeps no directory that is empty' : undefined;
}

const NAMES_ANOTHER_REPOSITORY =
  /\b(?:separate|another|other|sibling|external|different|companion|cross)[ -](?:git )?repo|\bgit clone\b|\b(?:cd|git -C|working directory:) \W?(?:\/tmp|\.\.)\/|^(?:target[_-])?(?:repo|repository|working[_-]dir\w*):|"sub_repos":\s*\[\s*"/im;
/** As a statement of its own. In passing, the words are about one task. */
const OWNS_UP_TO_NO_WORK =
  /^[-*> ]{0,6}(?:no (?:code |source |file )?changes|(?:this plan was )?not executed)\b/im;
/** One or two finished plans without code may be the same fault as this one. */
const PLANS_THAT_SHOW_A_HABIT = 3;
const NOT_CODE = /(?:^|\/)\.|\.(?:md|txt)$|^LICEN[CS]E/i;

/**
 * Whether the plan's work seems to be kept in another repository or on another branch: not one of its
 * directories is here, and either the documents say so or the plans that were finished before left nothing either.
 */
export function worksElsewhere(delivery: Delivery, { files }: Evidence): boolean {
  const { workspace, change, locator, plan, summary } = delivery;
  if (delivery.files.some(({ exists }) => exists)) return false;
  const isBare = ![...files.listing.keys()].some((path) => !isInPlanning(path) && !NOT_CODE.test(path));
  const base = formerWorkspace(workspace, change);
  const finishedBefore = base ? directoriesOf(base) : [];
  const finished = finishedBefore
    .flatMap(({ planFiles }) => planFiles)
    .filter(({ summaryPath }) => summaryPath);
  const hasHabit = finished.length >= PLANS_THAT_SHOW_A_HABIT;
  if (isBare && hasHabit) return true;

  const hasHome = ({ path }: NamedFile): boolean =>
    directoryOf(path) !== workspace.root && files.hasDirectory(directoryOf(path));
  if (delivery.files.some(hasHome)) return false;
  const config = workspace.sources.get(`${workspace.planning}/config.json`);
  if ([plan.source, summary, config].some((source) => NAMES_ANOTHER_REPOSITORY.test(source?.text ?? '')))
    return true;
  const earlierFiles = finishedBefore
    .flatMap(livePlans)
    .flatMap((earlier) => (earlier.executed ? promisesOf(earlier, locator).files : []));
  return hasHabit && earlierFiles.length > 1 && !earlierFiles.some(({ exists }) => exists);
}

/**
 * Whether the change only puts old work on record, as when a project starts to commit its planning directory.
 * It shows in plans that are new, while their files are all there and untouched. Code has moved on since.
 */
function recordsOldWork(delivery: Delivery, evidence: Evidence): boolean {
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
  const unexcused = missing.filter(
    (file) => !explanationOf(delivery, file, evidence) && !saysItIsGone(delivery.plan.source, file.path),
  );
  const isExplained =
    unexcused.length < 2 ||
    unexcused.length <= missing.length / 2 ||
    namesChangedSource(delivery) ||
    OWNS_UP_TO_NO_WORK.test(delivery.summary.text) ||
    worksElsewhere(delivery, evidence);
  return isExplained ? [] : missing;
}
