import { CannotRun } from './errors.js';

/** Past these, planvet refuses by name instead of slowing down. docs/limits.md explains each. */
export const LIMITS = {
  fileBytes: 1_048_576,
  nesting: 100,
  yamlAliases: 100,
  frontMatterLines: 2_000,
  frontMatterCharacters: 200_000,
  /** Of a KELAR, phased or GAN plan. */
  planCharacters: 300_000,
  markdownLines: 5_000,
  markdownMarks: 10_000,
  tasks: 500,
  roadmapEntries: 5_000,
  plansInPhase: 500,
  plans: 10_000,
} as const;

export const NESTED_TOO_DEEPLY = `nests more than ${LIMITS.nesting} levels deep`;
export const TOO_LONG = `has more than ${LIMITS.planCharacters} characters`;
export const TOO_MANY_TASKS = `has more than ${LIMITS.tasks} tasks`;

/** Formats call this with a count of names, before they read anything. */
export function refuseTooManyPlans(plans: number): void {
  if (plans <= LIMITS.plans) return;
  throw new CannotRun(
    `Found ${plans} plans, and the limit is ${LIMITS.plans}. Archive finished milestones, or list directories under \`ignore\` in the config.`,
  );
}

/** The plans of one phase are compared in pairs. */
export function refuseCrowdedPhase(directory: string, plans: number): void {
  if (plans <= LIMITS.plansInPhase) return;
  throw new CannotRun(
    `Found ${plans} plans in ${JSON.stringify(directory)}, and the limit for one phase is ${LIMITS.plansInPhase}. Split the phase.`,
  );
}
