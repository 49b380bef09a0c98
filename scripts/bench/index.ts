/** Times the built bundles, and prints Markdown tables. `npm run bench -- --help` lists the options. */
import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { benchGenerated } from './generated.js';
import { emptyNode, planvet } from './jobs.js';
import { measure, SCRATCH } from './measure.js';
import { benchReal } from './real.js';
import { time } from './tables.js';

const TOOLS_IN_PACKAGE = 'gsd-core/bin/gsd-tools.cjs';

function readCount(typed: string): number {
  if (/^[1-9]\d*$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError('Give a whole number above 0.');
}

function readGsdPackage(typed: string): string {
  if (existsSync(join(typed, TOOLS_IN_PACKAGE))) return resolve(typed);
  throw new InvalidArgumentError(`It has no ${TOOLS_IN_PACKAGE}.`);
}

const program = new Command('npm run bench --')
  .description('Times dist/ on generated inputs, on the Node that runs this script. Build first.')
  .argument(
    '[repositories...]',
    'also time commits of these git repositories, which are cloned and left as they are',
  )
  .option(
    '--gsd <dir>',
    "also time GSD's tools: an installed @opengsd/gsd-core, which needs Node 24",
    readGsdPackage,
  )
  .option('--runs <count>', 'timed runs of each generated input', readCount, 3)
  .option('--commits <count>', 'commits of each repository, each timed once', readCount, 3)
  .option('--no-generated', 'leave out the generated inputs')
  .parse();
const { gsd, runs, commits, generated } = program.opts<{
  gsd?: string;
  runs: number;
  commits: number;
  generated: boolean;
}>();
const gsdTools = gsd && join(gsd, TOOLS_IN_PACKAGE);

// This also takes planvet past its first run, which caches no bytecode.
const startUp = await measure({ node: emptyNode, planvet: planvet(SCRATCH, ['--version']) }, runs);
const gsdVersion =
  gsd && (JSON.parse(readFileSync(join(gsd, 'package.json'), 'utf8')) as { version: string }).version;
console.log(
  [
    `${cpus()[0]?.model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB, ${type()}, Node ${process.versions.node}.`,
    `Node alone starts in ${time(startUp.node.milliseconds)}, and planvet in ${time(startUp.planvet.milliseconds)}.`,
    `Times are wall-clock medians of ${runs} runs, after one that is not timed. A pull request changes one plan, unless the input says otherwise.`,
    ...(gsd
      ? [
          `GSD's tools are @opengsd/gsd-core ${gsdVersion}, on the same Node. They start one process for each call.`,
        ]
      : []),
  ].join('\n'),
);
if (generated) await benchGenerated(runs, gsdTools);
await benchReal(program.args, commits, gsdTools);
