import type { Located } from '../../../core/source.js';
import { withoutLines } from '../../../text/path-list.js';
import type { Field } from '../model.js';
import { partOf } from '../plan/fields.js';
import { sentencesOf, withoutCode } from '../plan/prose.js';
import { hasExtension } from './extensions.js';
import { symbolsBefore } from './symbol-names.js';

/**
 * What the words around a path say that the action does with it. `needs` is clear evidence that it must exist
 * beforehand. `may-need` could also name the place of an edit, as "call `f` in `a.ts`" does.
 */
export type Role = 'needs' | 'may-need' | 'creates' | 'other';

export interface Mention extends Located {
  readonly role: Role;
  /** The identifiers that are said to be in the file, perhaps with a member: `Users.find`. */
  readonly symbols: readonly string[];
  /** It is given as the home of something ready to use: "the helper in `a.ts`". */
  readonly isHome: boolean;
}

/** How far from a path a word can still speak of it. */
const REACH = 200;

const FOLLOWS = String.raw`follow(?:s|ing)?|mirror(?:s|ing)?|cop(?:y|ying)|like|same|similar|based on|modell?ed|patterns?|see|as in|existing`;
const CONSUMES = String.raw`import(?:s|ing)?|call(?:s|ing)?|(?:re-?)?us(?:e|es|ing)|extend(?:s|ing)?|invoke|delegat(?:e|es|ing) to|require|depends? on|rel(?:y|ies) on`;
const CREATES = String.raw`creat\w+|add(?:s|ing)?|writ\w+|generat\w+|emit\w*|outputs?|produc(?:e|es|ing)|save\w*|stor(?:e|es|ing)|mov(?:e|es|ing)|renam\w+|extract\w*|put|place|define|implement|scaffold|new|build|split`;
const VERB = new RegExp(String.raw`(?<![\w/.-])(?:(${FOLLOWS})|(${CONSUMES})|(${CREATES}))(?![\w/(-])`, 'gi');

/** Before a path: it is forbidden, optional, an example, on its way out, or in another repository. */
const HEDGE_BEFORE =
  /\b(?:not|never|no|nor|avoid|stop|without|if|unless|instead of|rather than|e\.g|such as|example|will|would|can|could|may|might|for use|later|future|eventually|remov\w+|delet\w+|drop|replac\w+|old|former|generated|upstream|repo|repository's|package's|library's|docs|names?|named|naming|paths?|filenames?)\b|n't\b/i;
const HEDGE_AFTER =
  /\b(?:(?:if|unless|once|when)(?: \w+){0,3} (?:exists?|available|present|there|missing|needed)|later|will|yet|creat\w+ (?:it|this|that|here|in|by|below|first)|generat\w+|produced|(?:task|wave) \d|as (?:the|its|an?) |for the (?:new|output)|(?:in|from|of) the \S+ (?:package|library|repo|repository|project|branch))|^\W{0,4}new\b/i;

const HOME =
  /(?:\bthe (?:\S{1,60} )?(?:helper|function|class|utility|util|middleware|hook)s?|\bextend \S{1,60}) in [`'"]?$/i;

export function mentionsIn(action: Field): Mention[] {
  return sentencesOf(action).flatMap((sentence) =>
    [...sentence.value.matchAll(/[^\s`'",;“”‘’]+/g)].flatMap(({ 0: word, index }) => {
      const path = pathIn(word);
      if (path === undefined) return [];
      const start = index + word.indexOf(path);
      const before = sentence.value.slice(Math.max(start - REACH, 0), start);
      const after = sentence.value.slice(start + path.length, start + path.length + REACH);
      const symbols = symbolsBefore(before);
      const role = roleOf(before, after, symbols.length > 0);
      return {
        ...partOf(sentence, start, path),
        role,
        symbols: role === 'other' ? [] : symbols,
        isHome: HOME.test(before),
      };
    }),
  );
}

