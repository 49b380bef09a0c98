import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A home and a temporary directory for the programs that are timed. */
export const SCRATCH = mkdtempSync(join(tmpdir(), 'planvet-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

export interface Probe {
  readonly nodeFlags: string[];
  readonly env: Record<string, string>;
}

/** Does a piece of work in new processes, and returns the milliseconds that they took. Throws if it failed. */
export type Job = (probe: Probe) => number | Promise<number>;

export interface Figures {
  readonly milliseconds: number;
  readonly megabytes: number;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** A first, untimed run of each job gives its peak memory. Then the jobs take turns, so that load hits all alike. */
export async function measure<Name extends string>(
  jobs: Readonly<Record<Name, Job>>,
  runs: number,
): Promise<Record<Name, Figures>> {
  const entries = Object.entries<Job>(jobs).map(([name, job]) => ({
    name,
    job,
    megabytes: 0,
    times: [] as number[],
  }));
  const file = join(SCRATCH, 'peak-memory');
  for (const entry of entries) {
    await entry.job({
      nodeFlags: ['--import', new URL('peak-memory.js', import.meta.url).href],
      env: { PEAK_MEMORY_FILE: file },
    });
    entry.megabytes = Number(readFileSync(file, 'utf8')) / 1024;
  }
  for (let run = 0; run < runs; run++) {
    for (const { job, times } of entries) times.push(await job({ nodeFlags: [], env: {} }));
  }
  return Object.fromEntries(
    entries.map(({ name, times, megabytes }) => [name, { milliseconds: median(times), megabytes }]),
  ) as Record<Name, Figures>;
}
