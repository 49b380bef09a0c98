import type { Facts, Needs } from '../core/rule.js';
import { FileNames, type Snapshot } from '../core/snapshot.js';
import type { Tree } from '../core/tree.js';

/** Fetches what all the rules of one side declared, in one batch. */
export async function fetchNeeds(needs: readonly Needs[], files: Snapshot, baseTip?: Tree): Promise<Facts> {
  const all = (key: 'files' | 'lastChanged' | 'formerVersions' | 'uncommitted'): string[] => [
    ...new Set(needs.flatMap((need) => need[key] ?? [])),
  ];
  const log = (['always', 'if-local'] as const).find((wish) => needs.some((need) => need.log === wish));
  const [sources, answers, tipListing] = await Promise.all([
    files.read(all('files')),
    files.tree.history({
      lastChanged: all('lastChanged').filter((path) => files.has(path)),
      formerVersions: all('formerVersions'),
      uncommitted: all('uncommitted'),
      log,
    }),
    needs.some((need) => need.baseTip) ? baseTip?.list() : undefined,
  ]);
  return { ...answers, sources, baseTip: tipListing && new FileNames(tipListing) };
}
