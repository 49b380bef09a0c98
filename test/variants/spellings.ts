/** Ways in which a file gets saved or typed. Each keeps every line on its line, so findings can be compared by place. */

type Respell = (text: string) => string;

const FRONT_MATTER = /^---\n.*?\n---\n/s;

/** YAML gives tabs and bullets a meaning of their own, so these leave front matter alone. */
const inBody =
  (pattern: RegExp, replacement: string | ((match: string, ...groups: string[]) => string)): Respell =>
  (text) => {
    const front = FRONT_MATTER.exec(text)?.[0] ?? '';
    return front + text.slice(front.length).replace(pattern, replacement as string);
  };

const crlf: Respell = (text) => text.replaceAll('\n', '\r\n');

export const SPELLINGS: Record<string, Respell> = {
  'CRLF and a byte-order mark': (text) => `\uFEFF${crlf(text)}`,
  'mixed line ends': (text) => text.replace(/(.*\n.*)\n/g, '$1\r\n'),
  'no final line end': (text) => text.trimEnd(),
  'trailing blanks': (text) => text.replace(/(?<!^---)\n/gm, '  \n'),
  'a tab before each tag': inBody(/^ +(?=<)/gm, '\t'),
  'a tab after each marker': inBody(/^( *(?:#{1,6}|[-*]|\d+\.)) (?=\S)/gm, '$1\t'),
  'two spaces after each marker': inBody(/^(#{1,6}|- \[.\]) (?=\S)/gm, '$1  '),
  'a no-break space after each marker': inBody(/^( *(?:#{1,6}|[-*]|\d+\.)) (?=\S)/gm, '$1\u00A0'),
  'a no-break space before each number': inBody(/\b(Phase|Task|Scenario|Wave|of) (?=S?\d)/g, '$1\u00A0'),
  'a no-break space after each colon': inBody(/(:\**) (?=\S)/g, '$1\u00A0'),
  'star bullets': inBody(/^( *)- /gm, '$1* '),
  'plus bullets': inBody(/^( *)- /gm, '$1+ '),
  'round bullets': inBody(/^( *)- /gm, '$1• '),
  'capital ticks': inBody(/\[x\]/g, '[X]'),
  'headings in capitals': inBody(/^#{1,2} [A-Za-z -]+(?=$|:)/gm, (heading) => heading.toUpperCase()),
  'headings in lower case': inBody(/^#{1,4} (?!Phase [A-Z])[A-Za-z -]+(?=$|:| \d)/gm, (heading) =>
    heading.toLowerCase(),
  ),
  'closed headings': inBody(/^(#{1,4}) .*/gm, '$& $1'),
  'indented headings': inBody(/^#{1,4} /gm, ' $&'),
  'the colon outside the bold text': inBody(/^(\*\*[\w ]+):\*\*/gm, '$1**:'),
  'the colon inside the bold text': inBody(/^(\*\*[\w ]+)\*\*:/gm, '$1:**'),
  'bold by underscores': inBody(/\*\*(\w[^*\n`]*)\*\*/g, '__$1__'),
  'en dashes': inBody(/(?<=\S) [-—] /g, ' – '),
  'double hyphens': inBody(/(?<=\S) [-—] /g, ' -- '),
  'typed arrows': inBody(/ → /g, ' -> '),
  'a dash after the phase number': inBody(/^(#+ Phase [\d.]+): /gm, '$1 — '),
  'padded tables': inBody(/^\|.*/gm, (row) => row.replaceAll(' |', `${' '.repeat(60)}|`)),
  'tight tables': inBody(/^\|.*/gm, (row) => row.replace(/ *\| */g, '|')),
};
