import { describe, expect, test } from '@jest/globals';
import { BOT } from '../stand-in/index.js';
import { BLOCKED, MENDABLE, withPull } from '../support/scenario.js';

describe('the bot', () => {
  test('reviews on command, and says so if the required job differs', () =>
    withPull(BLOCKED, {}, async ({ say, github }) => {
      github.addJobCheck('planvet', 'plans', 'success');
      const { status, answers, reactions } = await say('maintainer', 'Thanks.\r\n/planvet review\r\n');
      expect([status, reactions]).toEqual([0, ['eyes']]);
      expect(answers).toEqual([
        expect.stringMatching(
          /needs revision.*`planvet` passed, but this review would fail it.*cannot change/s,
        ),
      ]);
      expect(github.comments[1].body).toMatch(/^<!-- planvet:review -->.*has no `<verify>`/s);
    }));

  test('repairs on command, and answers once even if reacting and answering meet faults', () =>
    withPull(MENDABLE, {}, async ({ say, github }) => {
      github.fail('/reactions', { kind: 'server-error' });
      github.fail('POST /repos/acme/demo/issues/1/comments', { kind: 'server-error', applied: true });
      const { status, answers, outputs } = await say('maintainer', '/planvet repair');
      expect([status, outputs['repair-pr']]).toEqual([0, '2']);
      expect(answers).toEqual([expect.stringContaining(`${github.htmlUrl}/pull/2`)]);
      expect(github.pulls[1]).toMatchObject({ base: 'plans', state: 'open' });
    }));

  test('explains a rule, a mistyped rule and a command that it cannot carry out', () =>
    withPull(BLOCKED, {}, async ({ say, pull }) => {
      pull.state = 'closed';
      const [rule, mistyped, closed] = await Promise.all(
        ['explain `plan/wave-order`', 'explain plan/wave-ordre', 'review'].map((words) =>
          say('maintainer', `/planvet ${words}`),
        ),
      );
      expect([rule.status, mistyped.status, closed.status]).toEqual([0, 0, 1]);
      expect(rule.answers[0]).toMatch(/# plan\/wave-order.*Why it matters/s);
      expect(mistyped.answers[0]).toContain('Did you mean `plan/wave-order`?');
      expect(closed.answers[0]).toContain('Pull request 1 is not open');
    }));

  test("ignores a bot's comment", () =>
    withPull(BLOCKED, {}, async ({ say, github }) => {
      expect([(await say(BOT, '/planvet review')).status, github.requests]).toEqual([0, []]);
    }));
});
