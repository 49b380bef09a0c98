import { PLAN, project } from '../../src/formats/kelar/rules/examples.js';
import { reviewFiles } from '../support/review.js';

export { alsoSaying, FIRST_ACTION, PLAN, project, withTask } from '../../src/formats/kelar/rules/examples.js';

export const SOUND_PLAN = project().files[PLAN];

export const brief = ({ rule, severity }) => `${rule.replace('kelar/', '')} ${severity}`;

/** Every finding above info, as "rule severity". */
export const verdictsOn = async (files, options = {}) =>
  (await reviewFiles(files, options)).findings.filter(({ severity }) => severity !== 'info').map(brief);

/** The same, for the example project with some of its plan replaced. */
export const verdictsWith = (replacements, others = {}, options = {}) =>
  verdictsOn(project(replacements, others).files, options);
