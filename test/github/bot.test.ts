import { expect, test } from '@jest/globals';
import { commandIn } from '../../src/github/bot/command.js';
import { reply } from '../../src/github/bot/conversation.js';
import { aboutRequiredJob } from '../../src/github/bot/required-job.js';
import { remoteFor, SOUND, withPull } from '../support/scenario.js';

test.each([
  ['/planvet review', { name: 'review' }],
  ['Looks good.\r\n\r\n  /Planvet\u00A0Review.\r\n', { name: 'review' }],
  ['```\n/planvet review\n```\n/planvet repair', { name: 'repair', unsafe: false }],
  ['/planvet repair --unsafe', { name: 'repair', unsafe: true }],
  ['/planvet explain `plan/wave-order`', { name: 'explain', rule: 'plan/wave-order' }],
  ['/planvet reveiw', { name: 'unknown', problem: expect.stringContaining('Did you mean `review`?') }],
  ['/planvet repair nothing', { name: 'unknown', problem: expect.stringContaining('The commands are') }],
  ['/planvet explain', { name: 'unknown', problem: expect.stringContaining('explain RULE') }],
  ['/planvet', { name: 'unknown', problem: expect.stringContaining('The commands are') }],
])('%j is read as a command', (comment, command) => {
  expect(commandIn(comment)).toEqual(command);
});

test.each([
  '> /planvet repair',
  '~~~\r\n/planvet repair\r\n~~~',
  '```\n/planvet repair',
  '~~~sh\n/planvet repair',
  '    /planvet repair',
  '`/planvet repair`',
  '<!--\n/planvet repair\n-->',
  'Try /planvet repair',
  '/planvets repair',
  '<!-- planvet:reply 1 -->\n/planvet repair',
])('%j gives no command', (comment) => {
  expect(commandIn(comment)).toBeUndefined();
});

test('a review by command is compared with the newest run of the required job', () =>
  withPull(SOUND, {}, async ({ github, head }) => {
    const about = (fails) => aboutRequiredJob(remoteFor(github), { commit: head, review: { fails } });
    github.addJobCheck('tests', 'plans', 'failure');
    expect(await about(false)).toBe('A review by command cannot change the required job.');
    github.addJobCheck('planvet', 'plans', 'failure');
    expect([await about(true), await about(false)]).toEqual(['', expect.stringContaining('did not pass')]);
    github.addJobCheck('planvet', 'plans', 'success');
    expect([await about(false), await about(true)]).toEqual(['', expect.stringContaining('would fail it')]);
  }));

test("a re-run edits its own answer, and neither a pasted one nor the review's comment", () =>
  withPull(SOUND, {}, async ({ github, earlier }) => {
    const marked = (text) => `<!-- planvet:reply 7 -->\n${text}`;
    const others = [github.addComment(1, 'stranger', marked('Pasted')), earlier('Review')].map(
      ({ body }) => body,
    );
    for (const answer of ['First', 'Second']) await reply(remoteFor(github), { id: 7, pull: 1 }, answer);
    expect(github.comments.map(({ body }) => body)).toEqual([...others, marked('Second')]);
  }));
