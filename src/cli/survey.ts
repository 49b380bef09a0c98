import type { Format } from '../core/format.js';
import type { Settings } from '../core/settings.js';
import { Snapshot } from '../core/snapshot.js';
import { FORMATS } from '../formats/index.js';
import { loadSide, pathsOf } from '../review/side.js';
import { RULES, workingTree, type CommonFlags } from './session.js';

export interface FormatInUse {
  readonly format: Format;
  readonly plans: number;
  /** The paths of its planning documents. */
  readonly documents: readonly string[];
}

/** The formats that a directory uses. No rule is run. */
export async function survey(flags: CommonFlags, settings: Settings): Promise<FormatInUse[]> {
  const rules = new Set(RULES.map(({ id }) => id));
  const scope = { settings, rules, touched: undefined, removed: new Set<string>() };
  const units = await loadSide(FORMATS, await Snapshot.of(workingTree(flags)), scope);
  return FORMATS.flatMap((format) => {
    const own = units.filter((unit) => unit.format === format);
    const documents = own.flatMap(pathsOf);
    const plans = own.flatMap(({ model }) => format.outlines(model)).length;
    return own.length > 0 ? { format, plans, documents } : [];
  });
}
