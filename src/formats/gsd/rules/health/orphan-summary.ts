import { nameOf } from '../../../../core/paths.js';
import { code } from '../../../../core/phrases.js';
import type { Rule } from '../../../../core/rule.js';
import { topOf } from '../../../../core/source.js';
import { liveDirectories } from '../../liveness.js';
import type { Workspace } from '../../model.js';
import { project, SECOND_PLAN } from '../examples.js';
import { FINISHED } from './examples.js';
import { PHASE_CONSISTENCY } from './shared.js';

export const orphanSummary: Rule<Workspace> = {
  id: 'health/orphan-summary',
  group: PHASE_CONSISTENCY,
  summary: "A plan's summary has no plan.",
  reason: 'It completes nothing: the plan was deleted or renumbered without it.',
  severity: { recommended: 'info', strict: 'minor' },
  examples: () => ({
    bad: project({ ...FINISHED, [SECOND_PLAN]: null }),
    good: project(FINISHED),
  }),

  *check(workspace) {
    for (const { id, files, planFiles } of liveDirectories(workspace).filter(({ path }) =>
      workspace.isAffected(path),
    )) {
      const paired = new Set(planFiles.map(({ summaryPath }) => summaryPath));
      for (const path of files.filter((file) => !paired.has(file))) {
        const name = nameOf(path);
        if (!id || !name.startsWith(id.text) || !/^-\d+[a-z]?-SUMMARY\.md$/i.test(name.slice(id.text.length)))
          continue;
        yield {
          at: topOf(path),
          subject: 'no plan',
          message: `${code(name)} has no plan beside it.`,
          hint: 'Commit the plan, or name the summary after the plan that it records.',
        };
      }
    }
  },
};
