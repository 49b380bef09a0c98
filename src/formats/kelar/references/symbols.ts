import type { Facts } from '../../../core/rule.js';
import type { Source } from '../../../core/source.js';
import type { Task } from '../model.js';
import { isCode } from '../plan/kinds.js';
import { namesSymbol } from '../plan/prose.js';
import { textOfTask } from '../plan/tasks.js';
import { withoutExtension } from './extensions.js';
import type { Reference } from './references.js';

/** The one existing source file in which a reference's symbols can be looked up. */
export function symbolFileOf({ symbols, existing, path }: Reference): string | undefined {
  const [file = ''] = existing;
  if (symbols.length === 0 || existing.length !== 1 || path === undefined) return undefined;
  // A likeness of names can clear a reference, but only the very file can refute one. Components export themselves.
  const isMeant = [withoutExtension(path), `${path}/index`].includes(withoutExtension(file));
  return isMeant && isCode(file) && !/\.(?:vue|svelte)$/.test(file) ? file : undefined;
}

const PASSES_ON =
  /\bexport (?:type )?\*|\bimport \*(?! as)|\bpub use\b|\.\.\.require\(|exports = require\(|Object\.assign\((?:module\.)?exports|__getattr__/;

/** A class that inherits nothing. In C# and Kotlin, a colon with a name after it starts the base class. */
const PLAIN_CLASS =
  /(?<!partial )\bclass ([\w$]{1,60})(?:<[\w, ]{1,40}>)?(?:(?: implements [\w<>, ]{1,200})?\s{0,20}\{|:(?! ?\w))/g;

/** The part of a symbol that a file provably lacks. A re-export or an inherited member proves nothing. */
function missingPart(symbol: string, { text, unreadable }: Source): string | undefined {
  if (unreadable || PASSES_ON.test(text)) return undefined;
  const [owner = '', member, deeper] = symbol.split('.');
  if (member === undefined) return namesSymbol(text, owner) ? undefined : owner;
  const isPlainClass = [...text.matchAll(PLAIN_CLASS)].some(([, name]) => name === owner);
  return isPlainClass && deeper === undefined && !namesSymbol(text, member) ? member : undefined;
}

/** The names that an action expects in an existing file, and that are not there. */
export function missingSymbols(reference: Reference, { sources }: Facts): string[] {
  const source = sources.get(symbolFileOf(reference) ?? '');
  return source ? reference.symbols.flatMap((symbol) => missingPart(symbol, source) ?? []) : [];
}

/** The tasks that write the file and speak of the symbol, and so may be the ones to add it. */
export const definersOf = ({ writers }: Reference, symbol: string): Task[] =>
  writers.filter((writer) => namesSymbol(textOfTask(writer), symbol));
