import { PLAN_PATH, planWith } from '../../src/formats/phased/rules/examples.js';
import { findingsOf } from '../support/review.js';

export { morePhases, PLAN, PLAN_PATH, planWith } from '../../src/formats/phased/rules/examples.js';

export const textWith = (...replacements) => planWith(...replacements).files[PLAN_PATH];

/** Each finding as "severity rule". */
export const brief = (findings) =>
  findings.map(({ severity, rule }) => `${severity} ${rule.replace('phased/', '')}`);

/** All findings on the example plan with some text replaced. */
export const briefWith = async (...replacements) =>
  brief(await findingsOf('', planWith(...replacements).files));
