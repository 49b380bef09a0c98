import { code } from '../core/phrases.js';
import type { RuleInfo } from '../core/rule.js';
import type { Settings } from '../core/settings.js';
import type { Source } from '../core/source.js';
import { InvalidConfig } from './invalid-config.js';
import { resolveSettings, type Overrides } from './settings.js';

export interface Policy {
  readonly settings: Settings;
  /** What the author should know about the config. */
  readonly notes: readonly string[];
}

/**
 * The settings that judge a change come from the tip of its base branch, so it cannot switch off its own gate.
 * `proposed` is given if the change touches the config. It is validated, and otherwise has no effect.
 */
export async function resolvePolicy(
  atBase: Source | undefined,
  proposed: { readonly file: Source | undefined } | undefined,
  overrides: Overrides,
  rules: readonly RuleInfo[],
): Promise<Policy> {
  if (!proposed) return { settings: await resolveSettings(atBase, overrides, rules), notes: [] };
  await resolveSettings(proposed.file, overrides, rules);
  const name = code((proposed.file ?? atBase)?.path ?? 'config');
  const notes = [`The change to ${name} is valid, and applies after merging.`];
  try {
    return { settings: await resolveSettings(atBase, overrides, rules), notes };
  } catch (error) {
    if (!(error instanceof InvalidConfig)) throw error;
    notes.push('The config on the base branch is invalid, so this review used the defaults.');
    return { settings: await resolveSettings(undefined, overrides, rules), notes };
  }
}
