import { InvalidConfig } from '../config/invalid-config.js';
import { resolvePolicy, type Policy } from '../config/policy.js';
import {
  CONFIG_PATH,
  refuseMisnamedConfig,
  resemblesConfig,
  resolveSettings,
  type Overrides,
} from '../config/settings.js';
import { CannotRun } from '../core/errors.js';
import type { Format } from '../core/format.js';
import { code } from '../core/phrases.js';
import type { SourceCache } from '../core/snapshot.js';
import type { Source } from '../core/source.js';
import { allRules } from '../review/catalogue.js';
import { FileDiff } from '../review/file-diff.js';
import { touchesPlans } from '../review/relevance.js';
import { emptyReview, review } from '../review/review.js';
import type { Review, ReviewRequest } from '../review/types.js';
import { compare, type ChangedFile, type Comparison } from './compare.js';
import type { ObjectStore } from './tree.js';

/** What all the reviews of one run have in common. */
export interface Reviewer {
  readonly store: ObjectStore;
  readonly formats: readonly Format[];
  readonly now: Date;
  readonly configPath: string;
  readonly overrides: Overrides;
}

export interface Reviewed {
  readonly commit: string;
  readonly review: Review;
  /** The trees and settings. Using them again fetches nothing twice. */
  readonly request: ReviewRequest;
  /** What the author should know about the config. */
  readonly notes: readonly string[];
  /** The first 300 changed files. None without a base. */
  readonly files: readonly ChangedFile[];
}

/** Checks all the plans of a commit, under its own config. */
export async function reviewCommit(reviewer: Reviewer, commit: string): Promise<Reviewed> {
  const { store, formats, now, configPath, overrides } = reviewer;
  const head = store.treeAt(commit);
  const [{ file }, listing] = await Promise.all([store.fileAt(commit, configPath), head.list()]);
  if (!file) {
    refuseMissingConfig(configPath);
    refuseMisnamedConfig([...listing.keys()]);
  }
  const settings = await resolveSettings(file, overrides, allRules(formats));
  const request = { formats, now, settings, head, cache: new Map() as SourceCache };
  return { commit, review: await review(request), request, notes: [], files: [] };
}

/** Reviews what the commit `head` adds to the commit `base`. */
export async function reviewRange(reviewer: Reviewer, base: string, head: string): Promise<Reviewed> {
  const { store, configPath } = reviewer;
  const [{ file }, comparison] = await Promise.all([
    store.fileAt(base, configPath),
    compare(store.remote, base, head),
  ]);
  return reviewComparison(reviewer, comparison, file);
}

/** Lists no tree unless the change touches a plan, or has more files than the comparison names. */
export async function reviewComparison(
  reviewer: Reviewer,
  { baseTip, mergeBase, head: commit, files, isComplete }: Comparison,
  baseConfig: Source | undefined,
): Promise<Reviewed> {
  const { store, formats, now, configPath } = reviewer;
  const [base, head] = [store.treeAt(mergeBase), store.treeAt(commit)];
  const changed = isComplete
    ? new Set(files.flatMap(({ path, formerPath = path }) => [path, formerPath]))
    : new FileDiff(...(await Promise.all([base.list(), head.list()]))).paths;
  const proposed = changed.has(configPath) ? await store.fileAt(commit, configPath) : undefined;
  const { settings, notes } = await policyOf(reviewer, baseConfig, proposed);
  if (!baseConfig && !proposed && [...changed].some(resemblesConfig))
    refuseMisnamedConfig([...(await head.list()).keys()]);

  const request = {
    formats,
    now,
    settings,
    head,
    base,
    baseTip: baseTip === mergeBase ? undefined : store.treeAt(baseTip),
    cache: new Map() as SourceCache,
  };
  const glanceAtBothSides = async (paths: string[]): Promise<Source[]> => {
    const glances = paths.flatMap((path) => [mergeBase, commit].map((sha) => store.blobs.glance(sha, path)));
    return (await Promise.all(glances)).filter((source) => source !== undefined);
  };
  // With both trees at hand, the review itself finds out as cheaply.
  const mayMatter = !isComplete || (await touchesPlans(formats, settings, changed, glanceAtBothSides));
  return { commit, review: mayMatter ? await review(request) : emptyReview(request), request, notes, files };
}

/** Throws `InvalidConfig` only for the change's own config. */
async function policyOf(
  { formats, configPath, overrides }: Reviewer,
  atBase: Source | undefined,
  proposed: { readonly file: Source | undefined } | undefined,
): Promise<Policy> {
  if (!atBase && !proposed) refuseMissingConfig(configPath);
  try {
    return await resolvePolicy(atBase, proposed, overrides, allRules(formats));
  } catch (error) {
    if (proposed || !(error instanceof InvalidConfig)) throw error;
    throw new CannotRun(
      `The config on the base branch is invalid. ${error.message} A pull request that mends it is reviewed under the defaults.`,
    );
  }
}

/** Only the usual config is optional. A mistyped name must not pass for the defaults. */
function refuseMissingConfig(path: string): void {
  if (path !== CONFIG_PATH) throw new CannotRun(`The config file ${code(path)} does not exist.`);
}
