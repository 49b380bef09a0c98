import type { RE2JS } from 're2js';
import type { Scope } from '../../../core/format.js';
import { nameOf } from '../../../core/paths.js';
import { isSummaryName } from '../layout/plan-files.js';

/** RE2 takes time in proportion to the pattern's size times the text's. Past this, a pattern is not checked. */
const MOST_STEPS = 50_000_000;
const LONGEST_PATTERN = 1_000;

let engine: typeof RE2JS | undefined;

/** Rules are synchronous and RE2 is slow to load, so it is loaded ahead, and only if a summary may have arrived. */
export async function loadPatternEngine({ touched, removed, settings }: Scope): Promise<void> {
  const mayDeliver = touched
    ? [...touched].some((path) => isSummaryName(nameOf(path)) && !removed.has(path))
    : settings.gate === 'all';
  if (mayDeliver) engine ??= (await import('re2js')).RE2JS;
}

const withOneKindOfQuote = (text: string): string => text.replace(/\\?["`']/g, "'");

/** Undoes what a formatter does to a line that is too long. */
const unwrapped = (text: string): string => text.replace(/\s+/g, ' ').replace(/(?<=[([]) | (?=[.)\]])/g, '');

/**
 * Whether a text holds a plan's pattern, as literal text or as a regular expression. Undefined if that cannot be told.
 * The pattern was written before the code, so letter case, quotation marks and line breaks do not count.
 */
export function holdsPattern(text: string, pattern: string): boolean | undefined {
  // In YAML's double quotes, `\b` has become a backspace.
  const wanted = withOneKindOfQuote(pattern.trim()).replaceAll('\b', '\\b');
  const asWritten = withOneKindOfQuote(text);
  const rejoined = unwrapped(asWritten);
  if (holdsInOrder(rejoined.toLowerCase(), unwrapped(wanted).toLowerCase().split('.*'))) return true;

  // Planners double their backslashes where YAML does not halve them, and write grep's `\|` for "or".
  const readings = new Set([wanted, wanted.replaceAll('\\\\', '\\').replaceAll('\\|', '|')]);
  const compiled = [...readings].map((reading) => compile(reading, text.length));
  if (compiled.some((regex) => regex && (regex.test(asWritten) || regex.test(rejoined)))) return true;
  return compiled[0] ? false : undefined;
}

/** Planners put `.*` between pieces of plain code, and leave its brackets and dollar signs unescaped. */
function holdsInOrder(text: string, pieces: readonly string[]): boolean {
  let from = 0;
  return pieces.every((piece) => {
    const found = text.indexOf(piece, from);
    from = found + piece.length;
    return found >= 0;
  });
}

function compile(pattern: string, textLength: number): RE2JS | undefined {
  if (!engine || pattern.length > LONGEST_PATTERN) return undefined;
  try {
    const regex = engine.compile(pattern, engine.CASE_INSENSITIVE | engine.DOTALL | engine.MULTILINE);
    return regex.programSize() * textLength > MOST_STEPS ? undefined : regex;
  } catch {
    return undefined;
  }
}
