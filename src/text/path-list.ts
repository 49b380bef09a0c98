import { trimSpan, type Located, type Span } from '../core/source.js';

export interface ListedPath extends Located {
  /** The remark beside it, such as "new" or "read-only". */
  readonly note: string;
}

const EXTENSIONLESS_FILES =
  /^(?:[A-Z]\w*file|LICEN[CS]E|NOTICE|README|CHANGELOG|CODEOWNERS|AUTHORS|VERSION|BUILD|WORKSPACE|justfile)$/;

/** Whether one word reads as a path: it has a directory, an extension or a well-known name. */
export function looksLikePath(word: string): boolean {
  if (/\s|:\/\//.test(word) || /^(?:n\/a|and\/or|e\.g|i\.e|v?[\d.]+)\.?$/i.test(word)) return false;
  return /[^/\\][/\\]|[/\\][^/\\]|\.[a-z][\w-]{0,15}$/i.test(word) || EXTENSIONLESS_FILES.test(word);
}

/** A path without the `:10-20` or `#L10` after it. */
export const withoutLines = (path: string): string => path.replace(/(?::|#L)\d+(?:-L?\d+)?$/, '');

/** The path that an entry starts with, in forms such as "- `src/a.ts` (new)" and "src/a.ts:10-20 - why". */
export function readListedPath(entry: Located): ListedPath | undefined {
  const match =
    /^((?:[-*+•]|\d+[.)])\s+)?((?:(?:new|create|modify|edit|update|delete)d?:\s+)?(?:\*\*(?=[\w`]))?)(?:([`"'])(.{1,400}?)\3|(\S{1,400}))(.*)$/is.exec(
      entry.value,
    );
  if (!match) return undefined;
  const [, bullet = '', label = '', quoteMark = '', quoted, bare = '', rest = ''] = match;
  const path = withoutLines((quoted ?? bare).replace(/(?<=\w)\*\*$|[;:.]$/, ''));
  const isRemark = path.startsWith('(') && !/^\([^)]*\)\//.test(path);
  if (isRemark || !looksLikePath(quoted === undefined ? path : path.replaceAll(' ', '_'))) return undefined;
  const { source, start, end } = entry.at;
  const pathStart = source.text
    .slice(start, end)
    .indexOf(path, bullet.length + label.length + quoteMark.length);
  const at = pathStart < 0 ? entry.at : source.span(start + pathStart, start + pathStart + path.length);
  return { value: path, at, note: `${label}${rest}`.trim() };
}

/** The paths in a list that is split by commas, semicolons or lines. Entries that are prose are left out. */
export function readPathList(within: Span): ListedPath[] {
  const { source } = within;
  const text = source.text.slice(within.start, within.end);
  // A separator inside a remark or a brace pattern separates nothing.
  const entries = text.matchAll(
    /(?:\([^()]{0,400}\)|\{[^{}\n]{0,400}\}|<(?!\/?file>)|[^,;\n<]){1,2000}|<\/?file>/g,
  );
  return [...entries].flatMap(({ 0: entry, index }) => {
    const at = trimSpan(source.span(within.start + index, within.start + index + entry.length));
    if (/^<\/?file>$/.test(entry)) return [];
    return splitAtSpaces({ value: entry.trim(), at }).flatMap((part) => readListedPath(part) ?? []);
  });
}

/** "a.ts b.ts" and "a.ts and b.ts" are two paths. */
function splitAtSpaces(entry: Located): Located[] {
  const words = [...entry.value.matchAll(/\S+/g)].filter(([word]) => !/^(?:and|&|\+)$/.test(word));
  if (!words.every(([word]) => /^`?[^(`]*\.\w+`?$/.test(word))) return [entry];
  const { source, start } = entry.at;
  return words.map(({ 0: value, index }) => ({
    value,
    at: source.span(start + index, start + index + value.length),
  }));
}
