import type { Format } from '../core/format.js';
import type { Settings } from '../core/settings.js';
import type { Source } from '../core/source.js';

/**
 * Whether any of the changed paths is a planning document. Names decide where they can;
 * `readBothSides` is called at most once, for the files that only their content can tell.
 */
export async function touchesPlans(
  formats: readonly Format[],
  settings: Settings,
  changedPaths: Iterable<string>,
  readBothSides: (paths: string[]) => Promise<Iterable<Source>>,
): Promise<boolean> {
  const uncertain: string[] = [];
  for (const path of changedPaths) {
    const holders = settings.ignores(path) ? [] : formats.filter((format) => format.mayHold(path, settings));
    if (holders.some((format) => !format.resembles)) return true;
    if (holders.length > 0) uncertain.push(path);
  }
  const sources = uncertain.length > 0 ? [...(await readBothSides(uncertain))] : [];
  return sources.some((source) =>
    formats.some((format) => format.mayHold(source.path, settings) && format.resembles?.(source)),
  );
}
