import { groupBy } from '../../core/collections.js';
import type { Scope } from '../../core/format.js';
import { refuseTooManyPlans } from '../../core/limits.js';
import { directoryOf, nameOf } from '../../core/paths.js';
import type { Snapshot } from '../../core/snapshot.js';
import type { Source } from '../../core/source.js';
import type { Plan, Task, XmlCheck } from './model.js';
import { readPlan } from './plan/document.js';
import { taskFiles, type TaskFile } from './plan/tasks.js';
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
  const isWanted = (path: string): boolean => touched?.has(path) ?? true;
  const projects = [...groupBy(all.sort(), homeOf)].filter(([, paths]) => paths.some(isWanted));
  if (projects.length === 0) return [];
  const [sources, checkXml] = await Promise.all([
    files.read(projects.flatMap(([home, paths]) => [...paths, ...stateFiles(home)])),
    rules.has(unescapedText.id) ? loadXmlCheck() : undefined,
  ]);
  return projects.flatMap(([home, paths]) => {
    const root = directoryOf(home);
    const [log, ...conventions] = stateFiles(home).map((path) => sources.get(path));
    const plans = paths.flatMap((path) => sources.get(path) ?? []);
    const writersOf = writersAmong(plans, root);
    return plans
      .filter(({ path }) => isWanted(path))
      .map((source) => ({
        ...readPlan(source),
        root,
        slug: nameOf(source.path).replace(/(?:-plan)?\.xml$/i, ''),
        conventions: conventions.filter((found) => found !== undefined),
        log,
        writersElsewhere: (path: string) =>
          writersOf(path).filter(({ openTag }) => openTag.source !== source),
        checkXml,
      }));
  });
}

/** The plans are parsed when the first question comes. Mostly none does. */
function writersAmong(plans: readonly Source[], root: string): (path: string) => Task[] {
  let byPath: Map<string, TaskFile[]> | undefined;
  return (path) => {
    byPath ??= groupBy(
      plans.flatMap((source) => taskFiles(root, readPlan(source).tasks)),
      (file) => file.path,
    );
    return byPath.get(path)?.map(({ task }) => task) ?? [];
  };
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
