import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { messageOf } from '../core/errors.js';
import { didYouMean } from '../core/phrases.js';
import { VERSION } from '../core/version.js';
import { printable } from '../report/escape.js';
import { check, type CheckFlags } from './check.js';
import { health, type HealthFlags } from './health.js';
import { COULD_NOT_RUN, OUTPUT_FORMATS, type CommonFlags, type Result } from './session.js';

const EXAMPLES = `
Examples:
  planvet check                       Check every plan in the working directory
  planvet check .planning/phases/03-auth
  planvet check --base main           Show the review that a pull request would get
  planvet health                      Check that .planning/ is consistent
  planvet repair --dry-run            Show what can be mended, as a diff
  planvet explain plan/wave-order     Describe one rule

Exit status: 0 fine, 1 a major finding, 2 a blocker, 3 could not run.`;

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
    .option('-C, --directory <dir>', 'run as if started in this directory', '.')
    .addOption(
      new Option('--format <format>', `one of ${OUTPUT_FORMATS.join(', ')}`)
        .default('terminal')
        .argParser(readFormat),
    )
    .option('--preset <preset>', 'recommended or strict')
    .option('--config <file>', 'the config file (default: .github/planvet.yml)')
    .option('--now <date>', 'judge ages as of this ISO date', readDate)
    .option('--quiet', 'show and count only blockers')
    .configureHelp({ showGlobalOptions: true })
    .addHelpText('afterAll', EXAMPLES)
    .exitOverride();
  const common = (): CommonFlags => program.opts<CommonFlags>();

  program
    .command('check')
    .description('run the plan and health rules')
    .argument('[paths...]', 'report only on these files and directories')
    .option('--base <rev>', 'review the change since the merge base with this revision')
    .option('--head <rev>', 'read this revision instead of the working directory')
    .option('--write-report', "write each checked phase's {phase}-VERIFICATION-CHECKER.md")
    .action(async (paths: string[], flags: CheckFlags) =>
      finish(await check(paths, { ...common(), ...flags })),
    );
  program
    .command('health')
    .description('run the health rules alone, in four groups')
    .option('--repair', 'apply the safe fixes of the health rules')
    .action(async (flags: HealthFlags) => finish(await health({ ...common(), ...flags })));
  // The commands below are loaded on use, to keep the start of a check short.
  program
    .command('repair')
    .description('apply the fixes that are safe')
    .option('--dry-run', 'print the diff, and write nothing')
    .option('--unsafe', 'also apply the fixes that choose for the author')
    .action(async (flags: object) =>
      finish(await (await import('./repair.js')).repairCommand({ ...common(), ...flags })),
    );
  program
    .command('explain')
    .description('describe one rule, or list them all')
    .argument('[rule]', 'a rule id, such as plan/wave-order')
    .action(async (rule?: string) => finish(await (await import('./explain.js')).explain(rule, common())));
  return program;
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
  if (/^\d{4}-\d\d-\d\d/.test(typed) && !Number.isNaN(date.getTime())) return date;
  throw new InvalidArgumentError('Give an ISO date, such as 2026-06-15 or 2026-06-15T12:00:00Z.');
}
