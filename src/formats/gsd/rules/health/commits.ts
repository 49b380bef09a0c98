import type { RuleContext } from '../../../../core/rule.js';
import type { Commit } from '../../../../core/tree.js';
import { PHASE_TOKEN, PHASE_WORD } from '../../documents/phase-mention.js';
import { leadingPhaseIds } from '../../layout/phase-id.js';
import { planNumberKey } from '../../layout/plan-files.js';
import { findWorkspaces } from '../../layout/workspaces.js';
import type { Workspace } from '../../model.js';

const NAMES_A_PHASE = new RegExp(
  String.raw`(?:^\w{1,12}\((?!quick)|\b${PHASE_WORD}s?[ -]?|\b(?=\d{2,3}(?:\.\d{1,4})?-\d\d\b(?!-\d)))(${PHASE_TOKEN})`,
  'giu',
);

/** The keys of the phases that commit subjects name, as in `feat(03-01): ...` or "Finish phase 3". */
export function phasesNamedIn(log: readonly Commit[], keepsPrefix?: boolean): Set<string> {
  const tokens = new Set(
    log.flatMap(({ subject }) => Array.from(subject.matchAll(NAMES_A_PHASE), ([, token = '']) => token)),
  );
  return new Set([...tokens].flatMap((token) => leadingPhaseIds(token, keepsPrefix).map(({ key }) => key)));
}

/**
 * The commits that carry out a plan, oldest first, less those that were reverted.
 * GSD scopes them with its id, and files planning under `docs`.
 */
export function commitsOfPlan(log: readonly Commit[], planName: string): Commit[] {
  const keyOf = (name: string): string => name.split('-').map(planNumberKey).join();
  const commits: Commit[] = [];
  for (const commit of log.toReversed()) {
    const [, type = '', scope = ''] = /^(\w{1,12})\(([^)]{1,40})\)/.exec(commit.subject) ?? [];
    const isOwn = keyOf(scope) === keyOf(planName);
    if (isOwn && /^(?:feat|fix|test|refactor|perf|chore|build|ci|style)$/.test(type)) commits.push(commit);
    else if (isOwn && type === 'revert') commits.length = 0;
    const undone = commits.findLastIndex(({ subject }) => commit.subject.startsWith(`Revert "${subject}"`));
    if (undone >= 0) commits.splice(undone, 1);
  }
  return commits;
}

/** The log, if a plan id in it can only mean a plan of this workspace. */
export const ownLog = ({ facts, files }: RuleContext<Workspace>): readonly Commit[] | undefined =>
  facts.log &&
  findWorkspaces(files).filter(({ directory }) => files.hasDirectory(`${directory}/phases`)).length <= 1
    ? facts.log
    : undefined;

/** A commit's subject as inert text for a planning file. */
export const commitLine = ({ sha, subject }: Commit): string =>
  `- ${sha.slice(0, 7)} \`${subject.replace(/[`\r]/g, '')}\``;
