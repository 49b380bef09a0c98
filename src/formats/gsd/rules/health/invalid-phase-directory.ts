import { code } from '../../../../core/phrases.js';
import type { Rule } from '../../../../core/rule.js';
import { topOf } from '../../../../core/source.js';
import type { Workspace } from '../../model.js';
import { project } from '../examples.js';
import { isProject, PHASE_CONSISTENCY } from './shared.js';

const SET_ASIDE = /^[._]|^(?:archived?|backlog|completed?|done|old|deferred|templates?)$/i;

export const invalidPhaseDirectory: Rule<Workspace> = {
  id: 'health/invalid-phase-directory',
  group: PHASE_CONSISTENCY,
  summary: 'A directory in `phases/` has no phase id in its name.',
  reason:
    'GSD finds a phase by the id that starts its directory name, so it never sees this one. Under `recommended` it is minor if its plans have all been executed.',
  severity: { recommended: 'major', strict: 'blocker' },
  examples: () => ({
    bad: project({ '.planning/phases/invoices/CONTEXT.md': '# Invoices\n' }),
    good: project({ '.planning/phases/02-invoices/CONTEXT.md': '# Invoices\n' }),
  }),

  *check(workspace, { strict, files }) {
    if (workspace.config.customPhaseNames) return;
    for (const { name, path, planFiles } of workspace.phases.filter((phase) => !phase.id)) {
      if (SET_ASIDE.test(name) || !isProject(workspace, files)) continue;
      yield {
        at: topOf(path),
        subject: 'name',
        message: `${code(`phases/${name}`)} does not start with a phase id, so GSD does not see it.`,
        hint: 'Rename it in the form `03-name`, or move it out of `phases/`.',
        atMost:
          strict || planFiles.length === 0 || planFiles.some(({ summaryPath }) => !summaryPath)
            ? undefined
            : 'minor',
      };
    }
  },
};
