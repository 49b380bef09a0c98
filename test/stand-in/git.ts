import { execFile, spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { GIT_ENV } from '../support/repository.js';

export interface GitObject {
  sha: string;
  type: string;
  content: Buffer;
}

export interface Entry {
  path: string;
  mode: string;
  type: string;
  sha: string;
}

export interface Signature {
  name: string;
  email: string;
  date: string;
}

export interface Commit {
  sha: string;
  tree: string;
  parents: string[];
  author: Signature;
  committer: Signature;
  message: string;
}

export const isSha = (text: string): boolean => /^[0-9a-f]{40}$/.test(text);

/** A repository's objects, all read through one `git cat-file` process. */
export class Git {
  /** Refs that exist only here, so that serving a clone leaves it untouched. `undefined` hides a real one. */
  readonly aliases = new Map<string, string | undefined>();
  private readonly reader: ChildProcessWithoutNullStreams;
  private readonly waiting: ((object: GitObject | undefined) => void)[] = [];
  private readonly results = new Map<string, Promise<unknown>>();
  private unread = Buffer.alloc(0);

  constructor(private readonly dir: string) {
    this.reader = spawn('git', ['cat-file', '--batch'], { cwd: dir, env: GIT_ENV });
    this.reader.stderr.resume();
    this.reader.stdout.on('data', (chunk: Buffer) => this.receive(chunk));
  }

  async close(): Promise<void> {
    if (this.reader.exitCode !== null) return;
    this.reader.stdin.end();
    await once(this.reader, 'close');
  }

  /** Runs git and returns its output, or `undefined` if git answers "no" by exit status 1. */
  run(args: string[], input?: string | Buffer, env?: NodeJS.ProcessEnv): Promise<string | undefined> {
    return new Promise((resolve, reject) => {
      const options = { cwd: this.dir, env: { ...GIT_ENV, ...env }, maxBuffer: Infinity };
      const child = execFile('git', args, options, (error, stdout) => {
        if (error && error.code !== 1) reject(error);
        else resolve(error ? undefined : stdout);
      });
      if (input !== undefined) child.stdin?.end(input);
    });
  }

  /** For results that depend on object ids alone. */
  remember<T>(key: string, compute: () => Promise<T>): Promise<T> {
    if (!this.results.has(key)) this.results.set(key, compute());
    return this.results.get(key) as Promise<T>;
  }

  /** The revision that git itself knows `rev` by. */
  target(rev: string): string | undefined {
    const alias = [rev, `refs/${rev}`, `refs/heads/${rev}`].find((name) => this.aliases.has(name));
    return alias === undefined ? rev : this.aliases.get(alias);
  }

  /** `peel` follows tags and commits down to that type. */
  async object(rev: string, peel?: 'commit' | 'tree'): Promise<GitObject | undefined> {
    const target = this.target(rev);
    if (target === undefined || /[\n\0]/.test(target) || !this.reader.stdin.writable) return undefined;
    return new Promise((resolve) => {
      this.waiting.push(resolve);
      this.reader.stdin.write(`${target}${peel ? `^{${peel}}` : ''}\n`);
    });
  }

  async commit(rev: string): Promise<Commit | undefined> {
    const object = await this.object(rev, 'commit');
    return object && parseCommit(object);
  }

  branch(name: string): Promise<Commit | undefined> {
    return this.commit(`refs/heads/${name}`);
  }

  entries(tree: string): Promise<Entry[]> {
    return this.remember(`entries ${tree}`, async () => {
      const object = await this.object(tree, 'tree');
      return object ? parseTree(object.content) : [];
    });
  }

  /** What a commit or tree holds at `path`. The empty path is its root. */
  async at(rev: string, path: string): Promise<GitObject | undefined> {
    const target = this.target(rev);
    return target === undefined ? undefined : this.object(`${target}:${path}`);
  }

  private receive(chunk: Buffer): void {
    this.unread = Buffer.concat([this.unread, chunk]);
    for (let end; (end = this.unread.indexOf('\n')) >= 0;) {
      const [, sha, type = '', size] =
        /^([0-9a-f]{40}) (\w+) (\d+)$/.exec(this.unread.toString('utf8', 0, end)) ?? [];
      const next = sha === undefined ? end + 1 : end + Number(size) + 2;
      if (this.unread.length < next) return;
      const content = this.unread.subarray(end + 1, next - 1);
      this.waiting.shift()?.(sha === undefined ? undefined : { sha, type, content });
      this.unread = this.unread.subarray(next);
    }
  }
}

export function parseCommit({ sha, content }: GitObject): Commit {
  const text = content.toString();
  const split = text.indexOf('\n\n');
  const headers = text.slice(0, split).split('\n');
  const values = (name: string): string[] =>
    headers.filter((line) => line.startsWith(`${name} `)).map((line) => line.slice(name.length + 1));
  const signature = (role: string): Signature => {
    const [, name = '', email = '', seconds] = /^(.*) <(.*)> (\d+)/.exec(values(role).join()) ?? [];
    return { name, email, date: new Date(Number(seconds) * 1000).toISOString().replace('.000', '') };
  };
  return {
    sha,
    tree: values('tree').join(),
    parents: values('parent'),
    author: signature('author'),
    committer: signature('committer'),
    message: text.slice(split + 2).trimEnd(),
  };
}

function parseTree(content: Buffer): Entry[] {
  const entries: Entry[] = [];
  for (let start = 0; start < content.length;) {
    const space = content.indexOf(' ', start);
    const end = content.indexOf(0, space);
    const mode = content.toString('utf8', start, space).padStart(6, '0');
    const type = mode === '040000' ? 'tree' : mode === '160000' ? 'commit' : 'blob';
    start = end + 21;
    entries.push({
      path: content.toString('utf8', space + 1, end),
      mode,
      type,
      sha: content.toString('hex', end + 1, start),
    });
  }
  return entries;
}
