import type { Rule, Situation } from '../../../../core/rule.js';
import { textOf } from '../../../../core/source.js';
import { cellsOf } from '../../documents/phase-mention.js';
import { fieldIn } from '../../documents/roadmap-entries.js';
import type { RoadmapPhase } from '../../documents/roadmap.js';
import { comparePhaseIds, type PhaseId } from '../../layout/phase-id.js';
import { liveDirectories, wasShipped } from '../../liveness.js';
import { formerWorkspace, type Workspace } from '../../model.js';
import { project } from '../examples.js';
import { ROADMAP, withRow } from './examples.js';
import {
  currentPhases,
  executingPhase,
  ifAbsent,
  PHASE_CONSISTENCY,
  titleOf,
  withRoadmap,
} from './shared.js';

export const phaseWithoutDirectory: Rule<Workspace> = {
  id: 'health/phase-without-directory',
  group: PHASE_CONSISTENCY,
  summary: 'A started or completed phase has no directory.',
  reason:
    'Its plans and summaries were lost or never committed. A future phase has no directory until it is planned, which only `strict` notes, as info. Under `recommended` it is minor for work that was done without plans, or before the roadmap was written.',
  severity: 'major',
  examples: () => ({
    bad: project({ [ROADMAP]: withRow('- [x] **Phase 2: Invoices**') }),
    good: project({
      [ROADMAP]: withRow('- [ ] **Phase 2: Invoices**'),
      '.planning/phases/02-invoices/02-CONTEXT.md': '# Invoices\n',
    }),
  }),

  check: (workspace, context) =>
    withRoadmap(workspace, function* () {
      const keysOf = (directories: readonly { id: PhaseId | undefined }[]): Set<string | undefined> =>
        new Set(directories.map(({ id }) => id?.key));
      const present = keysOf(workspace.phases);
      const absent = currentPhases(workspace).filter(({ id, declared }) => declared && !present.has(id.key));
      const archived = keysOf(absent.length > 0 ? workspace.archivedPhases : []);
      for (const phase of absent) {
        const { id, done } = phase;
        const started = phase.started || id.key === executingPhase(workspace)?.key;
        if (started ? archived.has(id.key) || wasShipped(workspace, id) : !context.strict) continue;
        yield {
          at: phase.at,
          subject: id.key,
          message: `${titleOf(phase)} ${started ? `is marked ${done ? 'complete' : 'as started'}, but has no directory` : 'has no directory yet'} in \`phases/\`.`,
          hint: started
            ? 'Commit or restore its directory, or correct the roadmap.'
            : 'It gets one when it is planned.',
          atMost: started
            ? ifAbsent(
                workspace,
                context,
                `${workspace.directory}/phases/${id.text}/`,
                wasDoneOutsideGsd(phase, workspace, context) ? 'minor' : undefined,
              )
            : 'info',
        };
      }
    }),
};

/** The roadmap says that the phase had no plans, or it is new and opens with phases that are already ticked. */
function wasDoneOutsideGsd(
  { id, entries, done }: RoadmapPhase,
  workspace: Workspace,
  { change }: Situation<Workspace>,
): boolean {
  const hadNoPlans = entries.some(({ at, body, form }) =>
    form === 'progress'
      ? cellsOf(textOf(at))
          .slice(1, -3)
          .some((cell) => /^(?:[-–—]|n\/a|0\/0)$/i.test(cell))
      : /^(?:none|n\/a|0 plans)|\b(?:inline|direct|ad.hoc|manual)/i.test(fieldIn(body, 'Plans')?.value ?? ''),
  );
  const base = formerWorkspace(workspace, change);
  const isNew = change !== undefined && !base?.roadmap?.phasesWith(id).length;
  const comesFirst = liveDirectories(workspace).every(
    (other) => !other.id || comparePhaseIds(id, other.id) < 0,
  );
  return done && (hadNoPlans || (isNew && comesFirst));
}
