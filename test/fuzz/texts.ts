import fc from 'fast-check';

const TAGS =
  'kelar_plan meta wave tasks task name title file files action verify done depends_on decisions details summary';

const TOKENS = [
  ...TAGS.split(' ').flatMap((name) => [`<${name}>`, `</${name}>`, `\n<${name} id="1.1"`]),
  ...'\n|\r\n|\r|\n\n| |\t|\u00A0|\uFEFF|\u2028|😀|İ|\\|"|\'|`|**|__|~~|(|)|[|]|{|}|:|,|/|>|/>|&a|*a'.split(
    '|',
  ),
  ...[
    '---\n',
    '\n---\n',
    '\n```\n',
    '<!--',
    '-->',
    '<![CDATA[',
    ']]>',
    '\n- ',
    '\n- [x] ',
    '\n  - ',
    '\n> ',
    '\n• ',
  ],
  ...[
    '\n# ',
    '\n## ',
    '\n### ',
    '\n| ',
    ' | ',
    '\n|---|---|\n',
    ' → ',
    ' — ',
    '\n===\n',
    'constructor',
    '__proto__',
  ],
  ...[
    'Phase 1',
    'Phase 2: ',
    'Phase',
    'v1.0',
    '✅',
    'PAY-01',
    '..04',
    '**D-01:** ',
    'src/a.ts',
    '01-01',
    '2026-03-04',
  ],
  ...[
    '\nwave: ',
    '\ndepends_on: ',
    '\nfiles_modified: ',
    '\nmust_haves:\n  truths: ',
    '\nStatus: ',
    '\nPhase: ',
  ],
  ...[
    '**Requirements**: ',
    'Rollback: ',
    'Owner: ',
    'Depends on: ',
    'Scenario S1 (happy path): ',
    'N = 4 - 1 = 3',
  ],
  ...['\n## Tasks\n', '\n## Dependencies\n', '\n## Scenarios\n', '\n## Rubric\n', '\n### Phase 1: A\n'],
];

const token = fc.constantFrom(...TOKENS);

/** The marks and words of all the formats, in any order. */
export const soup = fc
  .tuple(fc.constantFrom('', '---\n', '\uFEFF'), fc.array(token, { maxLength: 80, size: 'max' }))
  .map(([opening, tokens]) => opening + tokens.join(''));

/** A text with some stretches cut out, overwritten by tokens, or replaced by another stretch of it. */
export function mutationsOf(text: string): fc.Arbitrary<string> {
  const offset = fc.noBias(fc.nat(text.length));
  const stretch = fc.tuple(offset, fc.nat(200)).map(([start, length]) => text.slice(start, start + length));
  const edit = fc.tuple(
    offset,
    fc.oneof(fc.constant(0), fc.nat(80)),
    fc.oneof(fc.constant(''), token, stretch),
  );
  return fc
    .array(edit, { minLength: 1, maxLength: 6 })
    .map((edits) =>
      edits.reduce((result, [at, cut, put]) => result.slice(0, at) + put + result.slice(at + cut), text),
    );
}
