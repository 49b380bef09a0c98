import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { atHead, onDisk, repositoryWith } from './support.js';

const [JANUARY, FEBRUARY, MARCH] = ['01', '02', '03'].map((month) => new Date(`2026-${month}-10T12:00:00Z`));

function withHistory() {
  const repository = repositoryWith(
    { 'app/old.md': 'old', 'app/[id].md': 'first', 'app/gone.md': 'last words' },
    JANUARY,
  );
  repository.commit({ 'app/[id].md': 'second', 'app/gone.md': null }, 'Revise the plan', FEBRUARY);
  repository.commit({ 'app/i.md': 'what the brackets would match as a pattern' }, 'Add a note', MARCH);
  return { repository, app: join(repository.dir, 'app') };
}

const textsOf = (sources) => Object.fromEntries([...sources].map(([path, { text }]) => [path, text]));

test.each([onDisk, atHead])(
  '%p gives dates, former versions and the log from a subdirectory',
  async (treeOf) => {
    const { lastChanged, formerVersions, log } = await treeOf(withHistory().app).history({
      lastChanged: ['old.md', '[id].md'],
      formerVersions: ['old.md', '[id].md', 'gone.md', 'never.md'],
      log: 'always',
    });
    expect(Object.fromEntries(lastChanged)).toEqual({ 'old.md': JANUARY, '[id].md': FEBRUARY });
    expect(textsOf(formerVersions)).toEqual({ '[id].md': 'first', 'gone.md': 'last words' });
    expect(log.map(({ subject, date }) => [subject, date])).toEqual([
      ['Add a note', MARCH],
      ['Revise the plan', FEBRUARY],
      ['Start', JANUARY],
    ]);
  },
);

test('uncommitted work is listed, dated by its file, and follows the committed version', async () => {
  const { repository, app } = withHistory();
  repository.write({
    'app/[id].md': 'third',
    'app/old.md': null,
    'app/notes/new one.md': 'new',
    'outside.md': 'o',
  });
  utimesSync(join(app, 'notes/new one.md'), MARCH, MARCH);
  const { uncommitted, lastChanged, formerVersions } = await onDisk(app).history({
    uncommitted: ['notes'],
    lastChanged: ['notes/new one.md'],
    formerVersions: ['[id].md', 'old.md'],
  });
  expect(uncommitted).toEqual(['notes/new one.md']);
  expect(lastChanged.get('notes/new one.md')).toEqual(MARCH);
  expect(textsOf(formerVersions)).toEqual({ '[id].md': 'second', 'old.md': 'old' });
});

test('staged, edited and deleted files are uncommitted, and ignored ones are not', async () => {
  const { repository, app } = withHistory();
  repository.write({ 'app/staged.md': 's', '.gitignore': '*.log\n' });
  repository.git('add', '.');
  repository.write({ 'app/i.md': 'edited', 'app/old.md': null, 'app/run.log': 'l' });
  const { uncommitted } = await onDisk(repository.dir).history({ uncommitted: ['app'] });
  expect(uncommitted).toEqual(['app/i.md', 'app/old.md', 'app/staged.md']);
  expect((await onDisk(app).history({ uncommitted: ['staged.md'] })).uncommitted).toEqual(['staged.md']);
});

test.each([onDisk, atHead])('%p has no answers in a shallow clone', async (treeOf) => {
  const { repository } = withHistory();
  repository.git('clone', '--depth=1', `file://${repository.dir}`, 'clone');
  const { lastChanged, log } = await treeOf(join(repository.dir, 'clone')).history({
    lastChanged: ['app/old.md'],
    log: 'always',
  });
  expect({ lastChanged, log }).toEqual({});
});

test('before the first commit, and without git, only the dates of files are known', async () => {
  const repository = repositoryWith();
  repository.write({ 'notes/plan.md': 'p' });
  utimesSync(join(repository.dir, 'notes/plan.md'), MARCH, MARCH);
  const ask = () =>
    onDisk(repository.dir).history({ lastChanged: ['notes/plan.md'], uncommitted: ['notes'], log: 'always' });
  const lastChanged = new Map([['notes/plan.md', MARCH]]);
  expect(await ask()).toEqual({ lastChanged, uncommitted: ['notes/plan.md'] });
  repository.write({ '.git': null });
  expect(await ask()).toEqual({ lastChanged });
});
