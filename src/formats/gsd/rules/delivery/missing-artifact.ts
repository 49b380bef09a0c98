import { groupBy, uniqueBy } from '../../../../core/collections.js';
import { code, list } from '../../../../core/phrases.js';
import type { Rule } from '../../../../core/rule.js';
import {
  explanationOf,
  ignoreFileNeeds,
  isMissing,
  undeliveredFiles,
  worksElsewhere,
} from '../../delivery/absences.js';
import { deliveriesOf } from '../../delivery/deliveries.js';
import { saysItIsGone } from '../../delivery/excuses.js';
import type { Workspace } from '../../model.js';
import { delivered, LEDGER } from './examples.js';
import { nothingDelivered } from './nothing-delivered.js';

export const missingArtifact: Rule<Workspace> = {
  id: 'delivery/missing-artifact',
  summary: 'A plan is marked as done, but an artifact in its `must_haves` does not exist.',
  reason:
    "The artifacts are the plan's own test of being done. It is minor if the summary or a later plan says that the file was deleted, renamed or deferred, if the summary says that the plan is unfinished, if the change adds a file of much the same name, or if a later plan in it deletes files nearby. Merely naming the file excuses nothing. Prose, globs, declared deletions and ignored, outside and planning paths are not checked.",
  severity: 'major',
  judgesChange: true,
  examples: () => ({ bad: delivered({ [LEDGER]: null }), good: delivered() }),
  needs: ignoreFileNeeds,

  *check(workspace, context) {
    const reported = new Set<string>();
    const saysWhenNothingIs = context.settings.rules[nothingDelivered.id]?.severity !== 'off';
    for (const delivery of deliveriesOf(workspace, context)) {
      const { plan, artifacts, change } = delivery;
      const missing = artifacts
        .map(({ file }) => file)
        .filter((file) => isMissing(file, context) && !reported.has(file.path))
        .filter(
          ({ path }) =>
            !(change.baseFiles.exists(path) && saysItIsGone(plan.source, path, { orEmptied: true })),
        );
      if (missing.length === 0) continue;
      if (saysWhenNothingIs && undeliveredFiles(delivery, context).length > 0) continue;
      if (worksElsewhere(delivery, context)) {
        yield { skipped: `the work of ${plan.name} seems to be kept outside this tree` };
        continue;
      }
      // Files that are absent for one reason make one finding.
      const explained = uniqueBy(missing, ({ path }) => path).map((file) => ({
        ...file,
        explanation: explanationOf(delivery, file, context),
      }));
      for (const group of groupBy(explained, ({ path, explanation }) => explanation ?? path).values()) {
        const { at, path, explanation } = group[0] as (typeof group)[number];
        for (const file of group) reported.add(file.path);
        const names = list(
          group.map((file) => code(file.path)),
          'and',
          3,
        );
        const fault =
          group.length > 1 ? `artifacts ${names} do not exist` : `artifact ${names} does not exist`;
        yield {
          at,
          subject: path,
          message: `${plan.name} is marked as done, but its ${fault}${explanation ? `; ${explanation}` : ''}.`,
          hint: explanation
            ? 'Check that the plan still gets what it needed.'
            : 'Commit the file, or say in the summary that it was renamed, deleted or deferred, and why.',
          atMost: explanation ? 'minor' : undefined,
        };
      }
    }
  },
};
