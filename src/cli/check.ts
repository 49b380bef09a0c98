import { existsSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { resolvePolicy, type Policy } from '../config/policy.js';
import { CONFIG_PATH, refuseMisnamedConfig } from '../config/settings.js';
import { CannotRun, messageOf } from '../core/errors.js';
import { resolvePath } from '../core/paths.js';
import { code } from '../core/phrases.js';
import { FileNames, Snapshot } from '../core/snapshot.js';
import type { Source } from '../core/source.js';
import type { Tree } from '../core/tree.js';
import { renderTerminal } from '../report/terminal.js';
import { review } from '../review/review.js';
import type { ReviewRequest } from '../review/types.js';
import { git } from '../tree/git.js';
import { resolveRange, RevisionTree } from '../tree/revision.js';
import {
  colours,
  directoryOf,
  render,
  requestFrom,
  RULES,
  settingsOnDisk,
  statusOf,
  workingTree,
  type CommonFlags,
  type Result,
} from './session.js';

export interface CheckFlags {
  readonly base?: string;
  readonly head?: string;
  readonly writeReport?: boolean;
}

type Trees = Pick<ReviewRequest, 'head' | 'base' | 'baseTip'>;

const WHERE_PLANS_ARE =
  'planvet reads .planning/ and .kelar/ at any depth, and Markdown plans in the root, .gan/, plans/, docs/plans/ and the `include` globs.';

/** `named` are the paths from the command line, made absolute. */
export async function check(named: readonly string[], flags: CommonFlags & CheckFlags): Promise<Result> {
  if (flags.writeReport && flags.head) {
    throw new CannotRun(
      '`--write-report` writes to the working directory, so it cannot be used with `--head`.',
    );
  }
  const trees = await treesOf(flags);
  const [{ settings, notes }, paths] = await Promise.all([
    policyOf(trees, flags),
    named.length > 0 ? treePaths(named, trees, flags) : undefined,
  ]);
  // A file that is named may be a plan wherever it lies.
  const includes = (path: string): boolean => paths?.includes(path) === true || settings.includes(path);
  const request = { ...requestFrom(flags), ...trees, settings: { ...settings, includes }, paths };
  const outcome = await review(request);
  const written = flags.writeReport
    ? await (await import('./write-report.js')).writeCheckerReports(outcome.plans, request, flags.directory)
    : undefined;
  const remarks = [
    ...notes,
    ...(outcome.relevant || outcome.hasBase || paths ? [] : [WHERE_PLANS_ARE]),
    ...(written?.map((path) => `Wrote ${path}`) ?? []),
    ...(written?.length === 0 ? ['No GSD phase has a plan to check, so no report was written.'] : []),
  ];
  const terminal = (): string => renderTerminal(outcome, colours, remarks);
  const output = await render(outcome, flags, { terminal, notes, json: { notes, written } });
  return { output, status: statusOf(outcome.gating) };
}

async function treesOf(flags: CommonFlags & CheckFlags): Promise<Trees> {
  const directory = directoryOf(flags);
  if (flags.base === undefined && flags.head === undefined) return { head: workingTree(flags) };
  const { base, head = 'HEAD' } = flags;
  const range = await resolveRange(directory, base ?? head, head).catch(async (error: unknown) => {
    const state = await repositoryState(directory);
    if (state === 'none') throw new CannotRun('`--base` and `--head` need a git repository.');
    // A hook compares even the first commit with `HEAD`, and then everything is new.
    if (state === 'no commits' && base === 'HEAD' && flags.head === undefined) return undefined;
    throw error;
  });
  if (!range) return { head: workingTree(flags) };
  const treeAt = (sha: string): Tree => new RevisionTree(directory, sha);
  return {
    head: flags.head === undefined ? workingTree(flags) : treeAt(range.head),
    ...(base !== undefined && {
      base: treeAt(range.mergeBase),
      baseTip: range.baseTip === range.mergeBase ? undefined : treeAt(range.baseTip),
    }),
  };
}

/** Any other complaint of git's is left for the caller to report. */
const repositoryState = (directory: string): Promise<'none' | 'no commits' | 'other'> =>
  git(directory, ['cat-file', '--batch-check'], 'HEAD\n').then(
    (answer) => (answer.startsWith('HEAD missing') ? 'no commits' : 'other'),
    (error: unknown) => (messageOf(error).includes('not a git repository') ? 'none' : 'other'),
  );

/** As in a pull request, a change is judged by the config of its base, unless `--config` names another. */
async function policyOf({ head, base, baseTip }: Trees, flags: CommonFlags & CheckFlags): Promise<Policy> {
  if (flags.config ?? !(base ?? flags.head)) return { settings: await settingsOnDisk(flags), notes: [] };
  const configIn = async (tree: Tree): Promise<Source | undefined> =>
    (await (await Snapshot.of(tree)).read([CONFIG_PATH])).get(CONFIG_PATH);
  const [policy, before, after] = await Promise.all([
    configIn(baseTip ?? base ?? head),
    (base ?? head).list(),
    head.list(),
  ]);
  refuseMisnamedConfig([...after.keys()]);
  const isChanged = before.get(CONFIG_PATH)?.id !== after.get(CONFIG_PATH)?.id;
  return resolvePolicy(
    policy,
    isChanged ? { file: await configIn(head) } : undefined,
    { preset: flags.preset },
    RULES,
  );
}

async function treePaths(
  named: readonly string[],
  { head, base }: Trees,
  { directory }: CommonFlags,
): Promise<string[]> {
  const sides = await Promise.all([head, base ?? head].map(async (tree) => new FileNames(await tree.list())));
  return named.map((absolute) => {
    const path = relative(directory, absolute).replaceAll(sep, '/');
    if (sides.some((files) => files.exists(path))) return path;
    if (resolvePath('', path) === undefined) {
      throw new CannotRun(`${code(path)} lies outside this project. To check another, use \`-C DIR\`.`);
    }
    const cause = existsSync(absolute)
      ? 'holds nothing to read: it is empty, ignored by git, or not in that revision'
      : 'does not exist';
    throw new CannotRun(`${code(path)} ${cause}.`);
  });
}
