import type { Format } from '../core/format.js';
import type { Settings } from '../core/settings.js';
import { Snapshot } from '../core/snapshot.js';
import { FORMATS } from '../formats/index.js';
import { loadSide } from '../review/side.js';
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
    const models = units.filter((unit) => unit.format === format).map(({ model }) => model);
    const documents = models.flatMap((model) => format.documents(model)).map(({ source }) => source.path);
    const plans = models.flatMap((model) => format.outlines(model)).length;
    return models.length > 0 ? { format, plans, documents } : [];
  });
}
