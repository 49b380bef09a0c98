import type { Severity } from './severity.js';

export const PRESETS = ['recommended', 'strict'] as const;
export type Preset = (typeof PRESETS)[number];

export const FAIL_ON = ['blocker', 'major', 'minor', 'never'] as const;
export type FailOn = (typeof FAIL_ON)[number];

export type Level = Severity | 'off';

export interface RuleSetting {
  readonly severity?: Level | undefined;
  readonly options?: Readonly<Record<string, number>>;
}

/** The config file, flags and inputs, merged and checked. */
export interface Settings {
  readonly preset: Preset;
  readonly failOn: FailOn;
  readonly gate: 'introduced' | 'all';
  /** Whether the `include` globs name this path as a further place for phased and GAN plans. */
  readonly includes: (path: string) => boolean;
  readonly ignores: (path: string) => boolean;
  readonly agents: readonly string[];
  readonly inlineSuppressions: boolean;
  readonly rules: Readonly<Record<string, RuleSetting>>;
}