/** A file name or an import specifier. URLs, routes, variables and globs are none. */
function pathIn(word: string): string | undefined {
  if (word.length > 300) return undefined;
  const path = withoutLines(word.replace(/^\((?![^()]*\)\/)/, '').replace(/[.:!?)]+$/, ''));
  const isPath = /^(?:[@~]\/|[\w.([])[\w./()[\]+$@-]*$/.test(path) && !/\.\.\.(?!\w)|\/\//.test(path);
  const isProduct = /^[A-Z][a-z\d]*\.js$/.test(path);
  return isPath && !isProduct && (hasExtension(path) || /[\w.@~]\/[\w([]/.test(path)) ? path : undefined;
}

function roleOf(before: string, after: string, followsSymbol = false): Role {
  // The path's own opening quote, and a path before it in a list, stand between it and its verb.
  const lead = before.replace(/[`'"]$/, '').replace(/`(import [^`]* from )$/, ' $1');
  const prose = withoutCode(lead);
  const verb = [...prose.matchAll(VERB)].at(-1);
  const clause = prose.slice(prose.lastIndexOf(';') + 1);
  const isHedged = HEDGE_BEFORE.test(clause) || HEDGE_AFTER.test(withoutCode(after.replace(/^[`'"]/, '')));
  if (!verb) {
    if (/\bas\s+$/i.test(prose) && /^`?\s+does\b/.test(after)) return 'needs';
    // "Wrap it with `guard` from `a.ts`" takes something out of the file, whatever its verb.
    return followsSymbol && !isHedged && /\bfrom\s+$/i.test(prose) ? 'may-need' : 'other';
  }
  const gap = prose.slice(verb.index + verb[0].length);
  if (isHedged) return verb[3] ? 'creates' : 'other';
  if (verb[3]) return /\bfrom\s+$/i.test(gap) ? 'may-need' : 'creates';
  if (/\b(?:to|into)\s+$/i.test(gap) && !/^similar$/i.test(verb[0])) return 'creates';
  const words = gap.match(/[\p{L}\d]+/gu) ?? [];
  const last = words.at(-1)?.toLowerCase();
  if (words.length > 8 || /;|\b(?:then|but|so|for|inside)\b/i.test(gap)) return 'other';
  // "Use `a.ts`" may choose a name for something new, and "like `a.ts`" may be an example.
  const isLoose = /^(?:us(?:e|es|ing)|like|same|see|cop)/i.test(verb[0]);
  if (last === undefined || last === 'the') return isLoose ? 'may-need' : 'needs';
  if (last === 'from' || /\b(?:defined|declared|exported|found|lives) (?:in|by)\s+$/i.test(gap))
    return 'needs';
  if (!['in', 'of', 'at', 'as', 'on', 'by', 'to', 'after'].includes(last)) return 'other';
  const isModel = verb[1] !== undefined || /\b(?:pattern|same|existing)\b/i.test(clause);
  return isModel && !/\b(?:and|with|to)\b/i.test(gap.replace(/to\s+$/, '')) ? 'needs' : 'may-need';
}

/** Calls such as `UserService.getById`, on a name that reads as one of the project's own. */
export function serviceCallsIn(action: Field): Located[] {
  return sentencesOf(action).flatMap((sentence) =>
    [
      ...sentence.value.matchAll(/\b[A-Z][a-z]\w{1,40}(?:Service|Repository|Helper|Utils?)(?=\.[a-z]\w)/g),
    ].flatMap(({ 0: name, index }) => {
      const before = sentence.value.slice(Math.max(index - REACH, 0), index);
      const after = sentence.value.slice(index + name.length, index + name.length + REACH);
      const isCall = !hasExtension(name + (/^\.\w+/.exec(after)?.[0] ?? '')) && !/\bfrom\b|\//.test(after);
      return isCall && /needs?$/.test(roleOf(before, '')) ? partOf(sentence, index, name) : [];
    }),
  );
}
