import { INPUTS, repositoryOf, SCALED, type Input } from './inputs.js';
import { LATENCY_MS, measureAction, planvet } from './jobs.js';
import { measure, type Figures } from './measure.js';
import { measureRivalry, type Rivalry } from './rivalry.js';
import { memory, printTable, ratio, time, timeAndMemory, times } from './tables.js';

const REVIEW = ['check', '--base', 'main'];

interface Result {
  readonly input: Input;
  readonly cli: Record<'check' | 'review' | 'uncached' | 'health' | 'repair', Figures>;
  readonly action: Figures & { requests: number };
  readonly rivalry: Rivalry | undefined;
}

async function measureInput(input: Input, runs: number, gsdTools: string | undefined): Promise<Result> {
  console.error(`Timing ${input.name}`);
  const repository = repositoryOf(input);
  const { dir } = repository;
  try {
    const jobs = {
      check: planvet(dir, ['check']),
      review: planvet(dir, REVIEW),
      uncached: planvet(dir, REVIEW, { NODE_DISABLE_COMPILE_CACHE: '1' }),
      health: planvet(dir, ['health']),
      repair: planvet(dir, ['repair', '--dry-run']),
    };
    return {
      input,
      cli: await measure(jobs, runs),
      action: await measureAction(repository, runs),
      rivalry:
        gsdTools && input.isGsd
          ? await measureRivalry(gsdTools, dir, Object.keys(input.change()), runs)
          : undefined,
    };
  } finally {
    repository.remove();
  }
}

export async function benchGenerated(runs: number, gsdTools: string | undefined): Promise<void> {
  const results: Result[] = [];
  for (const input of INPUTS) results.push(await measureInput(input, runs, gsdTools));

  printTable(
    'Command line: time and peak memory',
    ['Input', '`check`', '`check --base`', 'The same, bytecode not cached', '`health`', '`repair --dry-run`'],
    results.map(({ input, cli }) => [
      input.name,
      ...[cli.check, cli.review, cli.uncached, cli.health, cli.repair].map(timeAndMemory),
    ]),
  );
  printTable(
    `Action, with ${LATENCY_MS} ms for each request`,
    ['Input', 'Time', 'Peak memory', 'Requests'],
    results.map(({ input, action }) => [
      input.name,
      time(action.milliseconds),
      memory(action),
      String(action.requests),
    ]),
  );
  const [small, large] = SCALED.map((input) => results[INPUTS.indexOf(input)]) as [Result, Result];
  printTable(
    `Time for ${large.input.name}, against ${small.input.name}`,
    ['Work', 'Factor'],
    [
      ['The whole tree', times(ratio(large.cli.check, small.cli.check))],
      ['A change to one plan', times(ratio(large.cli.review, small.cli.review))],
      ['A change to one plan, in the Action', times(ratio(large.action, small.action))],
    ],
  );
  const pair = (ours: Figures, theirs: Figures): string[] => [
    time(ours.milliseconds),
    time(theirs.milliseconds),
    times(ratio(theirs, ours)),
  ];
  printTable(
    "Against GSD's tools",
    ['Input', 'Review', "GSD's tools", 'As fast', '`health`', '`validate health`', 'As fast'],
    results.flatMap(({ input, rivalry }) =>
      rivalry
        ? [
            [
              input.name,
              ...pair(rivalry.review, rivalry.gsdReview),
              ...pair(rivalry.health, rivalry.gsdHealth),
            ],
          ]
        : [],
    ),
  );
}
