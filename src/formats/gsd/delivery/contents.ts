import { directoryOf, nameOf } from '../../../core/paths.js';
import type { Facts } from '../../../core/rule.js';
import type { Located, Source } from '../../../core/source.js';
import type { Artifact } from '../plan/must-haves.js';
import { laterDocuments } from './absences.js';
import type { Delivery, PromisedLink } from './deliveries.js';
import type { NamedFile } from './locate.js';
import { holdsPattern } from './patterns.js';

/** Undefined for a directory, and for a file that is absent, too large, binary, a symlink or kept in Git LFS. */
export function contentOf(file: NamedFile | undefined, facts: Facts): Source | undefined {
  const source = file && facts.sources.get(file.path);
  return source?.unreadable || source?.text.startsWith('version https://git-lfs.') ? undefined : source;
}

/** Whether later work in the same change also names a file, and so may have changed it on purpose. */
export const isReworkedLater = (delivery: Delivery, { path }: NamedFile): boolean =>
  laterDocuments(delivery).some(
    (source) =>
      /SUMMARY/i.test(source.path) && delivery.change.paths.has(source.path) && source.text.includes(path),
  );

const isSymbol = (word: string): boolean => /[a-z][A-Z]|\w_|_\w/.test(word);

/** The entries of `contains` that a file lacks. One of several words may be a description, so only its words count. */
export function absentTexts({ contains }: Artifact, { text }: Source): Located[] {
  const lowerCase = contains.length > 0 ? text.toLowerCase() : '';
  return contains.filter(({ value }) => {
    if (holdsPattern(text, value) !== false) return false;
    if (!/\s/.test(value)) return true;
    const words = value.replace(/\\[a-z]/gi, ' ').match(/\w+(?:\.\d+)*/g) ?? [];
    const telling = words.some(isSymbol) ? words.filter(isSymbol) : words;
    const isSentence = telling === words && /^(?:[\w'-]+,? ){3}/.test(value);
    return !isSentence && !telling.every((word) => lowerCase.includes(word.toLowerCase()));
  });
}

const PASSES_EXPORTS_ON =
  /\b(?:export|import) \*(?! as)|\bpub use [\w:]{1,200}\*|(?:exports = |\.\.\.)require\(/;
const bare = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');

/** The name by which other code imports a file. */
function moduleOf(path: string): string {
  const stem = nameOf(path).replace(/\.[^.]*$/, '');
  return /^(?:index|__init__|mod)$/.test(stem) ? nameOf(directoryOf(path)) : stem;
}

/** Whether a file imports another by any path: relative, through an alias, or with an extension. */
const imports = ({ text }: Source, path: string): boolean =>
  (text.match(/^[ \t]*(?:import|from|use|#include)\b.*|\b(?:from ['"]|require\(|import\().*/gm) ?? []).some(
    (line) => line.split(/[^\w.-]+/).some((word) => `.${word}.`.includes(`.${moduleOf(path)}.`)),
  );

/** The names under `exports` that a file does not even mention. */
export function absentExports({ exports }: Artifact, { text, path }: Source): Located[] {
  if (PASSES_EXPORTS_ON.test(text)) return [];
  // A component or a module takes its name from its file.
  const unwritten = ['default', 'none', 'nothing', bare(moduleOf(path))];
  return exports.flatMap(({ value, at }) =>
    value
      .replace(/\([^()]*\)/g, '')
      .split(',')
      .flatMap((entry) => {
        // In `Client.connect`, only `connect` need be written out. An entry of several words is prose.
        const name = /^[\w$.:]{1,200}$/.test(entry.trim()) ? entry.trim().split(/[.:]/).at(-1) : undefined;
        return !name || unwritten.includes(bare(name)) || text.includes(name) ? [] : { value: name, at };
      }),
  );
}

const DENIES_LINK =
  /\b(?:no longer|must not|does not|never|remov(?:ed|es|al)|deleted|absen(?:t|ce)|zero|no (?:\w+ )?(?:import|reference|match|call))/i;

/** Whether a link's pattern is in either end. Undefined if an end that could hold it was not read, or there is none to look for. */
export function isLinked({ link, from, to }: PromisedLink, facts: Facts): boolean | undefined {
  const pattern = link.pattern?.value;
  if (!pattern) return undefined;
  const holds = (end: NamedFile | undefined): boolean | undefined => {
    const source = contentOf(end, facts);
    return source && holdsPattern(source.text, pattern);
  };
  const inFrom = holds(from);
  const inTo = inFrom ? undefined : holds(to);
  if (inFrom === true || inTo === true) return true;
  // The planner had to guess how the import would be spelled.
  const importer = /import|require|\bfrom\b|\buse /.test(pattern) ? contentOf(from, facts) : undefined;
  if (importer && to?.exists && imports(importer, to.path)) return true;
  // A `to` that is no file of ours is a library, an endpoint or a symbol, which the `from` end must name.
  const isToUnread = inTo === undefined && to !== undefined;
  const hasMoreEnds = [from, to].some((end) => /^(?:[+,&]|and |or )/.test(end?.note ?? ''));
  const isProse = /^(?:[a-z]+ ){3}|^n\/a$|^none$/i.test(pattern);
  return inFrom === undefined || isToUnread || hasMoreEnds || isProse || DENIES_LINK.test(link.via ?? '')
    ? undefined
    : false;
}
