import { describe, expect, test } from '@jest/globals';
import { Source, textOf } from '../../src/core/source.js';
import { tagScanner } from '../../src/text/tags.js';

const scanner = tagScanner({ tasks: ['task'], task: ['name', 'action', 'done'] });
const scan = (text, options) => scanner(new Source('plan.md', text).span(0, text.length), options);

/** `task(name=A)`, with `?` after an element that is never closed. */
const shape = (elements) =>
  elements
    .map(({ name, closed, children, content }) => {
      const inside = children.length > 0 ? `(${shape(children)})` : `=${textOf(content).trim()}`;
      return `${name}${closed ? '' : '?'}${inside}`;
    })
    .join(' ');

describe('the tag scanner', () => {
  test.each([
    ['nested tags', '<task>\n<name>A</name>\n<done>B</done>\n</task>', 'task(name=A done=B)'],
    ['tags on one line', '<task><name>A</name><done>B</done></task>', 'task(name=A done=B)'],
    ['any letter case', '<Task>\n<NAME>A</name>\n</TASK>', 'task(name=A)'],
    ['a byte-order mark, tabs and CRLF', '\uFEFF<task>\r\n\t<name>A</name >\r\n</task>', 'task(name=A)'],
    ['an empty-element tag', '<task>\n<done />\n</task>', 'task(done=)'],
    ['raw code as text', '<action>Promise<User> && a < b</action>', 'action=Promise<User> && a < b'],
    ['entities as written', '<action>a &amp; &b;</action>', 'action=a &amp; &b;'],
    ['a longer name as text', '<action><names>x</names></action>', 'action=<names>x</names>'],
    ['a tag in a sentence as text', '<action>Add a <done> tag</action>', 'action=Add a <done> tag'],
    ['a field that names itself', '<action>Add an <action> tag</action>', 'action=Add an <action> tag'],
    ['a quoted closing tag as text', '<action>End on `</action>`.</action>', 'action=End on `</action>`.'],
    ['an open field up to the next', '<task>\n<name>A\n<done>B</done>\n</task>', 'task(name?=A done=B)'],
    [
      'an open task up to the next',
      '<task>\n<name>A</name>\n<task>\n<name>B</name>\n</task>',
      'task?(name=A) task(name=B)',
    ],
    ['no example in a fence', '```\n<name>A</name>\n```\n<done>B</done>', 'done=B'],
    ['nothing in a comment', '<!--\n<name>A</name>\n-->\n<done>B</done>', 'done=B'],
    ['through a fence that swallows a closing tag', '<name>\n```\n</name>\n```', 'name=```'],
  ])('reads %s', (_, text, expected) => {
    expect(shape(scan(text).elements)).toBe(expected);
  });

  test('reads attributes in any quotes', () => {
    const [{ attributes }] = scan(`<task TYPE="a > b" id='1' tdd=true gate=“soft”></task>`).elements;
    expect(Object.fromEntries(attributes)).toEqual({ type: 'a > b', id: '1', tdd: 'true', gate: 'soft' });
  });

  test('lists a closing tag that closes nothing', () => {
    expect(scan('<task>\n</done>\n</task>').strays.map(textOf)).toEqual(['</done>']);
  });

  test('reads examples, or lower case alone, on request', () => {
    expect(shape(scan('```\n<name>A</name>\n```', { includeExamples: true }).elements)).toBe('name=A');
    expect(shape(scan('<action>\n</Action>\n</action>', { lowerCaseOnly: true }).elements)).toBe(
      'action=</Action>',
    );
  });

  test('reads 100 levels and refuses 101', () => {
    expect(scan('<task>\n'.repeat(100)).elements).toHaveLength(100);
    expect(scan('<task>\n'.repeat(101))).toEqual({ elements: [], strays: [], tooDeep: true });
  });
});
