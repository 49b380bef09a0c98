import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../core/limits.js';
import { directoryOf, isWithin } from '../core/paths.js';
import { Source } from '../core/source.js';
import {
  kindOfMode,
  type Entry,
  type HistoryAnswers,
  type HistoryQuestions,
  type Listing,
  type Tree,
} from '../core/tree.js';
import { contentId } from './content-id.js';
import { askGitHistory } from './git-history.js';
import { readBlobs } from './git-objects.js';
import { gitRecords } from './git.js';

const NEVER_ENTERED = new Set(['.git', 'node_modules']);

interface Survey {
  readonly listing: Listing;
  /** The paths that git's index holds. Undefined outside a repository. */
  readonly tracked: ReadonlySet<string> | undefined;
  /** Those that differ from the index, and those that git neither tracks nor ignores. */
  readonly unstaged: readonly string[];
  /** Those that a sparse checkout leaves off the disk. They are not deleted, and git has their content. */
  readonly sparse: ReadonlySet<string>;
}

/** The files on disk. In a repository, what git ignores is left out, apart from the formats' `homes`. */
export class DirectoryTree implements Tree {
  #survey: Promise<Survey> | undefined;

  constructor(
    private readonly directory: string,
    private readonly homes: readonly string[],
  ) {}

  async list(): Promise<Listing> {
    return (await this.#surveyed()).listing;
  }

  async read(paths: readonly string[]): Promise<Source[]> {
    const { listing, sparse } = await this.#surveyed();
    const readOne = async (path: string): Promise<Source> => {
      const [stored] = sparse.has(path)
        ? await readBlobs(this.directory, [{ path, name: listing.get(path)?.id ?? '' }])
        : [];
      if (stored) return stored;
      const bytes = this.#bytesOf(path);
      return bytes ? Source.fromBytes(path, bytes) : new Source(path, '', 'too-large');
    };
    return Promise.all(paths.map(readOne));
  }

  async history(questions: HistoryQuestions): Promise<HistoryAnswers> {
    const { tracked } = await this.#surveyed();
    const asked = questions.lastChanged ?? [];
    const unknownToGit = asked.filter((path) => !tracked?.has(path));
    const fileTimes = unknownToGit.map(
      (path) => [path, lstatSync(join(this.directory, path)).mtime] as const,
    );
    if (!tracked) return { lastChanged: new Map(fileTimes) };

    const { formerVersions = [], uncommitted: directories = [] } = questions;
    const pending = this.#uncommitted([...directories, ...formerVersions]);
    const modified = formerVersions.length > 0 ? await pending : [];
    const [uncommitted, answers] = await Promise.all([
      pending,
      // A repository without commits has no history to ask.
      askGitHistory(this.directory, 'HEAD', questions, (path) => modified.includes(path)).catch(
        (): HistoryAnswers => ({}),
      ),
    ]);
    const isDated = answers.lastChanged !== undefined || unknownToGit.length === asked.length;
    return {
      ...answers,
      lastChanged: isDated ? new Map([...(answers.lastChanged ?? []), ...fileTimes]) : undefined,
      uncommitted: uncommitted.filter((path) => directories.some((directory) => isWithin(path, directory))),
    };
  }

  async #uncommitted(paths: readonly string[]): Promise<string[]> {
    if (paths.length === 0) return [];
    const [{ unstaged }, staged] = await Promise.all([
      this.#surveyed(),
      gitRecords(this.directory, [
        'diff',
        '--cached',
        '--relative',
        '--name-only',
        '--no-renames',
        '-z',
        '--',
        ...paths,
      ]),
    ]);
    return [...new Set([...staged, ...unstaged])].sort();
  }

  #surveyed(): Promise<Survey> {
    return (this.#survey ??= this.#takeSurvey());
  }

  async #takeSurvey(): Promise<Survey> {
    const listing = new Map<string, Entry>();
    const listFiles = (...flags: string[]): Promise<string[]> =>
      gitRecords(this.directory, ['ls-files', '-z', '--exclude-standard', ...flags]);
    const [known, ignored] = await Promise.all([
      listFiles('-t', '--stage', '--modified', '--others'),
      listFiles('--others', '--ignored', '--directory'),
    ]).catch((): undefined[] => []);
    if (!known || !ignored || ignored.includes('./')) {
      this.#addFromDisk('', listing);
      return { listing, tracked: undefined, unstaged: [], sparse: new Set() };
    }

    const tracked = new Set<string>();
    const unstaged: string[] = [];
    const sparse = new Set<string>();
    const onDisk: string[] = [];
    for (const record of known) {
      // An untracked file is `? path`, and any other `tag mode id stage<tab>path`.
      const isTracked = !record.startsWith('?');
      const pathStart = isTracked ? record.indexOf('\t') + 1 : '? '.length;
      const path = record.slice(pathStart);
      const kind = isTracked ? kindOfMode(record.slice(2, 8)) : 'file';
      if (isTracked) tracked.add(path);
      if (!'HS'.includes(record.charAt(0))) unstaged.push(path);
      if (record.startsWith('S') && !existsSync(join(this.directory, path))) sparse.add(path);
      // A home may be a repository of its own.
      const isNested = path.endsWith('/') || kind === 'submodule';
      if (isNested ? this.#isInHome(path) : !record.startsWith('H') && !sparse.has(path)) onDisk.push(path);
      else if (isTracked) listing.set(path, { id: record.slice(9, pathStart - ' 0\t'.length), kind });
    }
    for (const path of ignored)
      if (this.#isInHome(path)) this.#addFromDisk(path.replace(/\/$/, ''), listing, true);
    // git still names the files of a directory that has become a file or a symlink.
    for (const path of onDisk.map((name) => name.replace(/\/$/, ''))) {
      listing.delete(path);
      if (!this.#isDirectory(directoryOf(path))) continue;
      this.#addFromDisk(path, listing);
      if (listing.get(path)?.kind !== 'symlink') continue;
      for (const file of tracked) if (file.startsWith(`${path}/`)) listing.delete(file);
    }
    return { listing, tracked, unstaged, sparse };
  }

  /** Whether the path leads to a directory through nothing but directories. */
  #isDirectory(path: string): boolean {
    if (path === '') return true;
    return (
      this.#isDirectory(directoryOf(path)) &&
      lstatSync(join(this.directory, path), { throwIfNoEntry: false })?.isDirectory() === true
    );
  }

  #isInHome(path: string): boolean {
    return path.split('/').some((part) => this.homes.includes(part));
  }

  #addFromDisk(path: string, listing: Map<string, Entry>, ignored = false): void {
    const stats = lstatSync(join(this.directory, path, path ? '' : './'), { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
      for (const name of readdirSync(join(this.directory, path))) {
        if (!NEVER_ENTERED.has(name)) this.#addFromDisk(path ? `${path}/${name}` : name, listing, ignored);
      }
    } else if (stats?.isSymbolicLink()) {
      listing.set(path, { id: contentId(readlinkSync(join(this.directory, path))), kind: 'symlink' });
    } else if (stats?.isFile()) {
      let id: string | undefined;
      const hash = (): string => (id ??= contentId(this.#bytesOf(path) ?? path));
      // Hashed only when asked, so that a check without a base opens no file that it does not read.
      listing.set(path, {
        kind: 'file',
        ignored,
        get id() {
          return hash();
        },
      });
    }
  }

  /** Undefined past the size limit. */
  #bytesOf(path: string): Buffer | undefined {
    const file = join(this.directory, path);
    return lstatSync(file).size > LIMITS.fileBytes ? undefined : readFileSync(file);
  }
}
