/** Control codes, line separators, the marks that steer the direction of text, and the invisible copy of ASCII. */
export const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029\u{E0000}-\u{E007F}]/gu;

const withoutControls = (text: string): string =>
  text.replace(UNPRINTABLE, (character) => (/\s/.test(character) ? ' ' : '\uFFFD'));

/** One line that can neither drive a terminal nor issue a command to the Actions runner. */
export const printable = (text: string): string =>
  withoutControls(text)
    .replaceAll('##[', '## [')
    .replace(/^(\s*):(?=:)/, '$1: ');

/** GitHub finds mentions, references and addresses after Markdown is parsed, so a backslash does not stop them. */
const ZERO_WIDTH_SPACE = '\u200B';

/** Text between HTML tags that links to, mentions or embeds nothing. */
const inert = (text: string): string =>
  printable(text)
    .replace(/@|#(?=\d)|:(?=\/\/|[\w+-]+:)|www(?=\.)|GH(?=-\d)/gi, `$&${ZERO_WIDTH_SPACE}`)
    .replace(/[&<>]/g, (character) => ({ '&': '&amp;', '<': '&lt;' })[character] ?? '&gt;');

/** A message for the inside of an HTML element, where Markdown is not read. */
export const htmlText = (message: string): string => inert(message.replaceAll('`', ''));

/** Text that Markdown shows as it is, and that links to, mentions or embeds nothing. */
export const markdownLiteral = (text: string): string =>
  inert(text)
    .replace(/[\\`*_[\]|~$#]/g, '\\$&')
    .replace(/^(\s*)([-+=])|^(\s*\d+)([.)])(?=\s|$)/, '$1$3\\$2$4');

/** A message as Markdown: its code spans stay code, and all else is literal. Safe in a table cell. */
export function markdownText(message: string): string {
  let [markdown, literal] = ['', ''];
  for (const [index, part] of message.split(/(`[^`]+`)/).entries()) {
    if (index % 2 === 0) {
      literal += part;
    } else if (part.includes('|') || (markdown !== '' && literal === '')) {
      // A pipe ends a table cell even inside a code span, and two spans that touch would pair up differently.
      literal += part.slice(1, -1);
    } else {
      markdown += markdownLiteral(literal) + printable(part);
      literal = '';
    }
  }
  return (markdown + markdownLiteral(literal)).trim();
}

/** A fence that nothing in the text can close. */
export function fenceFor(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  return '`'.repeat(longest + 1);
}

export function fenced(text: string, language = 'text'): string {
  const fence = fenceFor(text);
  return `${fence}${language}\n${text.replace(/\n$/, '')}\n${fence}`;
}

/** An address that is safe between the parentheses of a Markdown link. */
export const markdownUrl = (url: string): string =>
  url.replace(/[\s()<>\\|`"]/g, (character) =>
    encodeURIComponent(character).replace('(', '%28').replace(')', '%29'),
  );

/** Mermaid obeys `direction TB` even inside quotes, and reads a label as Markdown, with its lists and links. */
const MERMAID_SYNTAX = /[^\p{L}\p{N} ,./·…-]|(?<=direction) |(?<![\p{L}\p{N}])-|\.(?= |$)|(?<=www)\./giu;

/** A quoted Mermaid label, with entity codes for all that is not plain text there. */
export const mermaidLabel = (text: string): string =>
  `"${
    withoutControls(text)
      .trim()
      .replace(MERMAID_SYNTAX, (character) => `#${character.codePointAt(0) ?? 32};`) || ' '
  }"`;
