import type { Problem } from '../../../../core/finding.js';
import { code } from '../../../../core/phrases.js';
import type { Rule, RuleContext, RuleInfo } from '../../../../core/rule.js';
import type { Severity } from '../../../../core/severity.js';
import type { Span } from '../../../../core/source.js';
import { directoriesOf, isExecuted, type Phase, type Plan, type Workspace } from '../../model.js';
import { distinctPlans, scheduleOf, type Schedule } from '../../plan/schedule.js';
import type { Task } from '../../plan/tasks.js';

/** Four shapes of rule, so that each rule's file holds its check and no loop over the tree. */
export interface PlanContext<Option extends string = never> extends RuleContext<Workspace, Option> {
  readonly workspace: Workspace;
  readonly phase: Phase;
  /** A ceiling that holds only under `recommended`. */
  readonly lenient: (severity: Severity) => Severity | undefined;
}

type Definition<Subject, Option extends string> = RuleInfo<Option> &
  Pick<Rule<Workspace, Option>, 'needs'> & {
    check(subject: Subject, context: PlanContext<Option>): Iterable<Problem>;
  };

function define<Subject, Option extends string>(
  definition: Definition<Subject, Option>,
  homesOf: (workspace: Workspace) => readonly Phase[],
  subjectsOf: (phase: Phase, workspace: Workspace) => readonly Subject[],
): Rule<Workspace, Option> {
  return {
    ...definition,
    *check(workspace, context) {
      const lenient = (severity: Severity): Severity | undefined => (context.strict ? undefined : severity);
      for (const phase of homesOf(workspace)) {
        if (!phase.plans) continue;
        const planContext = { ...context, workspace, phase, lenient };
        for (const subject of subjectsOf(phase, workspace)) {
          for (const problem of definition.check(subject, planContext))
            yield isOnRecord(problem, definition.id, planContext) ? { ...problem, fix: undefined } : problem;
        }
      }
    },
  };
}

/** An executed plan is a record, and stays as it ran. GSD's verifier still has to read its front matter. */
const isOnRecord = ({ at }: Problem, rule: string, { phase, strict }: PlanContext): boolean =>
  !strict && rule !== 'plan/unreadable' && isExecuted(phase, at.source.path);

const phases = (workspace: Workspace): readonly Phase[] => workspace.phases;
const legiblePlans = (phase: Phase): Plan[] => distinctPlans(phase).filter((plan) => plan.document.legible);

/** Checks the order of each phase that was read. */
export const phaseRule = <Option extends string = never>(
  definition: Definition<Schedule, Option>,
): Rule<Workspace, Option> =>
  define(definition, phases, (phase, workspace) => [scheduleOf(phase, workspace)]);

/** Checks each legible plan of a phase. */
export const planRule = <Option extends string = never>(
  definition: Definition<Plan, Option>,
): Rule<Workspace, Option> => define(definition, phases, legiblePlans);

/** Checks each plan file, legible or not, of a phase or a quick task. */
export const fileRule = (definition: Definition<Plan, never>): Rule<Workspace> =>
  define(definition, directoriesOf, distinctPlans);

export interface PlannedTask {
  readonly task: Task;
  readonly plan: Plan;
  /** `Task 2 "Add the route" of 02-03`. */
  readonly who: string;
  /** The task's name without its number, and what is at fault. */
  readonly subject: (fault: string) => string;
}

/** Checks each task of a phase or a quick task. */
export const taskRule = <Option extends string = never>(
  definition: Definition<PlannedTask, Option>,
): Rule<Workspace, Option> =>
  define(definition, directoriesOf, (phase) =>
    legiblePlans(phase).flatMap((plan) =>
      plan.document.tasks.map((task) => ({
        task,
        plan,
        who: `${task.label} of ${nameOfPlan(plan)}`,
        subject: (fault: string) => `${task.title} ${fault}`,
      })),
    ),
  );

/** A plan's name in a message. It is set as code if it is a bare number, or more than an id and could hold anything. */
export const nameOfPlan = ({ name }: { name: string }): string =>
  /^(?!\d+$)[\w.-]{1,40}$/.test(name) ? name : code(name);

/** The key of a front matter field, or the plan's first line. */
export const placeOfField = (plan: Plan, key: string): Span =>
  plan.document.field(key)?.key ?? plan.source.line(1);
