import { describe, expect, test } from '@jest/globals';
import { Source, textOf } from '../../src/core/source.js';
import { frontMatterValue, readFrontMatter } from '../../src/text/front-matter.js';

const read = (text) => readFrontMatter(new Source('plan.md', text));

describe('front matter', () => {
  test.each([
    ['plain', '---\nplan: 02.10\n---\nBody'],
    ['CRLF and a byte-order mark', '\uFEFF---\r\nplan: 02.10\r\n---\r\nBody'],
    ['quotes and a comment', '---\n# why\nplan: "02.10" # the tenth\n---\nBody'],
    ['capitals', '---\nPlan: 02.10\n---\nBody'],
  ])('keeps a number as it is spelled: %s', (_, text) => {
    const frontMatter = read(text);
    expect(frontMatter.fault).toBeUndefined();
    expect(frontMatterValue(frontMatter, 'plan')).toBe('02.10');
    expect(textOf([...frontMatter.fields.values()][0].value.at)).toContain('02.10');
    expect(text.slice(frontMatter.bodyStart).trim()).toBe('Body');
  });

  test.each(['---js', '---javascript', '--- js', '---JS', '\uFEFF---js', '---coffee', '---json'])(
    'is never executed after %j',
    (fence) => {
      const { fault, fields } = read(`${fence}\n{ wave: (process.env.FRONT_MATTER_RAN = 'yes') }\n---\n`);
      expect(process.env.FRONT_MATTER_RAN).toBeUndefined();
      expect([fault.kind, fields.size]).toEqual(['not-yaml', 0]);
    },
  );

  test('takes a tagged function for text', () => {
    const frontMatter = read('---\nwave: !!js/function "function () { return 1 }"\n---\n');
    expect(frontMatterValue(frontMatter, 'wave')).toBe('function () { return 1 }');
  });

  test.each([
    ['absent', '# Title\n\n---\n', 1],
    ['absent', '----\nwave: 1\n----\n', 1],
    ['misplaced', '\n---\nwave: 1\n---\n', 2],
    ['misplaced', '<!-- note -->\n---\nwave: 1\n---\n', 2],
    ['unclosed', '---\nwave: 1\n', 1],
    ['unclosed', '---\nwave: 1\n<objective>\n\n---\n', 1],
    ['anchor', '---\nwave: 1\nplan: &first 1\n---\n', 3],
    ['tolerated', '---\nwave: 1\nwave: 2\n---\n', 3],
    ['tolerated', '---\nwave: 1\ntitle: Step one: read\n---\n', 3],
    ['invalid', '---\nonly words\n---\n', 2],
  ])('is %s in %j', (kind, text, line) => {
    const { fault } = read(text);
    expect([fault.kind, fault.at.source.position(fault.at.start).line]).toEqual([kind, line]);
  });

  test('loses one field to one slip', () => {
    const { fields, brokenKeys } = read('---\nwave: 1\ndepends_on: [01-01\nplan: 2\n---\n');
    expect([[...fields.keys()], [...brokenKeys]]).toEqual([['wave', 'plan'], ['depends_on']]);
  });
});
