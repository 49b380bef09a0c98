import { objectId, type Remote } from './remote.js';

const MOST_COMPARED_FILES = 300;

export interface ChangedFile {
  readonly path: string;
  /** Where a renamed file was. */
  readonly formerPath: string | undefined;
  /** The hunks that a pull request shows. GitHub leaves them out for a large or binary file. */
  readonly patch: string | undefined;
}

export interface Comparison {
  readonly baseTip: string;
  readonly mergeBase: string;
  readonly head: string;
  readonly files: readonly ChangedFile[];
  /** Whether `files` holds every changed file. If not, only the trees can tell. */
  readonly isComplete: boolean;
}

/** What merging the commit `head` into `base`, a commit or a branch, would bring. */
export async function compare({ client, repo }: Remote, base: string, head: string): Promise<Comparison> {
  // Only the commits are paged: the first page has all the files that GitHub will list.
  const { data } = await client.repos.compareCommitsWithBasehead({
    ...repo,
    basehead: `${base}...${objectId(head)}`,
    per_page: 1,
  });
  return {
    baseTip: data.base_commit.sha,
    mergeBase: data.merge_base_commit.sha,
    head,
    files: (data.files ?? []).map(({ filename, previous_filename: formerPath, patch }) => ({
      path: filename,
      formerPath,
      patch,
    })),
    isComplete: data.files !== undefined && data.files.length < MOST_COMPARED_FILES,
  };
}
