import type { Problem } from '../../../../core/finding.js';
import { replace, safeFix } from '../../../../core/fix.js';
import type { Rule, RuleContext } from '../../../../core/rule.js';
import { textOf, type Span } from '../../../../core/source.js';
import { likeness } from '../../documents/names.js';
import { readNote } from '../../documents/notes.js';
import type { State } from '../../documents/state.js';
import { verificationAmong } from '../../layout/notes.js';
import { isSentinel, leadingPhaseIds, parsePhaseId, type PhaseId } from '../../layout/phase-id.js';
import { openPhase, wasShipped } from '../../liveness.js';
import type { Workspace } from '../../model.js';
import { project } from '../examples.js';
import { STATE } from './examples.js';
import {
  completedPhases,
  currentPhases,
  executingPhase,
  PHASE_CONSISTENCY,
  usableState,
  withRoadmap,
  type MatchedPhase,
} from './shared.js';

export const stateDrift: Rule<Workspace> = {
  id: 'health/state-drift',
  group: PHASE_CONSISTENCY,
  summary: '`STATE.md` gives a phase that exists nowhere, or is still executing a finished one.',
  reason:
    'The next session resumes from there. The state often lags or leads by a step, so under `recommended` it is minor if the phase is ticked but not verified, or is simply the next number and not yet started.',
  severity: 'major',
  repair: {
    safety: 'safe',
    summary: 'Corrects the phase or the status, and nothing else, if the tree leaves no doubt.',
  },
  examples: () => ({ bad: project({ [STATE]: [['Phase: 1', 'Phase: 7']] }), good: project() }),

  needs(workspace) {
    const finished = finishedButExecuting(workspace);
    const path = finished && verificationAmong(finished.directory.files);
    return { files: path ? [path] : [] };
  },

  check: (workspace, context) =>
    withRoadmap(workspace, function* () {
      const state = usableState(workspace);
      if ('skipped' in state) {
        yield state;
        return;
      }
      yield* unknownPhase(state, workspace, context);
      yield* stillExecuting(state, workspace, context);
    }),
};

export function* unknownPhase(
  state: State,
  workspace: Workspace,
  { strict }: RuleContext<Workspace>,
): Iterable<Problem> {
  const [written] = state.currentPhase;
  const { roadmap, config, phases } = workspace;
  const ids = leadingPhaseIds(written?.value ?? '', config.customPhaseNames);
  // A directory that the roadmap lacks is reported as that.
  const isKnown = (id: PhaseId): boolean =>
    isSentinel(id) ||
    (roadmap?.phasesWith(id).length ?? 0) > 0 ||
    phases.some((phase) => phase.id?.key === id.key) ||
    wasShipped(workspace, id) ||
    workspace.archivedPhases.some((phase) => phase.id?.key === id.key);
  const [id] = ids;
  if (!written || !id || ids.some(isKnown)) return;

  const unfinished = currentPhases(workspace).filter(({ done }) => !done);
  const isAhead = unfinished.length === 0 && state.executing.length === 0;
  const [meant, rival] =
    state.phaseName === undefined
      ? unfinished
      : unfinished.filter(({ name }) => likeness(name, state.phaseName ?? '') === 1);
  const places = state.currentPhase.filter(
    ({ value }) => parsePhaseId(value)?.key === parsePhaseId(written.value)?.key,
  );
  yield {
    at: written.at,
    subject: 'unknown phase',
    message: `\`STATE.md\` gives phase ${written.value} as the current one, but no roadmap has it.`,
    hint: 'Correct the number, or add the phase to the roadmap.',
    atMost: isAhead && !strict ? 'minor' : undefined,
    fix:
      meant && !rival
        ? safeFix(
            `Set the current phase to ${meant.id.text}`,
            ...places.map(({ at }) => replace(at, meant.id.text)),
          )
        : undefined,
  };
}

function finishedButExecuting(workspace: Workspace): MatchedPhase | undefined {
  const id = executingPhase(workspace);
  const isTicked = id && openPhase(workspace, id)?.done;
  const found = isTicked
    ? completedPhases(workspace).find(({ phase }) => phase.id.key === id.key)
    : undefined;
  // A phase is reopened to close its gaps without being unticked.
  return found?.directory.planFiles.every(({ summaryPath }) => summaryPath) ? found : undefined;
}

function* stillExecuting(
  state: State,
  workspace: Workspace,
  { facts, strict }: RuleContext<Workspace>,
): Iterable<Problem> {
  const finished = finishedButExecuting(workspace);
  const [at] = state.executing;
  if (!finished || !at) return;
  const verification = facts.sources.get(verificationAmong(finished.directory.files) ?? '');
  const hasPassed = verification !== undefined && readNote(verification).status?.value === 'passed';
  const wording = (span: Span): string =>
    span.start < state.frontMatter.bodyStart
      ? 'completed'
      : /[a-z]/.test(textOf(span))
        ? 'Phase complete'
        : 'COMPLETE';
  yield {
    at,
    subject: `executing ${finished.phase.id.key}`,
    message: `\`STATE.md\` says that phase ${finished.phase.id.text} is still being executed, but the roadmap ticks it${hasPassed ? ' and its verification passed' : ''}.`,
    hint: `Mark the phase complete there, or ${hasPassed ? 'move on to the next one' : 'untick it until it is verified'}.`,
    atMost: hasPassed || strict ? undefined : 'minor',
    fix: hasPassed
      ? safeFix(
          'Mark the phase complete in `STATE.md`',
          ...state.executing.map((span) => replace(span, wording(span))),
        )
      : undefined,
  };
}
