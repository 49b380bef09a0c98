import { afterAll } from '@jest/globals';
import { Snapshot } from '../../src/core/snapshot.js';
import { DirectoryTree } from '../../src/tree/directory.js';
import { RevisionTree } from '../../src/tree/revision.js';
import { Repository, type Files } from '../support/repository.js';

const made: Repository[] = [];
afterAll(() => made.forEach((repository) => repository.remove()));

/** A repository that is removed after the tests, with one commit if there are files. */
export function repositoryWith(files?: Files, date?: string): Repository {
  const repository = Repository.create();
  made.push(repository);
  if (files) repository.commit(files, 'Start', date);
  return repository;
}

export const onDisk = (directory: string) => new DirectoryTree(directory, ['.planning']);

export const atHead = (directory: string) =>
  new RevisionTree(directory, Repository.at(directory).git('rev-parse', 'HEAD'));

export const namesIn = async (tree) => [...(await tree.list()).keys()].sort();

/** All that a tree shows of each path. */
export async function contentsOf(tree) {
  const files = await Snapshot.of(tree);
  const sources = await files.read(files.listing.keys());
  return Object.fromEntries(
    [...files.listing].map(([path, { id, kind }]) => {
      const { text, unreadable } = sources.get(path) ?? {};
      return [path, { id, kind, text, unreadable }];
    }),
  );
}
