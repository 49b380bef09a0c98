import { relative, resolve, sep } from 'node:path';
import { resolvePolicy, type Policy } from '../config/policy.js';
import { CONFIG_PATH } from '../config/settings.js';
import { CannotRun } from '../core/errors.js';
import { code } from '../core/phrases.js';
import { FileNames, Snapshot } from '../core/snapshot.js';
import type { Source } from '../core/source.js';
import type { Tree } from '../core/tree.js';
import { renderTerminal } from '../report/terminal.js';
import { review } from '../review/review.js';
import type { ReviewRequest } from '../review/types.js';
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

export async function check(typedPaths: readonly string[], flags: CommonFlags & CheckFlags): Promise<Result> {
  if (flags.writeReport && flags.head) {
    throw new CannotRun(
      '`--write-report` writes to the working directory, so it cannot be used with `--head`.',
    );
  }
  const trees = await treesOf(flags);
  const [{ settings, notes }, paths] = await Promise.all([
    policyOf(trees, flags),
    typedPaths.length > 0 ? treePaths(typedPaths, trees, flags) : undefined,
  ]);
  const outcome = await review({ ...requestFrom(flags), ...trees, settings, paths });
  const written = flags.writeReport
    ? await (await import('./write-report.js')).writeCheckerReports(outcome, trees.head, flags.directory)
    : [];
  const remarks = [...notes, ...written.map((path) => `Wrote ${path}`)];
  const terminal = (): string => renderTerminal(outcome, colours, remarks);
  return { output: await render(outcome, flags, { terminal, notes }), status: statusOf(outcome.gating) };
}

async function treesOf(flags: CommonFlags & CheckFlags): Promise<Trees> {
  const directory = directoryOf(flags);
  if (flags.base === undefined && flags.head === undefined) return { head: workingTree(flags) };
  const { base, head = 'HEAD' } = flags;
  const range = await resolveRange(directory, base ?? head, head);
  const treeAt = (sha: string): Tree => new RevisionTree(directory, sha);
  return {
    head: flags.head === undefined ? workingTree(flags) : treeAt(range.head),
    ...(base !== undefined && {
      base: treeAt(range.mergeBase),
      baseTip: range.baseTip === range.mergeBase ? undefined : treeAt(range.baseTip),
    }),
  };
}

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
  const isChanged = before.get(CONFIG_PATH)?.id !== after.get(CONFIG_PATH)?.id;
  return resolvePolicy(
    policy,
    isChanged ? { file: await configIn(head) } : undefined,
    { preset: flags.preset },
    RULES,
  );
}

async function treePaths(
  typed: readonly string[],
  { head, base }: Trees,
  flags: CommonFlags,
): Promise<string[]> {
  const sides = await Promise.all([head, base ?? head].map(async (tree) => new FileNames(await tree.list())));
  return typed.map((name) => {
    const path = relative(flags.directory, resolve(flags.directory, name)).replaceAll(sep, '/');
    if (sides.some((files) => files.exists(path))) return path;
    throw new CannotRun(
      `${code(name)} is not a file or directory that planvet can see from ${code(flags.directory)}.`,
    );
  });
}
