import type { RuleInfo } from '../core/rule.js';
import type { Settings } from '../core/settings.js';
import type { Source } from '../core/source.js';

export const CONFIG_PATH = '.github/planvet.yml';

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
  const given = Object.entries(overrides).filter(([, value]) => value);
  if (!file && given.length === 0) return DEFAULT_SETTINGS;
  // Most repositories have no config, and need not load the schema library.
  const { readSettings } = await import('./read.js');
  return readSettings(file, Object.fromEntries(given), rules, DEFAULT_SETTINGS);
}
