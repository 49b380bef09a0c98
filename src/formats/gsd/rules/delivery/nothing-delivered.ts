import { code, list } from '../../../../core/phrases.js';
import type { Rule } from '../../../../core/rule.js';
import { ignoreFileNeeds, undeliveredFiles } from '../../delivery/absences.js';
import { deliveriesOf } from '../../delivery/deliveries.js';
import type { Workspace } from '../../model.js';
import { delivered, LEDGER, LEDGER_TEST } from './examples.js';

export const nothingDelivered: Rule<Workspace> = {
  id: 'delivery/nothing-delivered',
  summary: 'A summary marks a plan as done, but none of the files that the plan declares exists.',
  reason:
    'GSD never runs a plan that has a summary, so work that was lost or never done stays undone. It takes two or more absent files. Deletions, renames, ignored files, work in another repository and a summary that says the plan is unfinished, or names a source file that the change holds, raise nothing.',
  severity: 'blocker',
  judgesChange: true,
  examples: () => ({ bad: delivered({ [LEDGER]: null, [LEDGER_TEST]: null }), good: delivered() }),
  needs: ignoreFileNeeds,

  *check(workspace, context) {
    for (const delivery of deliveriesOf(workspace, context)) {
      const paths = undeliveredFiles(delivery, context).map(({ path }) => code(path));
      if (paths.length === 0) continue;
      yield {
        at: delivery.summary.line(1),
        subject: 'files',
        message: `This summary marks ${delivery.plan.name} as done, but none of the plan's files exists: ${list(paths, 'and', 3)}.`,
        hint: 'Commit the work. If it was not done, remove the summary or give it `status: blocked`.',
      };
    }
  },
};
