import matter from 'gray-matter';
import { LIMITS } from '../core/limits.js';
import { lineAround, parseOnce, textOf, trimSpan, type Source, type Span } from '../core/source.js';
import { readYaml, scalarOf, type YamlDocument, type YamlField, type YamlFields } from './yaml.js';

export interface FrontMatterFault {
  readonly kind:
    | 'absent'
    /** Something stands before the opening fence, or after it on its line. */
    | 'misplaced'
    | 'not-yaml'
    | 'unclosed'
    | 'invalid'
    | 'anchor'
    /** Not valid YAML, but forgiving readers such as GSD's take it as meant. */
    | 'tolerated';
  readonly at: Span;
  /** The parser's own words, for `invalid` and `tolerated`. */
  readonly reason?: string;
}

export interface FrontMatter {
  /** What could be read. A fault in one top-level field does not hide the others. */
  readonly fields: YamlFields;
  /** The top-level keys whose value could not be read. */
  readonly brokenKeys: ReadonlySet<string>;
  readonly fault: FrontMatterFault | undefined;
  readonly overLimit: string | undefined;
  /** The YAML between the fences. */
  readonly yaml: Span | undefined;
  readonly bodyStart: number;
}

const NO_FIELDS = { fields: new Map(), brokenKeys: new Set<string>(), overLimit: undefined, yaml: undefined };

export const readFrontMatter = parseOnce((source): FrontMatter => {
  const { text, firstOffset } = source;
  const opening = findOpeningFence(source);
  if (!opening)
    return { ...NO_FIELDS, fault: { kind: 'absent', at: source.line(1) }, bodyStart: firstOffset };

  const closing = text.indexOf('\n---', opening.end);
  // A tag on a line of its own shows that the body has begun, and that the `---` further down is a rule.
  const isClosed = closing >= 0 && !/^<[a-z_]+>\r?$/m.test(text.slice(opening.end, closing));
  const bodyStart = isClosed ? lineAround(source.span(closing + 1)).end : opening.end;
  const unread = { ...NO_FIELDS, bodyStart };
  // gray-matter runs `---js` front matter, so it never sees a fence that names a language.
  if (textOf(trimSpan(opening)) !== '---') return { ...unread, fault: { kind: 'not-yaml', at: opening } };
  if (!isClosed) return { ...unread, fault: { kind: 'unclosed', at: opening } };

  const yaml = source.span(opening.start + 3, lineAround(source.span(closing)).end);
  const overLimit = sizeBreach(textOf(yaml));
  const read = overLimit ? { ...NO_FIELDS, fault: undefined, overLimit } : parse(yaml);
  const isMisplaced = opening.start > firstOffset || textOf(opening) !== '---';
  return { ...read, yaml, bodyStart, fault: isMisplaced ? { kind: 'misplaced', at: opening } : read.fault };
});

/** The text of a top-level field, in any letter case. */
export function frontMatterValue(frontMatter: FrontMatter, key: string): string | undefined {
  const { fields } = frontMatter;
  const field = fields.get(key) ?? [...fields].find(([name]) => name.toLowerCase() === key)?.[1];
  return scalarOf(field?.value);
}

/** The first line, or a fence followed by a key that only blank lines and a comment precede. */
function findOpeningFence(source: Source): Span | undefined {
  const { text } = source;
  let start = text.length - text.trimStart().length;
  if (text.startsWith('<!--', start))
    start = text.length - text.slice(text.indexOf('-->') + 3).trimStart().length;
  const head = text.slice(start, start + 200);
  const opens = start === source.firstOffset ? /^---(?!-)/.test(head) : /^---\s*\n[\w-]+:/.test(head);
  return opens ? source.span(start, lineAround(source.span(start)).end) : undefined;
}

function sizeBreach(yaml: string): string | undefined {
  const { frontMatterCharacters: characters, frontMatterLines: lines } = LIMITS;
  if (yaml.length > characters) return `has more than ${characters} characters of front matter`;
  return yaml.split('\n').length > lines ? `has more than ${lines} lines of front matter` : undefined;
}

type Parsed = Pick<FrontMatter, 'fields' | 'brokenKeys' | 'fault' | 'overLimit'>;

function parse(yaml: Span): Parsed {
  const engines = {
    yaml: (): YamlDocument => readYaml(yaml),
    javascript: (): never => {
      throw new Error('Front matter is never executed.');
    },
  };
  const document: Partial<YamlDocument> = matter(`---${textOf(yaml)}\n---`, { engines }).data;
  const { root, error, firstAnchor, firstDuplicateKey, overLimit } = document;
  if (error) return parseFieldByField(yaml);

  const read = { ...NO_FIELDS, overLimit, fields: root?.kind === 'map' ? root.fields : NO_FIELDS.fields };
  if (firstAnchor) return { ...read, fault: { kind: 'anchor', at: firstAnchor } };
  if (root && root.kind !== 'map') {
    return {
      ...read,
      fault: { kind: 'invalid', at: lineAround(root.at), reason: 'Expected key: value lines' },
    };
  }
  const reason = 'This key is given twice';
  return { ...read, fault: firstDuplicateKey && { kind: 'tolerated', at: firstDuplicateKey, reason } };
}

/** Reads each top-level field by itself, so that one slip costs one field. */
function parseFieldByField(yaml: Span): Parsed {
  const starts = Array.from(textOf(yaml).matchAll(/^[\w-]+:/gm), (match) => yaml.start + match.index);
  const fields = new Map<string, YamlField>();
  const brokenKeys = new Set<string>();
  const faults: FrontMatterFault[] = [];
  [yaml.start, ...starts].forEach((start, index) => {
    const segment = yaml.source.span(start, starts[index] ?? yaml.end);
    const { root, error } = readYaml(segment);
    const key = /^[\w-]+/.exec(textOf(segment))?.[0];
    if (error ?? (root && root.kind !== 'map')) {
      const at = error?.at ?? lineAround(trimSpan(segment));
      const kind = isForgiven(textOf(segment)) && key ? 'tolerated' : 'invalid';
      faults.push({ kind, at, reason: error?.reason ?? 'Expected a key, a colon and a space' });
      if (key) brokenKeys.add(key);
    } else if (root?.kind === 'map') {
      root.fields.forEach((field, name) => fields.set(name, field));
    }
  });
  const fault = faults.find(({ kind }) => kind === 'invalid') ?? faults[0];
  return { fields, brokenKeys, fault, overLimit: undefined };
}

/**
 * Whether GSD reads a field that strict YAML rejects. It quotes a top-level value that holds a colon, and it
 * parses with js-yaml, which is lax about indentation. That is gray-matter's own engine, so we can ask it.
 */
function isForgiven(field: string): boolean {
  const quoted = field.replace(/^([\w-]+:)[ \t](?!["'[{])(?=.*:(?:\s|$)).*/, '$1 text');
  const { engines } = matter as unknown as {
    engines: { yaml: { parse(text: string, options: object): unknown } };
  };
  try {
    return typeof engines.yaml.parse(quoted, { json: true }) === 'object';
  } catch {
    return false;
  }
}
