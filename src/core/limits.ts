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
  gsdTasks: 5_000,
  kelarTasks: 1_000,
  roadmapEntries: 5_000,
  plans: 10_000,
} as const;

export const NESTED_TOO_DEEPLY = `nests more than ${LIMITS.nesting} levels deep`;
export const TOO_LONG = `has more than ${LIMITS.planCharacters} characters`;
export const tooManyTasks = (tasks: readonly unknown[], limit: number): string | undefined =>
  tasks.length > limit ? `has more than ${limit} tasks` : undefined;

/** Formats call this with a count of names, before they read anything. */
export function refuseTooManyPlans(plans: number): void {
  if (plans <= LIMITS.plans) return;
  throw new CannotRun(
    `Found ${plans} plans, and the limit is ${LIMITS.plans}. Archive finished milestones, or list directories under \`ignore\` in the config.`,
  );
}
