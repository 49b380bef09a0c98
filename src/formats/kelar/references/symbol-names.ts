import { hasExtension } from './extensions.js';

const NAME = String.raw`[A-Za-z_$][\w$]{0,60}(?:\.[A-Za-z_$][\w$]{0,60}){0,3}`;
const LAST_SYMBOL = new RegExp(
  String.raw`(?:\x60(${NAME})(?:\([^\x60]{0,80})?\x60|(?<![\w$./\x60])(${NAME})(\([^()]{0,80}\))?)$`,
);

/** Without backticks, only its shape tells an identifier from a word. Product names such as TypeScript have the shape too. */
const isIdentifier = (word: string): boolean =>
  /^[A-Z]?[a-z]+[A-Z][a-z]|[a-z]_[a-z]/.test(word) &&
  !/^(?:(?:Type|Java)Script|Git[HL]|OpenA|WebSocket$)/.test(word);

/** The names in "`a` and `b()` from", "the `a` helper in" and "import { a, b } from", at the end of a text. */
export function symbolsBefore(before: string): string[] {
  const text = before.replace(/\s+/g, ' ');
  const imported = /\bimport (?:type )?\{([^{}]*)\} from [`'"]?$/i.exec(text)?.[1];
  if (imported) return imported.split(',').flatMap((name) => /^ ?(?:type )?([\w$]+)/.exec(name)?.[1] ?? []);
  // A default import may take any name.
  if (/\bimport (?:type )?[\w$]+ from ['"]$/.test(text)) return [];
  const link =
    /(?: (?:helper|function|class|hook|type|utility|util|middleware|component|constant|method)s?)?,? \(?(?:(?:defined|declared|exported) )?(?:from|in|by) [`'"]?$/i.exec(
      text,
    );
  const symbols: string[] = [];
  let rest = link ? text.slice(0, link.index) : '';
  for (let match = LAST_SYMBOL.exec(rest); match; match = LAST_SYMBOL.exec(rest)) {
    const [, quoted, bare = '', call] = match;
    const name = quoted ?? bare;
    if (hasExtension(name) || !(quoted ?? call ?? isIdentifier(bare))) break;
    symbols.unshift(name);
    const separator = /(?:,? and|,) $/.exec(rest.slice(0, match.index));
    rest = separator ? rest.slice(0, separator.index) : '';
  }
  return symbols;
}
