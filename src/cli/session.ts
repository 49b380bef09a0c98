import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import picocolors from 'picocolors';
import { CONFIG_PATH, refuseMisnamedConfig, resolveSettings } from '../config/settings.js';
import { CannotRun } from '../core/errors.js';
import type { Finding } from '../core/finding.js';
import { code } from '../core/phrases.js';
import type { Settings } from '../core/settings.js';
import { worstOf } from '../core/severity.js';
import { Source } from '../core/source.js';
import { FORMATS } from '../formats/index.js';
import { renderJson } from '../report/json.js';
import { allRules } from '../review/catalogue.js';
import type { Review, ReviewRequest } from '../review/types.js';
import { DirectoryTree } from '../tree/directory.js';

export const OUTPUT_FORMATS = ['terminal', 'json', 'sarif', 'markdown'] as const;
export const COULD_NOT_RUN = 3;
export const RULES = allRules(FORMATS);

export interface CommonFlags {
  /** The project's root. */
  readonly directory: string;
  readonly format: (typeof OUTPUT_FORMATS)[number];
  readonly preset?: string;
  readonly config?: string;
  readonly now?: Date;
  readonly quiet?: boolean;
}

export interface Result {
  readonly output: string;
  readonly status: number;
}

/** picocolors would also colour a pipe whenever `CI` is set. */
export const colours = picocolors.createColors(
  picocolors.isColorSupported &&
    (process.stdout.isTTY || Boolean(process.env.FORCE_COLOR)) &&
    process.env.FORCE_COLOR !== '0',
);

export function statusOf(findings: readonly Finding[]): number {
  const worst = worstOf(findings);
  return worst === 'blocker' ? 2 : worst === 'major' ? 1 : 0;
}

export function directoryOf({ directory }: CommonFlags): string {
  if (statSync(directory, { throwIfNoEntry: false })?.isDirectory()) return directory;
  throw new CannotRun(`${code(directory)} is not a directory.`);
}

/** The settings from `--config`, or from the config in the working directory. */
export function settingsOnDisk(flags: CommonFlags): Promise<Settings> {
  const name = flags.config ?? CONFIG_PATH;
  const path = resolve(directoryOf(flags), name);
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile();
  if (!isFile && flags.config !== undefined) throw new CannotRun(`There is no config file ${code(name)}.`);
  if (!isFile) refuseMisnamedConfig(['', '.github/'].flatMap((folder) => pathsIn(flags.directory, folder)));
  return resolveSettings(
    isFile ? Source.fromBytes(name, readFileSync(path)) : undefined,
    { preset: flags.preset },
    RULES,
  );
}

const pathsIn = (root: string, folder: string): string[] =>
  existsSync(join(root, folder)) ? readdirSync(join(root, folder)).map((name) => folder + name) : [];

/** For a command that makes no review, and so cannot give every format. */
export function refuseOtherFormats({ format }: CommonFlags, command: string, ...given: string[]): void {
  if (!given.includes(format)) throw new CannotRun(`${code(command)} has no ${code(format)} format.`);
}

export const workingTree = (flags: CommonFlags): DirectoryTree =>
  new DirectoryTree(
    directoryOf(flags),
    FORMATS.flatMap((format) => format.homes),
  );

export const requestFrom = (flags: CommonFlags): Pick<ReviewRequest, 'formats' | 'now' | 'floor'> => ({
  formats: FORMATS,
  now: flags.now ?? new Date(),
  floor: flags.quiet ? 'blocker' : undefined,
});

/** A review in the format that was asked for. Each command draws the terminal its own way. */
export async function render(
  review: Review,
  { format }: CommonFlags,
  {
    terminal,
    notes,
    json,
  }: { terminal: () => string; notes?: readonly string[]; json?: Record<string, unknown> },
): Promise<string> {
  switch (format) {
    case 'terminal':
      return terminal();
    case 'json':
      return renderJson(review, json);
    case 'sarif':
      return (await import('../report/sarif.js')).renderSarif(review, RULES);
    case 'markdown':
      return (await import('../report/markdown.js')).renderMarkdown(review, { notes });
  }
}
