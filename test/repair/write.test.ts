import { chmodSync, mkdirSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { writeRepair } from '../../src/repair/write.js';
import { Repository } from '../support/repository.js';

let repository;
beforeEach(() => {
  repository = Repository.create();
  repository.write({ 'p/a.md': 'a', 'p/b.md': 'b' });
});
afterEach(() => repository.remove());

const edit = { path: 'p/a.md', from: 'p/a.md', text: 'new', formerText: 'a' };
const move = (from, path) => ({ path, from, text: undefined, formerText: '' });
const write = (...files) => writeRepair(repository.dir, files);
const at = (path) => join(repository.dir, path);
const names = () => readdirSync(at('p')).sort();

test.each([0o666, 0o755, 0o400])('an edited file keeps the mode %d', (mode) => {
  chmodSync(at('p/a.md'), mode);
  write(edit);
  expect([repository.read('p/a.md'), statSync(at('p/a.md')).mode & 0o777]).toEqual(['new', mode]);
});

test.each([
  ['a move onto a file', move('p/b.md', 'p/a.md'), /already exists/],
  ['a new file onto a file', { path: 'p/b.md', text: 'new', formerText: '' }, /already exists/],
  ['a file that has changed', { ...edit, path: 'p/b.md', from: 'p/b.md' }, /changed during/],
  ['a file that has gone', move('p/c.md', 'p/d.md'), /changed during/],
  ['a linked directory', move('p/b.md', 'link/b.md'), /is a symlink/],
  [
    'a failing write',
    { path: 'p/new/c.md', text: 5, formerText: '' },
    /Could not write.*Nothing was changed/,
  ],
])('%s stops the run before anything changes', (_, file, message) => {
  mkdirSync(at('elsewhere'));
  symlinkSync('elsewhere', at('link'));
  expect(() => write(edit, file)).toThrow(message);
  expect([names(), repository.read('p/a.md'), repository.read('p/b.md')]).toEqual([
    ['a.md', 'b.md'],
    'a',
    'b',
  ]);
});

test('a name that is taken midway stops the run, which says what it wrote', () => {
  expect(() => write(move('p/a.md', 'p/c.md'), move('p/b.md', 'p/c.md'))).toThrow(
    /Only `p\/c.md` was written/,
  );
  expect([names(), repository.read('p/c.md')]).toEqual([['b.md', 'c.md'], 'a']);
});
