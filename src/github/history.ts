import { CannotRun } from '../core/errors.js';
import type { Source } from '../core/source.js';
import type { Commit, HistoryAnswers, HistoryQuestions } from '../core/tree.js';
import type { Batch } from './batch.js';
import { fileField, type Blobs, type FileAnswer } from './blobs.js';
import { objectId } from './remote.js';

/** GitHub walks the commits for each, which is slow. */
const WALKS_PER_QUERY = 100;
const LONGEST_LOG = 1000;

interface Page<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor: string };
}

/** The commits that lead to one commit. Each question goes to GitHub once, though a repair asks on every pass. */
export class History {
  readonly #dates = new Map<string, Promise<Date | undefined>>();
  readonly #versions = new Map<string, Promise<Source | undefined>>();
  #commits: Promise<Commit[]> | undefined;

  constructor(
    private readonly batch: Batch,
    private readonly blobs: Blobs,
    private readonly sha: string,
  ) {}

  async answer({ lastChanged = [], formerVersions = [], log }: HistoryQuestions): Promise<HistoryAnswers> {
    const [dates, versions, commits] = await Promise.all([
      answersByPath(lastChanged, this.#dates, (path) => this.#lastChange(path)),
      answersByPath(formerVersions, this.#versions, (path) => this.#formerVersion(path)),
      log === 'always' ? (this.#commits ??= this.#log()) : undefined,
    ]);
    return { lastChanged: dates, formerVersions: versions, log: commits };
  }

  async #lastChange(path: string): Promise<Date | undefined> {
    const { nodes } = await this.#walk<{ committedDate: string }>(
      (variable) => `(first: 1, path: ${variable(path)}) { nodes { committedDate } }`,
    );
    return nodes[0] && new Date(nodes[0].committedDate);
  }

  async #formerVersion(path: string): Promise<Source | undefined> {
    const { nodes } = await this.#walk<{ parents: Page<FileAnswer> }>((variable) => {
      const name = variable(path);
      return `(first: 1, path: ${name}) { nodes { parents(first: 2) { nodes { ${fileField(name)} } } } }`;
    });
    const parent = nodes[0]?.parents.nodes.find(({ file }) => file?.object?.oid);
    return parent && this.blobs.fromAnswer(path, parent);
  }

  /** The newest commits only, if there are very many. */
  async #log(): Promise<Commit[]> {
    const commits: Commit[] = [];
    let cursor: string | undefined;
    do {
      const { nodes, pageInfo } = await this.#walk<{ oid: string; committedDate: string; message: string }>(
        (variable) => `(first: 100, after: ${cursor === undefined ? 'null' : variable(cursor)}) {
          nodes { oid committedDate message }
          pageInfo { hasNextPage endCursor }
        }`,
      );
      for (const { oid, committedDate, message } of nodes) {
        commits.push({ sha: oid, date: new Date(committedDate), subject: subjectOf(message) });
      }
      cursor = pageInfo.hasNextPage ? pageInfo.endCursor : undefined;
    } while (cursor !== undefined && commits.length < LONGEST_LOG);
    return commits;
  }

  async #walk<Node>(selection: (variable: (value: string) => string) => string): Promise<Page<Node>> {
    const commit = await this.batch.ask<{ history: Page<Node> } | null>({
      share: 1 / WALKS_PER_QUERY,
      field: (variable) =>
        `object(oid: "${objectId(this.sha)}") { ... on Commit { history${selection(variable)} } }`,
    });
    if (!commit) throw new CannotRun(`GitHub has no commit ${this.sha.slice(0, 7)}.`);
    return commit.history;
  }
}

async function answersByPath<Answer>(
  paths: readonly string[],
  known: Map<string, Promise<Answer | undefined>>,
  ask: (path: string) => Promise<Answer | undefined>,
): Promise<Map<string, Answer>> {
  for (const path of paths) if (!known.has(path)) known.set(path, ask(path));
  const answers = await Promise.all(paths.map(async (path) => [path, await known.get(path)] as const));
  return new Map(answers.flatMap(([path, answer]) => (answer === undefined ? [] : [[path, answer]])));
}

/** The first paragraph on one line, as git has it. GitHub's `messageHeadline` is cut short. */
function subjectOf(message: string): string {
  const lines = message.split('\n').map((line) => line.trimEnd());
  return lines.slice(0, lines.includes('') ? lines.indexOf('') : undefined).join(' ');
}
