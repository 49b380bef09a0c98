import { nameOf } from '../../../core/paths.js';
import { leadingPhaseIds } from './phase-id.js';

/** Where the plan checker's report goes for the phase of a plan. Undefined for a plan outside any phase. */
export function checkerReportPath(planPath: string): string | undefined {
  const directory = /^(?:.*\/)?\.planning\/(?:.*\/)?phases\/[^/]+(?=\/)/.exec(planPath)?.[0];
  if (!directory) return undefined;
  const ids = leadingPhaseIds(nameOf(directory));
  // `02-01-setup` is phase 2-01 only if its plans go on to a number of their own.
  const id = ids.findLast(({ text }) => new RegExp(`^${text}-\\d`).test(nameOf(planPath))) ?? ids[0];
  return `${directory}/${id?.text ?? nameOf(directory)}-VERIFICATION-CHECKER.md`;
}
