import { isServerError, statusOf } from './client.js';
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
  const page = (number: number): ReturnType<typeof client.repos.compareCommitsWithBasehead> =>
    client.repos.compareCommitsWithBasehead({
      ...repo,
      basehead: `${base}...${objectId(head)}`,
      per_page: 1,
      page: number,
    });
  // Only the commits are paged. The first page has all the files that GitHub will list, and fails if their diff
  // takes too long. The second has the merge base without them.
  const { data } = await page(1).catch((error: unknown) => {
    if (statusOf(error) === 422 || isServerError(error)) return page(2);
    throw error;
  });
  const { files = [] } = data;
  return {
    baseTip: data.base_commit.sha,
    mergeBase: data.merge_base_commit.sha,
    head,
    files: files.map(({ filename, previous_filename: formerPath, patch }) => ({
      path: filename,
      formerPath,
      patch,
    })),
    isComplete: files.length > 0 && files.length < MOST_COMPARED_FILES,
  };
}
