import { CST, Composer, isAlias, isMap, isScalar, isSeq, Lexer, Parser, type ParsedNode } from 'yaml';
import { LIMITS, NESTED_TOO_DEEPLY } from '../core/limits.js';
import { textOf, trimSpan, type Span } from '../core/source.js';

/** Scalars stay text, so `01` and `02.10` keep their spelling. An empty or null value is the empty text. */
export type YamlValue =
  | { readonly kind: 'text'; readonly value: string; readonly at: Span }
  | { readonly kind: 'list'; readonly items: readonly YamlValue[]; readonly at: Span }
  | { readonly kind: 'map'; readonly fields: YamlFields; readonly at: Span };

export interface YamlField {
  readonly key: Span;
  readonly value: YamlValue;
}

/** By key as written. Of two equal keys, the later one wins. */
export type YamlFields = ReadonlyMap<string, YamlField>;

export interface YamlFault {
  readonly at: Span;
  readonly reason: string;
}

export interface YamlDocument {
  /** Not to be trusted if there is an error. */
  readonly root: YamlValue | undefined;
  readonly error: YamlFault | undefined;
  readonly firstAnchor: Span | undefined;
  readonly firstDuplicateKey: Span | undefined;
  readonly overLimit: string | undefined;
}

const NOTHING: YamlDocument = {
  root: undefined,
  error: undefined,
  firstAnchor: undefined,
  firstDuplicateKey: undefined,
  overLimit: undefined,
};

/** Reads YAML with positions. Aliases are never expanded: each reads as empty. */
export function readYaml(within: Span): YamlDocument {
  const text = textOf(within);
  const spanOf = (start: number, end: number): Span =>
    within.source.span(
      within.start + Math.min(start, text.length),
      within.start + Math.min(end, text.length),
    );

  // Parsing token by token lets the limits stop it before the composer recurses.
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  let aliases = 0;
  let firstAnchor: Span | undefined;
  let previous = '';
  for (const lexeme of new Lexer().lex(text)) {
    const sigil = previous === CST.SCALAR ? undefined : lexeme[0];
    if (sigil === '&' || sigil === '*') firstAnchor ??= spanOf(parser.offset, parser.offset + lexeme.length);
    if (sigil === '*') aliases++;
    previous = lexeme;
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (parser.stack.length > LIMITS.nesting) return { ...NOTHING, overLimit: NESTED_TOO_DEEPLY };
  }
  if (aliases > LIMITS.yamlAliases) {
    return { ...NOTHING, overLimit: `has more than ${LIMITS.yamlAliases} YAML aliases` };
  }
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  const [document] = composer.compose([...tokens, ...parser.end()], true, text.length);

  let firstDuplicateKey: Span | undefined;
  const convert = (node: ParsedNode | null, keyEnd: number): YamlValue => {
    const at = node ? trimSpan(spanOf(node.range[0], node.range[1])) : spanOf(keyEnd, keyEnd);
    if (isSeq(node)) {
      return { kind: 'list', items: node.items.map((item) => convert(item, keyEnd)), at };
    }
    if (isMap(node)) {
      const fields = new Map<string, YamlField>();
      for (const pair of node.items) {
        const key = convert(pair.key, keyEnd);
        if (key.kind !== 'text') continue;
        if (fields.has(key.value)) firstDuplicateKey ??= key.at;
        fields.set(key.value, { key: key.at, value: convert(pair.value, key.at.end - within.start) });
      }
      return { kind: 'map', fields, at };
    }
    const isEmpty = !node || isAlias(node) || /^(?:~|null)$/i.test(textOf(at));
    return { kind: 'text', value: !isEmpty && isScalar(node) ? node.source : '', at };
  };

  const root = document?.contents ? convert(document.contents, 0) : undefined;
  const [error] = document?.errors ?? [];
  const fault = error && { at: spanOf(...error.pos), reason: error.message };
  return { root, error: fault, firstAnchor, firstDuplicateKey, overLimit: undefined };
}

/** The text of a scalar, unless it is empty or not a scalar. */
export const scalarOf = (value: YamlValue | undefined): string | undefined =>
  value?.kind === 'text' && value.value.trim() !== '' ? value.value.trim() : undefined;

/** The entries of a list. A lone value counts as a list of one, and an empty one as none. */
export const itemsOf = (value: YamlValue | undefined): readonly YamlValue[] =>
  (value?.kind === 'list' ? value.items : value ? [value] : []).filter(
    (item) => item.kind !== 'text' || item.value.trim() !== '',
  );

/** The value under a key, if this is a map that has it. */
export const fieldOf = (value: YamlValue | undefined, key: string): YamlValue | undefined =>
  value?.kind === 'map' ? value.fields.get(key)?.value : undefined;
