import { isAbsolute, relative, resolve, sep } from 'node:path';
import type { context } from '@actions/github';
import type { Links } from '../report/markdown/links.js';

/** Pages on GitHub that a report links to. */
export interface Addresses {
  /** This run, with its job summary. */
  readonly run: string;
  pull(number: number): string;
  /** The form that opens a pull request from one branch into another. */
  newPull(base: string, head: string): string;
  linksAt(commit: string): Links;
}

const encodePath = (path: string): string => path.split('/').map(encodeURIComponent).join('/');

export function addressesOf({ serverUrl, repo, runId, sha }: typeof context): Addresses {
  const home = `${serverUrl}/${repo.owner}/${repo.repo}`;
  const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = process.env;
  const folder = folderInWorkspace();
  const ownFiles =
    folder !== undefined
      ? `${home}/blob/${sha}${folder && `/${encodePath(folder)}`}`
      : repository && ref && `${serverUrl}/${repository}/blob/${encodePath(ref)}`;
  return {
    run: `${home}/actions/runs/${runId}`,
    pull: (number) => `${home}/pull/${number}`,
    newPull: (base, head) => `${home}/compare/${encodePath(base)}...${encodePath(head)}?expand=1`,
    linksAt: (commit) => ({
      // Rendered Markdown has no line anchors.
      linkTo: (file, line, endLine) =>
        `${home}/blob/${commit}/${encodePath(file)}?plain=1#L${line}${endLine > line ? `-L${endLine}` : ''}`,
      rulePage: (rule) => (ownFiles ? `${ownFiles}/docs/rules/${rule}.md` : undefined),
    }),
  };
}

/** With `uses: ./FOLDER`, the running bundle is FOLDER/dist/action/index.js of the checkout. */
function folderInWorkspace(): string | undefined {
  const workspace = process.env.GITHUB_WORKSPACE;
  if (!workspace) return undefined;
  const folder = relative(workspace, resolve(process.argv[1] ?? '', '../../..'));
  const parts = folder.split(sep);
  return parts[0] === '..' || isAbsolute(folder) ? undefined : parts.join('/');
}
