import { code, quote } from '../../../../core/phrases.js';
import type { Rule } from '../../../../core/rule.js';
import { idKey } from '../../documents/ids.js';
import { assignedIn, saysItIsPutOff } from '../../documents/requirements.js';
import { livePlans, type Phase, type Workspace } from '../../model.js';
import {
  canJudgeCoverage,
  contextsOf,
  coverageCeiling,
  coverageOf,
  phaseLabel,
  plannedPhases,
} from './coverage.js';
import { withClaims } from './examples.js';

const isSharedWithAnotherPhase = ({ roadmap }: Workspace, phase: Phase, id: string): boolean =>
  (roadmap?.phases ?? []).some(
    ({ id: other, requirements, shipped, retired }) =>
      other.key !== phase.id?.key &&
      !shipped &&
      !retired &&
      requirements !== undefined &&
      assignedIn(requirements).some(({ value }) => idKey(value) === idKey(id)),
  );

const isSaidToBeDeferred = (workspace: Workspace, phase: Phase, id: string): boolean =>
  [...contextsOf(workspace, phase), ...livePlans(phase).map(({ source }) => source)].some((source) =>
    saysItIsPutOff(source, id),
  );

export const uncoveredRequirement: Rule<Workspace> = {
  id: 'plan/uncovered-requirement',
  summary: 'The roadmap gives a requirement to a phase, and none of its plans claims it.',
  reason:
    "The phase can finish with the requirement unbuilt. Only open requirements that `REQUIREMENTS.md` defines count, and only where the phase's plans use `requirements`. Under `recommended` it is minor if another phase has the requirement too, if the context or a plan defers it, if the roadmap lists plans that are not written yet, or if every plan has been executed.",
  severity: 'major',
  examples: () => ({ bad: withClaims('PAY-01'), good: withClaims('PAY-02') }),

  *check(workspace, context) {
    for (const phase of plannedPhases(workspace).filter(canJudgeCoverage)) {
      for (const { requirement, assigned, plans } of coverageOf(workspace, phase)) {
        if (!assigned || plans.length > 0 || !requirement.owed || requirement.ticked) continue;
        const id = requirement.id.value;
        const isLesser =
          !context.strict &&
          (isSharedWithAnotherPhase(workspace, phase, id) || isSaidToBeDeferred(workspace, phase, id));
        const wording = requirement.text ? ` ${quote(requirement.text)}` : '';
        yield {
          at: assigned.at,
          subject: `${phase.id?.key ?? ''} ${idKey(id)}`,
          message: `No plan of phase ${phaseLabel(phase)} claims ${code(id)}${wording}.`,
          hint: `Add ${code(id)} to the \`requirements\` of the plan that delivers it, plan the missing work, or move it to another phase.`,
          atMost: coverageCeiling(workspace, phase, context) ?? (isLesser ? 'minor' : undefined),
        };
      }
    }
  },
};
