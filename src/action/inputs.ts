import { getBooleanInput, getInput } from '@actions/core';
import { CONFIG_PATH, type Overrides } from '../config/settings.js';
import { CannotRun } from '../core/errors.js';
import { resolvePath } from '../core/paths.js';
import { code } from '../core/phrases.js';

export interface Inputs {
  readonly token: string;
  readonly configPath: string;
  /** The config's schema checks these. */
  readonly overrides: Overrides;
  readonly comment: boolean;
  readonly checkRun: boolean;
  readonly suggestions: boolean;
  readonly repair: boolean;
  readonly unsafe: boolean;
  readonly dryRun: boolean;
  readonly sarifFile: string | undefined;
  readonly pullRequest: number | undefined;
}

export function readInputs(): Inputs {
  const token = getInput('token');
  if (!/^[!-~]+$/.test(token)) {
    throw new CannotRun('The input `token` is empty or is not a token. Forks and Dependabot get no secrets.');
  }
  const config = getInput('config') || CONFIG_PATH;
  const configPath = resolvePath('', config);
  if (!configPath) throw invalid('config', "a path from the repository's root");
  const pull = getInput('pull-request').replace(/^#/, '');
  if (!/^(?:[1-9]\d{0,8})?$/.test(pull)) throw invalid('pull-request', 'the number of a pull request');
  return {
    token,
    configPath,
    overrides: { preset: getInput('preset').toLowerCase(), 'fail-on': getInput('fail-on').toLowerCase() },
    comment: flag('comment', true),
    checkRun: flag('check-run', true),
    suggestions: flag('suggestions', true),
    repair: flag('repair', false),
    unsafe: flag('unsafe', false),
    dryRun: flag('dry-run', false),
    sarifFile: getInput('sarif-file') || undefined,
    pullRequest: pull ? Number(pull) : undefined,
  };
}

/** An expression such as `${{ inputs.dry-run }}` is empty on events that have no such input. */
function flag(name: string, whenEmpty: boolean): boolean {
  try {
    return getInput(name) ? getBooleanInput(name) : whenEmpty;
  } catch {
    throw invalid(name, '`true` or `false`');
  }
}

const invalid = (name: string, expected: string): CannotRun =>
  new CannotRun(`The input ${code(name)} must be ${expected}, not ${code(getInput(name))}.`);
