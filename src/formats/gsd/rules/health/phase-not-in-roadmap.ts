import { safeFix, unsafeFix, type Fix, type FileChange } from '../../../../core/fix.js';
import { code, count } from '../../../../core/phrases.js';
import type { Rule } from '../../../../core/rule.js';
import { topOf } from '../../../../core/source.js';
import { liveDirectories, slugOf } from '../../liveness.js';
import type { Phase, Workspace } from '../../model.js';
import { recordsExecution } from '../../plan/plan.js';
import { FIRST_PLAN, project } from '../examples.js';
import { ROADMAP, withRow } from './examples.js';
import { hasMilestoneEnded } from './milestone-end.js';
import { entryEdits } from './roadmap-entry.js';
import { PHASE_CONSISTENCY, roadmapFault, vacantPath, withRoadmap } from './shared.js';

export const phaseNotInRoadmap: Rule<Workspace> = {
  id: 'health/phase-not-in-roadmap',
  group: PHASE_CONSISTENCY,
  summary: 'No roadmap, current or archived, names a phase directory.',
  reason:
    'GSD has no goal to verify the phase against, and leaves it out of the progress. Under `recommended`, it is minor for a directory without plans, and at the end of a milestone.',
  severity: 'major',
  repair: {
    safety: 'safe',
    summary:
      "Adds an unticked entry in the roadmap's own style. A directory without plans is moved to `.archived/` instead, which is unsafe.",
  },
  examples() {
    const plan = {
      '.planning/phases/02-invoices/02-01-PLAN.md':
        project().files[FIRST_PLAN]?.replace('01-refunds', '02-invoices') ?? '',
    };
    return {
      bad: project(plan),
      good: project({ ...plan, [ROADMAP]: withRow('- [ ] **Phase 2: Invoices**') }),
    };
  },

  needs: (workspace) => ({
    files: (roadmapFault(workspace) ? [] : unlisted(workspace)).flatMap(({ planFiles }) =>
      planFiles.flatMap(({ summaryPath }) => summaryPath ?? []),
    ),
  }),

  check: (workspace, context) =>
    withRoadmap(workspace, function* () {
      const { roadmap } = workspace;
      const isLeftover = hasMilestoneEnded(workspace, context);
      for (const directory of unlisted(workspace)) {
        const { id, name, path } = directory;
        if (!id || !roadmap) continue;
        const { planFiles } = directory;
        const words = slugOf(directory)
          .replace(/[-_\s]+/g, ' ')
          .trim();
        const title = words.charAt(0).toUpperCase() + words.slice(1);
        const plans = planFiles.map((plan) => ({
          path: plan.path,
          executed: recordsExecution(context.facts.sources.get(plan.summaryPath ?? '')),
        }));
        // What a finished milestone left behind must not come back as open work.
        const adding = isLeftover
          ? undefined
          : safeFix(`Add phase ${id.text} to the roadmap`, ...entryEdits(roadmap, id, title || name, plans));
        yield {
          at: topOf(path),
          subject: id.key,
          message: `Phase ${id.text} has the directory ${code(name)}${planFiles.length > 0 ? ` with ${count(planFiles.length, 'plan')}` : ''}, but is not in \`ROADMAP.md\`.`,
          hint: 'Add the phase to the roadmap, or archive the directory.',
          atMost: context.strict || (planFiles.length > 0 && !isLeftover) ? undefined : 'minor',
          fix:
            planFiles.length > 0
              ? adding
              : archiving(directory, vacantPath(context.files, `${workspace.directory}/.archived`, name)),
        };
      }
    }),
};

const unlisted = (workspace: Workspace): Phase[] =>
  liveDirectories(workspace).filter(({ id }) => id && workspace.roadmap?.phasesWith(id).length === 0);

const archiving = ({ files, path, name }: Phase, archive: string): Fix =>
  unsafeFix(
    `Move ${code(name)} to \`.archived/\``,
    ...files.map((from): FileChange => ({ kind: 'move', from, to: archive + from.slice(path.length) })),
  );
