import { existsSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { CONFIG_PATH, DEFAULT_SETTINGS } from '../config/settings.js';
import { FORMATS } from '../formats/index.js';
import { printable } from '../report/escape.js';
import type { CommonFlags } from './session.js';

const HOMES = FORMATS.flatMap((format) => format.homes);

/** The path to the nearest directory that holds one of the names, looking up as far as the repository's root. */
function nearestWith(names: readonly string[], directory = process.cwd()): string | undefined {
  if (names.some((name) => existsSync(join(directory, name)))) return relative('.', directory) || '.';
  const isTop = dirname(directory) === directory || existsSync(join(directory, '.git'));
  return isTop ? undefined : nearestWith(names, dirname(directory));
}

export const repositoryRoot = (): string | undefined => nearestWith(['.git']);

/** The working directory if it has plans of its own, or else the root of the project that it lies in. */
export async function projectRoot(here: CommonFlags): Promise<string> {
  const above = nearestWith(['.git', CONFIG_PATH, ...HOMES]) ?? '.';
  const root = above === '.' || (await hasOwnPlans(here, above)) ? '.' : above;
  const configured = here.config === undefined ? nearestWith([CONFIG_PATH]) : undefined;
  if (root !== '.') note(`Paths are given from the project's root (${root}).`);
  if (configured && configured !== root) {
    note(`${join(configured, CONFIG_PATH)} is not used here. To use it, add -C ${configured}`);
  }
  return root;
}

/** Whether the working directory has plans that a check from `above` would miss. */
async function hasOwnPlans(here: CommonFlags, above: string): Promise<boolean> {
  const isKeptByAbove = (path: string): boolean =>
    FORMATS.some((format) => format.mayHold(relative(above, path).replaceAll(sep, '/'), DEFAULT_SETTINGS));
  const found = await (await import('./survey.js')).survey(here, DEFAULT_SETTINGS);
  return found.some(({ documents }) => !documents.every(isKeptByAbove));
}

const note = (text: string): unknown => process.stderr.write(`planvet: ${printable(text)}\n`);
