import type { RuleInfo } from '../core/rule.js';
import { renderHealth } from '../report/health.js';
import { review } from '../review/review.js';
import {
  colours,
  render,
  requestFrom,
  settingsOnDisk,
  statusOf,
  workingTree,
  type CommonFlags,
  type Result,
} from './session.js';

export interface HealthFlags {
  readonly repair?: boolean;
}

const isHealthRule = ({ id }: RuleInfo): boolean => id.startsWith('health/') || id === 'planvet/too-large';

export async function health(flags: CommonFlags & HealthFlags): Promise<Result> {
  const common = requestFrom(flags);
  const formats = common.formats.filter((format) => format.rules.some(isHealthRule));
  const head = workingTree(flags);
  const request = { ...common, formats, head, settings: await settingsOnDisk(flags), only: isHealthRule };
  if (flags.repair) return (await import('./repair.js')).repairHealth(request, flags);

  const outcome = await review(request);
  const output = await render(outcome, flags, { terminal: () => renderHealth(outcome, colours) });
  return { output, status: statusOf(outcome.gating) };
}
