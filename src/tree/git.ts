import { spawn } from 'node:child_process';
import { CannotRun } from '../core/errors.js';

/** Starts git and streams its output. File names are never patterns, and nothing takes a lock. */
export function streamGit(
  directory: string,
  args: readonly string[],
  onOutput: (chunk: Buffer) => void,
  input?: string,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const child = spawn('git', ['--no-optional-locks', '--literal-pathspecs', ...args], { cwd: directory });
    let complaint = '';
    child.stdout.on('data', onOutput);
    child.stderr.on('data', (chunk: Buffer) => (complaint += chunk.toString()));
    child.on('error', (error) => reject(new CannotRun(`git could not be started: ${error.message}`)));
    child.on('close', (status) => {
      if (status === 0) resolve();
      else reject(new CannotRun(`git ${args[0] ?? ''} failed: ${complaint.trim().split('\n')[0] ?? ''}`));
    });
    // If git exits before reading, its exit status tells why.
    child.stdin.on('error', () => undefined).end(input);
  });
}

export async function gitBytes(directory: string, args: readonly string[], input?: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  await streamGit(directory, args, (chunk) => chunks.push(chunk), input);
  return Buffer.concat(chunks);
}

export const git = async (directory: string, args: readonly string[], input?: string): Promise<string> =>
  (await gitBytes(directory, args, input)).toString();

/** The records of a command that was run with `-z`. */
export const gitRecords = async (directory: string, args: readonly string[]): Promise<string[]> =>
  (await git(directory, args)).split('\0').filter(Boolean);
