import { project, SECOND_PLAN } from '../../../src/formats/gsd/rules/examples.js';
import { findingsOf } from '../../support/review.js';

export const secondPlan = project().files[SECOND_PLAN];

/** "severity rule" for each plan finding on the example project with these variations. */
export async function verdicts(variations, options = {}) {
  const findings = await findingsOf('plan/', project(variations).files, options);
  return findings.map(({ severity, rule }) => `${severity} ${rule.slice('plan/'.length)}`);
}

/** The second plan, with these tasks in place of its own. */
export const withTasks = (tasks, ...replacements) => ({
  [SECOND_PLAN]: replacements.reduce(
    (text, [found, put]) => text.replace(found, put),
    secondPlan.replace(/<tasks>.*/s, () => tasks),
  ),
});
