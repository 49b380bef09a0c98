import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Source, textOf } from '../../../src/core/source.js';
import { readOwedDecisions } from '../../../src/formats/gsd/documents/decisions.js';
import { assignedIn, readRequirements } from '../../../src/formats/gsd/documents/requirements.js';
import { readSummary } from '../../../src/formats/gsd/documents/summary.js';

const PIECES = [
  ...[
    '\n',
    '\r\n',
    '\uFEFF',
    '---\n',
    '```\n',
    '<!--',
    '-->',
    '(',
    ')',
    '~~',
    '**',
    ' | ',
    ', ',
    ': ',
    '..',
    '/',
  ],
  ...['\n- [ ] **PAY-01**', '\n| R1 |', '\n- **D-02:**', 'PAY-9999', '03', ' through ', 'status: partial'],
  ...[
    '\n## v2 Requirements\n',
    '\n## Deviations\n',
    '\n<decisions>\n',
    '\n</decisions>\n',
    '\n### Deferred\n',
  ],
];
const documents = fc
  .array(fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ unit: 'binary' })), {
    size: 'medium',
  })
  .map((pieces) => new Source('file.md', pieces.join('')));

test('the readers take any text, and every span lies in its file', () => {
  fc.assert(
    fc.property(documents, (source) => {
      const ids = [
        ...[...readRequirements(source).values()].map(({ id }) => id),
        ...readOwedDecisions(source),
      ];
      for (const { value, at } of ids) expect(textOf(at)).toBe(value);

      const assigned = assignedIn({ value: source.text, at: source.span(0, source.text.length) });
      for (const { at } of [...ids, ...assigned, ...[readSummary(source).deviations ?? []].flat()]) {
        expect(at.source).toBe(source);
        expect(0 <= at.start && at.start < at.end && at.end <= source.text.length).toBe(true);
      }
    }),
    { seed: 3, numRuns: 300 },
  );
});
