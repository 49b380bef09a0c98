import { code, list } from '../../../../core/phrases.js';
import type { Rule } from '../../../../core/rule.js';
import { explanationOf, ignoreFileNeeds, isMissing } from '../../delivery/absences.js';
import { deliveriesOf } from '../../delivery/deliveries.js';
import type { Workspace } from '../../model.js';
import { delivered, LEDGER_TEST } from './examples.js';

export const untouchedFile: Rule<Workspace> = {
  id: 'delivery/untouched-file',
  summary: "The change holds a plan's work, but not every file that the plan said it would modify.",
  reason:
    "A step may have been skipped. A change holds the work if it touches at least half of the plan's files; with fewer, the work was probably merged before.",
  severity: 'info',
  judgesChange: true,
  examples: () => ({ bad: delivered({ [LEDGER_TEST]: null }), good: delivered() }),
  needs: ignoreFileNeeds,

  *check(workspace, context) {
    for (const delivery of deliveriesOf(workspace, context)) {
      const { plan, files, touched, artifacts, locator } = delivery;
      if (touched.length === 0) continue;
      const declared = (plan.document.filesModified ?? []).map((entry) => locator.locate(entry)?.path);
      // An absent artifact has a finding of its own.
      const accountedFor = new Set(
        [...touched, ...artifacts.map(({ file }) => file).filter(({ exists }) => !exists)].map(
          ({ path }) => path,
        ),
      );
      const untouched = files.filter(
        (file) =>
          declared.includes(file.path) &&
          !accountedFor.has(file.path) &&
          (file.exists || (isMissing(file, context) && !explanationOf(delivery, file, context))),
      );
      const [first] = untouched;
      if (!first || untouched.length > touched.length) continue;
      yield {
        at: first.at,
        subject: 'files',
        message: `${plan.name} is marked as done, but this change does not touch ${list(
          untouched.map(({ path }) => code(path)),
          'or',
          3,
        )}.`,
        hint: 'Check that no step was skipped.',
      };
    }
  },
};
