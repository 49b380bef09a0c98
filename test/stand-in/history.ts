import type { Commit, Git } from './git.js';

interface Step {
  sha: string;
  parents: string[];
  /** The files and folders that differ from the first parent. */
  changed: Set<string>;
}

/** The commits that `git log -- PATH` lists, newest first. One git process serves every path. */
export async function history(git: Git, head: string, path?: string): Promise<string[]> {
  if (!path) return revList(git, head);
  const file = path.replace(/\/$/, '');
  const wanted = new Set([head]);
  const listed: string[] = [];
  for (const step of await git.remember(`steps ${head}`, () => readSteps(git, head))) {
    if (!wanted.has(step.sha)) continue;
    const differs = step.changed.has(file);
    const same = !differs
      ? step.parents[0]
      : step.parents.length > 1
        ? await sameParent(git, step, file)
        : undefined;
    if (differs && same === undefined) listed.push(step.sha);
    for (const parent of same === undefined ? step.parents : [same]) wanted.add(parent);
  }
  return listed;
}

/** `range` holds commit ids only. */
export function revList(git: Git, range: string): Promise<string[]> {
  return git.remember(
    `rev-list ${range}`,
    async () => (await git.run(['rev-list', range]))?.match(/\w+/g) ?? [],
  );
}

export async function readCommits(git: Git, shas: string[]): Promise<Commit[]> {
  const commits = await Promise.all(shas.map((sha) => git.commit(sha)));
  return commits.filter((commit) => commit !== undefined);
}

async function sameParent(git: Git, merge: Step, path: string): Promise<string | undefined> {
  const [own, ...inParents] = await Promise.all(
    [merge.sha, ...merge.parents].map((sha) => git.at(sha, path)),
  );
  return merge.parents.find((_, index) => inParents[index]?.sha === own?.sha);
}

async function readSteps(git: Git, head: string): Promise<Step[]> {
  const options = ['--date-order', '--diff-merges=first-parent', '--no-renames', '--name-only', '-t', '-z'];
  const log = (await git.run(['log', ...options, '--format=%x01%H %P', head])) ?? '';
  return log
    .split('\x01')
    .slice(1)
    .map((record) => {
      const [ids = '', ...paths] = record.replace('\0\n', '\0').split('\0');
      const [sha = '', ...parents] = ids.trim().split(' ');
      return { sha, parents, changed: new Set(paths) };
    });
}
