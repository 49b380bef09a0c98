import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { resolveSettings } from '../../../src/config/settings.js';
import { gsd } from '../../../src/formats/gsd/index.js';
import { PHASE, project } from '../../../src/formats/gsd/rules/examples.js';
import { FINISHED, SECOND_SUMMARY, STATE } from '../../../src/formats/gsd/rules/health/examples.js';
import { repair } from '../../../src/repair/repair.js';
import { review } from '../../../src/review/review.js';
import { DirectoryTree } from '../../../src/tree/directory.js';
import { Repository } from '../../support/repository.js';

let repository;
const files = project(FINISHED).files;
const notes = `\uFEFF${files[STATE]}\nWe chose whole cents.\n`.replaceAll('\n', '\r\n');

beforeEach(() => {
  repository = Repository.create();
  repository.commit({ ...files, [STATE]: notes }, 'docs(01): finish refunds', '2026-06-01T00:00:00Z');
});
afterEach(() => repository.remove());

const request = async () => ({
  formats: [gsd],
  settings: await resolveSettings(undefined, {}, gsd.rules),
  now: new Date('2026-06-15T00:00:00Z'),
  head: new DirectoryTree(repository.dir, gsd.homes),
  only: ({ id }) => id.startsWith('health/'),
});
const repaired = async () =>
  Object.fromEntries((await repair(await request())).files.map(({ path, text }) => [path, text]));

test('deleted files come back from history byte for byte', async () => {
  repository.commit({ [STATE]: null, [SECOND_SUMMARY]: null });
  expect(await repaired()).toEqual({ [STATE]: notes, [SECOND_SUMMARY]: files[SECOND_SUMMARY] });
});

test('a state in conflict is archived, and the last sound one restored', async () => {
  repository.write({ [STATE]: '<<<<<<< ours\nPhase: 1\n=======\nPhase: 2\n>>>>>>> theirs\n' });
  expect(await repaired()).toEqual({ [STATE]: notes, '.planning/.archived/STATE.md': undefined });
});

test('a checkpoint without a date is as old as its last commit', async () => {
  repository.commit({ [`${PHASE}/.continue-here.md`]: 'Go on.\n' }, 'Pause', '2026-06-05T00:00:00Z');
  const { findings } = await review(await request());
  expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining('10 days old')]);
});

test('health reads no plan or summary of a sound project', async () => {
  const { head, ...rest } = await request();
  const read = [];
  const watched = {
    list: () => head.list(),
    history: (questions) => head.history(questions),
    read: (paths) => (read.push(...paths), head.read(paths)),
  };
  await review({ ...rest, head: watched });
  expect(read).toEqual(['.planning/ROADMAP.md', STATE]);
});
