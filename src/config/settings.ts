import { CannotRun } from '../core/errors.js';
import { code } from '../core/phrases.js';
import type { RuleInfo } from '../core/rule.js';
import type { Settings } from '../core/settings.js';
import type { Source } from '../core/source.js';

export const CONFIG_PATH = '.github/planvet.yml';

export const resemblesConfig = (path: string): boolean => /^(?:\.github\/)?\.?planvet\.ya?ml$/i.test(path);

/** A config under a name that is not read must not pass for the defaults. */
export function refuseMisnamedConfig(paths: readonly string[]): void {
  const misnamed = paths.find(resemblesConfig);
  if (misnamed && !paths.includes(CONFIG_PATH)) {
    throw new CannotRun(`${code(misnamed)} is not read. Rename it to ${code(CONFIG_PATH)}.`);
  }
}

export const DEFAULT_SETTINGS: Settings = {
  preset: 'recommended',
  failOn: 'blocker',
  gate: 'introduced',
  includes: () => false,
  ignores: () => false,
  agents: [],
  inlineSuppressions: true,
  rules: {},
};

/** Flags or Action inputs, under the names of the config keys that they override. */
export interface Overrides {
  readonly preset?: string | undefined;
  readonly 'fail-on'?: string | undefined;
}

/** Merges the defaults, a config file and overrides. Throws `InvalidConfig` for the file, `CannotRun` for an override. */
export async function resolveSettings(
  file: Source | undefined,
  overrides: Overrides,
  rules: readonly RuleInfo[],
): Promise<Settings> {
  const given = Object.entries<string | undefined>({ ...overrides }).flatMap(([key, value]) =>
    value ? [[key, value.toLowerCase()] as const] : [],
  );
  if (!file && given.length === 0) return DEFAULT_SETTINGS;
  // Most repositories have no config, and need not load the schema library.
  const { readSettings } = await import('./read.js');
  return readSettings(file, Object.fromEntries(given), rules, DEFAULT_SETTINGS);
}
