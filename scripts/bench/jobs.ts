import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { directoryOf, nameOf } from '../../src/core/paths.js';
import { StandIn } from '../../test/stand-in/index.js';
import { GIT_ENV, type Repository } from '../../test/support/repository.js';
import { runAction } from '../../test/support/run-action.js';
import { measure, SCRATCH, type Figures, type Job } from './measure.js';

const CLI = join(import.meta.dirname, '../../dist/cli/index.js');
export const LATENCY_MS = 100;

function nodeJob(
  directory: string,
  args: readonly string[],
  succeeded: (status: number | null, output: string) => boolean,
  ownEnv: Record<string, string> = {},
): Job {
  return ({ nodeFlags, env }) => {
    const start = performance.now();
    const { status, stdout, stderr } = spawnSync(process.execPath, [...nodeFlags, ...args], {
      cwd: directory,
      env: { ...GIT_ENV, HOME: SCRATCH, TMPDIR: SCRATCH, ...ownEnv, ...env },
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    const elapsed = performance.now() - start;
    if (succeeded(status, stdout)) return elapsed;
    throw new Error(`${args.join(' ')} failed with status ${status}: ${(stderr || stdout).slice(0, 500)}`);
  };
}

export const emptyNode: Job = nodeJob(SCRATCH, ['--eval', '0'], (status) => status === 0);

export const planvet = (directory: string, args: readonly string[], env?: Record<string, string>): Job =>
  nodeJob(directory, [CLI, ...args], (status, output) => status !== null && status < 3 && output !== '', env);

/** One call of GSD's tools. They answer in JSON, or with the name of a file that holds it. */
export const gsdCall = (tools: string, directory: string, ...args: string[]): Job =>
  nodeJob(directory, [tools, ...args], (_, output) => /^(?:\{|@file:)/.test(output));

export const isGsdPlan = (path: string): boolean => /^\.planning\/phases\/\d[^/]*\/[^/]*PLAN\.md$/.test(path);

/** What GSD's tools need to cover a pull request that changes these plans. Each call is a process. */
export function gsdReview(tools: string, directory: string, plans: readonly string[]): Job {
  const phases = new Set(plans.map((path) => nameOf(directoryOf(path)).replace(/-.*/, '')));
  const calls = [
    ['validate', 'health'],
    ['validate', 'consistency'],
    ...plans.map((path) => ['verify', 'plan-structure', path]),
    ...[...phases].map((phase) => ['phase-plan-index', phase]),
  ].map((args) => gsdCall(tools, directory, ...args));
  return async (probe) => {
    let total = 0;
    for (const call of calls) total += await call(probe);
    return total;
  };
}

/** Each run is the first on a new pull request of the branch `plans`. */
export async function measureAction(
  repository: Repository,
  runs: number,
): Promise<Figures & { requests: number }> {
  const github = await StandIn.start(repository, { latencyMs: LATENCY_MS });
  let requests = 0;
  const action: Job = async (probe) => {
    const pull = github.openPull({ head: repository.git('rev-parse', 'plans') });
    const before = github.requests.length;
    const { durationMs, outputs, stdout } = await runAction(github, github.events.pullRequest(pull), probe);
    if (!outputs.verdict) throw new Error(`The Action gave no verdict: ${stdout}`);
    requests = Math.max(requests, github.requests.length - before);
    return durationMs;
  };
  try {
    return { ...(await measure({ action }, runs)).action, requests };
  } finally {
    await github.stop();
  }
}
