import type { Commit } from '../../../../core/tree.js';
import { PHASE_TOKEN, PHASE_WORD } from '../../documents/phase-mention.js';
import { leadingPhaseIds } from '../../layout/phase-id.js';
import { planNumberKey } from '../../layout/plan-files.js';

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

/** The commits that carry out a plan, oldest first. GSD scopes them with its id, and files planning under `docs`. */
export const commitsOfPlan = (log: readonly Commit[], planName: string): Commit[] =>
  log
    .filter(({ subject }) => {
      const scope = /^(?:feat|fix|test|refactor|perf|chore|build|ci|style)\(([^)]{1,40})\)/.exec(
        subject,
      )?.[1];
      return scope?.split('-').map(planNumberKey).join() === planName.split('-').map(planNumberKey).join();
    })
    .reverse();

/** A commit's subject as inert text for a planning file. */
export const commitLine = ({ sha, subject }: Commit): string =>
  `- ${sha.slice(0, 7)} \`${subject.replace(/[`\r]/g, '')}\``;
