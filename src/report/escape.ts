/** Control codes, line separators, and the marks that reverse the direction of text. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

const withoutControls = (text: string): string =>
  text.replace(UNPRINTABLE, (character) => (/\s/.test(character) ? ' ' : '\uFFFD'));

/** One line that can neither drive a terminal nor issue a command to the Actions runner. */
export const printable = (text: string): string =>
  withoutControls(text)
    .replaceAll('##[', '## [')
    .replace(/^(\s*):(?=:)/, '$1: ');

/** GitHub finds mentions, references and addresses after Markdown is parsed, so a backslash does not stop them. */
const ZERO_WIDTH_SPACE = '\u200B';

/** Text that Markdown shows as it is, and that links to, mentions or embeds nothing. */
export const markdownLiteral = (text: string): string =>
  withoutControls(text)
    .replace(/@|#(?=\d)|:(?=\/\/|[\w+-]+:)|\bwww(?=\.)|\bGH(?=-\d)/gi, `$&${ZERO_WIDTH_SPACE}`)
    .replace(/[\\`*_[\]|~$#]/g, '\\$&')
    .replace(/[&<>]/g, (character) => ({ '&': '&amp;', '<': '&lt;' })[character] ?? '&gt;')
    .replace(/^(\s*\d*)([-+=]|(?<=\d)[.)](?=\s))/, '$1\\$2');

/** A message as Markdown: its code spans stay code, and all else is literal. Safe in a table cell. */
export function markdownText(message: string): string {
  return message
    .split(/(`[^`]+`)/)
    .map((part, index, parts) => {
      if (index % 2 === 0) return markdownLiteral(part);
      // A pipe ends a table cell even inside a code span, and two spans that touch would pair up differently.
      const isSafe = !part.includes('|') && (index === 1 || parts[index - 1] !== '');
      return isSafe ? withoutControls(part) : markdownLiteral(part.slice(1, -1));
    })
    .join('');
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

/** A quoted Mermaid label. Anything but letters, digits and mild punctuation becomes an entity code. */
export const mermaidLabel = (text: string): string =>
  `"${withoutControls(text).replace(/[^\p{L}\p{N} ,./·…-]/gu, (character) => `#${character.codePointAt(0) ?? 32};`) || ' '}"`;
