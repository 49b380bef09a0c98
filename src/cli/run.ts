import { resolve } from 'node:path';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { messageOf } from '../core/errors.js';
import { didYouMean } from '../core/phrases.js';
import { VERSION } from '../core/version.js';
import { printable } from '../report/escape.js';
import { check, type CheckFlags } from './check.js';
import { health, type HealthFlags } from './health.js';
import { helpFor } from './help.js';
import { projectRoot, repositoryRoot } from './root.js';
import { COULD_NOT_RUN, OUTPUT_FORMATS, type CommonFlags, type Result } from './session.js';

/** Runs one command, and returns its exit status. */
export async function run(args: readonly string[]): Promise<number> {
  let status = 0;
  const finish = ({ output, status: resultStatus }: Result): void => {
    process.stdout.write(output);
    status = resultStatus;
  };
  try {
    await commands(finish).parseAsync(args, { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : COULD_NOT_RUN;
    process.stderr.write(`planvet: ${printable(messageOf(error))}\n`);
    return COULD_NOT_RUN;
  }
}

function commands(finish: (result: Result) => void): Command {
  const program = new Command('planvet')
    .description('Reviews the plans that coding agents write: GSD, KELAR, phased and GAN plans.')
    .version(VERSION)
    .option(
      '-C, --directory <dir>',
      "the project's root (default: found from the working directory)",
      notEmpty,
    )
    .addOption(
      new Option('--format <format>', `one of ${OUTPUT_FORMATS.join(', ')}`)
        .default('terminal')
        .argParser(readFormat),
    )
    .option('--preset <preset>', 'recommended or strict')
    .option('--config <file>', 'the config file (default: .github/planvet.yml)', notEmpty)
    .option('--now <date>', 'judge ages as of this ISO date', readDate)
    .option('--quiet', 'show and count only blockers')
    .configureHelp({ showGlobalOptions: true })
    .addHelpText('afterAll', ({ command }) => helpFor(command.name()))
    .showHelpAfterError(
      'Run `planvet --help` for the commands, and `planvet COMMAND --help` for their flags.',
    )
    .exitOverride();
  const given = (): Omit<CommonFlags, 'directory'> & { directory?: string } => program.opts();
  const startedIn = (): string => given().directory ?? '.';
  const here = (): CommonFlags => ({ ...given(), directory: startedIn() });
  const atRoot = async (): Promise<CommonFlags> => {
    const { directory = await projectRoot(here()), config } = given();
    const hasMoved = directory !== startedIn();
    return { ...given(), directory, config: hasMoved && config ? resolve(config) : config };
  };

  program
    .command('check')
    .description('run the plan and health rules')
    .argument('[paths...]', 'report only on these files and directories')
    .option('--base <rev>', 'review the change since the merge base with this revision', notEmpty)
    .option('--head <rev>', 'read this revision instead of the working directory', notEmpty)
    .option('--write-report', "write each checked phase's {phase}-VERIFICATION-CHECKER.md")
    .action(async (paths: string[], flags: CheckFlags) => {
      const named = paths.map((path) => resolve(startedIn(), path));
      finish(await check(named, { ...(await atRoot()), ...flags }));
    });
  program
    .command('health')
    .description('run the health rules alone, in four groups')
    .option('--repair', 'apply the safe fixes of the health rules')
    .action(async (flags: HealthFlags) => finish(await health({ ...(await atRoot()), ...flags })));
  // The commands below are loaded on use, to keep the start of a check short.
  program
    .command('repair')
    .description('apply the fixes that are safe')
    .option('--dry-run', 'print the diff, and write nothing')
    .option('--unsafe', 'also apply the fixes that choose for the author')
    .action(async (flags: object) =>
      finish(await (await import('./repair.js')).repairCommand({ ...(await atRoot()), ...flags })),
    );
  program
    .command('explain')
    .description('describe one rule, or list them')
    .argument('[rule]', 'a rule id, such as plan/wave-order, or a family, such as kelar')
    .action(async (rule?: string) => finish(await (await import('./explain.js')).explain(rule, here())));
  program
    .command('init')
    .description('write the workflows and a starter config; overwrite nothing')
    .option('--uses <owner/repo@ref>', 'where your copy of the Action is')
    .action(async (flags: object) => {
      const directory = given().directory ?? repositoryRoot() ?? '.';
      finish(await (await import('./init.js')).init({ ...here(), directory, ...flags }));
    });
  return program;
}

function notEmpty(typed: string): string {
  if (typed) return typed;
  throw new InvalidArgumentError('It is empty. Is a variable unset?');
}

function readFormat(typed: string): string {
  const format = OUTPUT_FORMATS.find((known) => known === typed.toLowerCase());
  if (format) return format;
  throw new InvalidArgumentError(
    `Choose from ${OUTPUT_FORMATS.join(', ')}.${didYouMean(typed, OUTPUT_FORMATS)}`,
  );
}

function readDate(typed: string): Date {
  const date = new Date(typed);
  const day = typed.slice(0, 10);
  // `Date` would turn 31 February into 3 March.
  if (!Number.isNaN(date.getTime()) && new Date(day).toJSON() === `${day}T00:00:00.000Z`) return date;
  throw new InvalidArgumentError('Give an ISO date, such as 2026-06-15 or 2026-06-15T12:00:00Z.');
}
