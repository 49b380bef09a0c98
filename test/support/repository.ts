import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** Contents by path; null deletes the path. */
export type Files = Record<string, string | Buffer | null>;

/** An environment in which git reads none of the user's settings and has a fixed identity. */
export const GIT_ENV: NodeJS.ProcessEnv = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'maintainer',
  GIT_AUTHOR_EMAIL: 'maintainer@example.com',
  GIT_COMMITTER_NAME: 'maintainer',
  GIT_COMMITTER_EMAIL: 'maintainer@example.com',
};

/** A real git repository for tests, the demo and the benchmark. */
export class Repository {
  private constructor(readonly dir: string) {}

  /** An empty repository on branch `main`, in a new temporary folder. */
  static create(): Repository {
    const repository = new Repository(realpathSync(mkdtempSync(join(tmpdir(), 'planvet-'))));
    repository.git('init', '--quiet', '--initial-branch=main');
    return repository;
  }

  static at(dir: string): Repository {
    return new Repository(dir);
  }

  /** Runs git and returns its output without trailing white space. */
  git(...args: string[]): string {
    return this.run(args, {});
  }

  write(files: Files): void {
    for (const [path, content] of Object.entries(files)) {
      const target = join(this.dir, path);
      if (content === null) {
        rmSync(target, { recursive: true });
      } else {
        mkdirSync(dirname(target), { recursive: true });
        writeFileSync(target, content);
      }
    }
  }

  /** Writes the files, commits the whole work tree and returns the commit's id. */
  commit(files: Files, message = 'Change files', date?: string | Date): string {
    this.write(files);
    this.git('add', '--all');
    const when = date instanceof Date ? date.toISOString() : date;
    this.run(['commit', '--quiet', '--allow-empty', '--message', message], {
      GIT_AUTHOR_DATE: when,
      GIT_COMMITTER_DATE: when,
    });
    return this.git('rev-parse', 'HEAD');
  }

  /** Creates a branch and switches to it. */
  branch(name: string, from = 'HEAD'): void {
    this.git('checkout', '--quiet', '-b', name, from);
  }

  checkout(name: string): void {
    this.git('checkout', '--quiet', name);
  }

  read(path: string): string {
    return readFileSync(join(this.dir, path), 'utf8');
  }

  remove(): void {
    rmSync(this.dir, { recursive: true, force: true });
  }

  private run(args: string[], env: NodeJS.ProcessEnv): string {
    return execFileSync('git', args, {
      cwd: this.dir,
      env: { ...GIT_ENV, ...env },
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: Infinity,
    }).trimEnd();
  }
}
