import { groupBy } from '../../../../core/collections.js';
import { nameOf } from '../../../../core/paths.js';
import { code } from '../../../../core/phrases.js';
import { livePlans } from '../../model.js';
import { isVisible } from '../../plan/schedule.js';
import { PHASE, project, SECOND_PLAN } from '../examples.js';
import { phaseRule } from './define.js';

export const duplicateId = phaseRule({
  id: 'plan/duplicate-id',
  summary: 'Two plans of a phase have one id, letter case aside.',
  reason:
    'GSD refuses to execute the phase, and on macOS and Windows the two files cannot both be checked out. Two pending plans that share only their number, as `03-01-api` and `03-01-ui` do, are major: they would share one summary.',
  severity: 'blocker',
  examples() {
    const text = project().files[SECOND_PLAN] ?? '';
    const withTwin = (name: string): ReturnType<typeof project> =>
      project({
        [SECOND_PLAN]: null,
        [`${PHASE}/01-02-route-PLAN.md`]: text,
        [`${PHASE}/${name}-PLAN.md`]: text,
      });
    return { bad: withTwin('01-02-Route'), good: withTwin('01-03-route') };
  },
  *check(_, { phase }) {
    const plans = livePlans(phase).filter(isVisible);
    for (const [first, ...twins] of groupBy(plans, (plan) => plan.name.toLowerCase()).values()) {
      for (const twin of twins) {
        const equal = [first, ...twins].find((plan) => plan?.id.toLowerCase() === twin.id.toLowerCase());
        const isExact = equal !== twin;
        const other = isExact ? equal : first;
        if (!other || (!isExact && (other.executed || twin.executed))) continue;
        yield {
          at: twin.source.line(1),
          subject: other.id.toLowerCase(),
          message: `${code(nameOf(twin.path))} has the same ${isExact ? 'id' : 'number'} as ${code(nameOf(other.path))}${isExact ? ': GSD ignores letter case in ids' : ''}.`,
          hint: 'Give one of them the next free plan number.',
          atMost: isExact ? undefined : ('major' as const),
        };
      }
    }
  },
});
