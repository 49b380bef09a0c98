import { spawn } from 'node:child_process';
import type { Writable } from 'node:stream';
import { CannotRun } from '../core/errors.js';

export interface RunningGit {
  readonly input: Writable;
  /** Rejects if git fails. */
  readonly ended: Promise<void>;
}

/** Starts git and streams its output. File names are never patterns, and nothing takes a lock. */
export function startGit(
  directory: string,
  args: readonly string[],
  onOutput: (chunk: Buffer) => void,
): RunningGit {
  // A hook inherits GIT_DIR. By itself, that would make git take `directory` for the top of the work tree.
  const env =
    process.env.GIT_DIR && !process.env.GIT_WORK_TREE ? { ...process.env, GIT_DIR: undefined } : undefined;
  const child = spawn('git', ['--no-optional-locks', '--literal-pathspecs', ...args], {
    cwd: directory,
    env,
  });
  const ended = new Promise<void>((resolve, reject) => {
    let complaint = '';
    child.stdout.on('data', onOutput);
    child.stderr.on('data', (chunk: Buffer) => (complaint += chunk.toString()));
    child.on('error', (error) => reject(new CannotRun(`git could not be started: ${error.message}`)));
    child.on('close', (status) => {
      if (status === 0) resolve();
      else reject(new CannotRun(`git ${args[0] ?? ''} failed: ${complaint.trim().split('\n')[0] ?? ''}`));
    });
  });
  // If git exits before reading, its exit status tells why.
  return { input: child.stdin.on('error', () => undefined), ended };
}

export async function git(directory: string, args: readonly string[], input?: string): Promise<string> {
  const chunks: Buffer[] = [];
  const running = startGit(directory, args, (chunk) => chunks.push(chunk));
  running.input.end(input);
  await running.ended;
  return Buffer.concat(chunks).toString();
}

/** The records of a command that was run with `-z`. */
export const gitRecords = async (directory: string, args: readonly string[]): Promise<string[]> =>
  (await git(directory, args)).split('\0').filter(Boolean);
