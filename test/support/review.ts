import { resolveSettings } from '../../src/config/settings.js';
import { EXAMPLE_NOW } from '../../src/core/rule.js';
import { Source } from '../../src/core/source.js';
import { FORMATS } from '../../src/formats/index.js';
import { repair } from '../../src/repair/repair.js';
import { allRules } from '../../src/review/catalogue.js';
import { review } from '../../src/review/review.js';
import { memoryTree } from '../../src/tree/edited.js';

export type Files = Record<string, string>;

export async function requestFor(
  files: Files,
  { preset, config, base, baseTip, history, now = EXAMPLE_NOW },
) {
  const configFile = config && new Source('.github/planvet.yml', config);
  return {
    formats: FORMATS,
    settings: await resolveSettings(configFile, { preset }, allRules(FORMATS)),
    now: new Date(now),
    head: memoryTree(files, history),
    base: base && memoryTree(base, history),
    baseTip: baseTip && memoryTree(baseTip),
  };
}

/** Options: preset, config (YAML text), base and baseTip (files), history (answers), now. */
export const reviewFiles = async (files: Files, options = {}) => review(await requestFor(files, options));

/** The findings of the rules whose id starts with `prefix`. */
export const findingsOf = async (prefix: string, files: Files, options = {}) =>
  (await reviewFiles(files, options)).findings.filter(({ rule }) => rule.startsWith(prefix));

/** The repair, with the files as they are afterwards under `result`. Also takes the option `unsafe`. */
export async function repairFiles(files: Files, options = {}) {
  const outcome = await repair({ ...(await requestFor(files, options)), unsafe: options.unsafe });
  const result = { ...files };
  for (const { path, from, text } of outcome.files) {
    if (from !== undefined) delete result[from];
    result[path] = text ?? files[from];
  }
  return { ...outcome, result };
}
