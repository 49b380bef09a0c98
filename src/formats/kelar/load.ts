import { groupBy } from '../../core/collections.js';
import type { Scope } from '../../core/format.js';
import { refuseTooManyPlans } from '../../core/limits.js';
import { directoryOf, nameOf } from '../../core/paths.js';
import type { Snapshot } from '../../core/snapshot.js';
import type { Plan, XmlCheck } from './model.js';
import { readPlan } from './plan/document.js';
import { unescapedText } from './rules/unescaped-text.js';

export const KELAR = '.kelar';

/** Directories below `plans/` are archives. */
export const isPlanPath = (path: string): boolean =>
  /(?:^|\/)\.kelar\/plans\/[^/]+\.xml$/i.test(path) && !path.split('/').includes('node_modules');

const homeOf = (planPath: string): string => directoryOf(directoryOf(planPath));

const stateFiles = (home: string): string[] =>
  ['TASKS', 'STATE', 'PATTERNS'].map((name) => `${home}/state/${name}.md`);

export async function loadPlans(files: Snapshot, { settings, touched, rules }: Scope): Promise<Plan[]> {
  const all = [...files.listing.keys()].filter((path) => isPlanPath(path) && !settings.ignores(path));
  refuseTooManyPlans(all.length);
  const wanted = all.filter((path) => touched?.has(path) ?? true).sort();
  if (wanted.length === 0) return [];
  const projects = [...groupBy(wanted, homeOf)];
  const [sources, checkXml] = await Promise.all([
    files.read([...wanted, ...projects.flatMap(([home]) => stateFiles(home))]),
    rules.has(unescapedText.id) ? loadXmlCheck() : undefined,
  ]);
  return projects.flatMap(([home, paths]) => {
    const [log, ...conventions] = stateFiles(home).map((path) => sources.get(path));
    const documents = paths.flatMap((path) => sources.get(path) ?? []).map(readPlan);
    return documents.map((document) => ({
      ...document,
      root: directoryOf(home),
      slug: nameOf(document.source.path).replace(/(?:-plan)?\.xml$/i, ''),
      conventions: conventions.filter((source) => source !== undefined),
      log,
      neighbours: () => documents.filter((other) => other !== document),
      checkXml,
    }));
  });
}

/** The validator only scans: it expands no entity and fetches nothing. */
async function loadXmlCheck(): Promise<XmlCheck> {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- its successor is a second package
  const { XMLValidator: validator } = await import('fast-xml-parser');
  return (xml) => {
    const result = validator.validate(xml);
    return result === true ? undefined : { line: result.err.line, reason: result.err.msg };
  };
}
