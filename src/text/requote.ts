import { applyEdits, replace, type TextEdit } from '../core/fix.js';
import { Source, textOf, type Span } from '../core/source.js';
import { readYaml } from './yaml.js';

const MOST_LINES = 30;

/**
 * Edits that make broken YAML valid by quoting values properly, each on its own line and with its text kept.
 * Undefined if quoting is not enough.
 */
export function requote(yaml: Span): TextEdit[] | undefined {
  const { source } = yaml;
  const firstLine = source.position(yaml.start).line;
  const edits = new Map<number, TextEdit>();
  while (edits.size <= MOST_LINES) {
    const draft = new Source(source.path, applyEdits(yaml, [...edits.values()]));
    const { error, firstAnchor } = readYaml(draft.span(0, draft.text.length));
    const fault = error?.at ?? firstAnchor;
    if (!fault) return edits.size > 0 ? [...edits.values()] : undefined;
    const number = firstLine + draft.position(fault.start).line - 1;
    const edit = edits.has(number) ? undefined : requoteLine(source.line(number));
    if (!edit) return undefined;
    edits.set(number, edit);
  }
  return undefined;
}

function requoteLine(line: Span): TextEdit | undefined {
  const text = textOf(line).trimEnd();
  const lead = /^ *(?:- +)?(?:[\w-]+: +)?/.exec(text)?.[0] ?? '';
  const rest = text.slice(lead.length);
  // A comment after a quoted value stays a comment.
  const value = /^(?:".*"(?=\s+#[^"]*$)|'.*'(?=\s+#[^']*$))/.exec(rest)?.[0] ?? rest;
  const mended = /[-:]/.test(lead) ? requoted(value) : undefined;
  return mended === undefined || mended === value
    ? undefined
    : replace(line.source.span(line.start + lead.length, line.start + lead.length + value.length), mended);
}

function requoted(value: string): string | undefined {
  const inSingleQuotes = (text: string): string => `'${text.replaceAll("'", "''")}'`;
  const inner = value.slice(1, -1);
  // In `"a" or "b"` the outer marks belong to the text.
  if (/^(["'])[^"']*[^"'\s=:(,[]\1\s.*\s\1[^"'\s][^"']*\1$/.test(value)) return inSingleQuotes(value);
  if (/^".*"$/.test(value)) {
    // Where nothing is escaped on purpose, every backslash was meant literally, as in a regular expression.
    if (!/\\["\\]/.test(inner)) return inSingleQuotes(inner);
    return `"${inner.replace(/\\["\\]|["\\]/g, (match) => (match.length === 2 ? match : `\\${match}`))}"`;
  }
  if (/^'.*'$/.test(value)) return inSingleQuotes(inner.replaceAll("''", "'"));
  // A list, a map or a quotation that is left open is a slip of another kind, which quoting would only hide.
  const isOpenOrWhole =
    /^\[[^\]]*$|^\[.*\]$|^\{[^}]*$|^\{.*\}$|^"[^"]*$|^'[^']*$|^&\w+$|^\*\w+$|^[|>][-+]?$|^$/.test(value);
  return isOpenOrWhole ? undefined : inSingleQuotes(value);
}
