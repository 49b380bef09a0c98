import { describe, expect, test } from '@jest/globals';
import { createCheckRun } from '../../src/github/check-run.js';
import { syncComment } from '../../src/github/comment.js';
import { isOpenAt } from '../../src/github/pull.js';
import { reviewFiles } from '../support/review.js';
import { manyBlockers, remoteFor, SOUND, SOUND_PROJECT, withPull, writesTo } from '../support/scenario.js';

const FAULTS = [
  { kind: 'server-error', applied: true },
  { kind: 'server-error', applied: false },
  { kind: 'drop', applied: true },
  { kind: 'secondary-limit' },
];

const say = (github, head, markdown) =>
  syncComment(remoteFor(github), {
    pull: 1,
    markdown,
    mayCreate: true,
    isCurrent: (live) => isOpenAt(live, head),
  });

test.each(FAULTS)('a write that meets %j takes effect once', (fault) =>
  withPull(SOUND, {}, async ({ github, head }) => {
    const review = await reviewFiles({ ...SOUND_PROJECT, ...manyBlockers(120) });
    for (const write of [/^POST .*comments/, /^POST .*check-runs/, /^PATCH .*check-runs/])
      github.fail(write, fault);
    await Promise.all([say(github, head, 'New'), createCheckRun(remoteFor(github), head, review, 'Summary')]);
    expect(github.comments).toHaveLength(1);
    expect(
      github.checkRuns.map(({ annotations }) => annotations.map(({ start_line: line }) => line)),
    ).toEqual([review.gating.map(({ line }) => line)]);
  }),
);

describe('the comment', () => {
  test.each(FAULTS.slice(1, 4))('is not written again after %j if a newer run has spoken', (fault) =>
    withPull(SOUND, {}, async ({ github, head, earlier, repository }) => {
      const comment = earlier('Oldest');
      github.fail('PATCH', fault);
      github.before('PATCH', () => repository.commit({ 'a.js': 'a' }));
      expect(await say(github, head, 'Older')).toBe(false);
      expect(github.requestsTo(`PATCH /repos/acme/demo/issues/comments/${comment.id}`)).toHaveLength(1);
    }),
  );

  test('is made anew if someone deletes it meanwhile', () =>
    withPull(SOUND, {}, async ({ github, head, earlier }) => {
      earlier('Old');
      github.before('PATCH', () => github.comments.pop());
      await say(github, head, 'New');
      expect(github.comments).toMatchObject([{ body: '<!-- planvet:review -->\nNew' }]);
    }));

  test('is not written again with the same text', () =>
    withPull(SOUND, {}, async ({ github, head, earlier }) => {
      earlier('Same');
      expect([await say(github, head, 'Same\n'), writesTo(github)]).toEqual([true, []]);
    }));

  test('of a closed pull request is left as it is', () =>
    withPull(SOUND, {}, async ({ github, head, pull }) => {
      pull.state = 'closed';
      expect([await say(github, head, 'New'), github.comments]).toEqual([false, []]);
    }));

  test('on a locked conversation is refused for that, not for a permission', () =>
    withPull(SOUND, {}, async ({ github, head, pull }) => {
      pull.isLocked = true;
      const reason = await say(github, head, 'New').catch((error) =>
        remoteFor(github).explain(error, 'scope'),
      );
      expect(reason).toMatch(/^GitHub answered 403: .*is locked/);
    }));

  test('is given up after three attempts', () =>
    withPull(SOUND, {}, async ({ github, head }) => {
      github.fail(/^POST .*comments/, { kind: 'server-error' }, Infinity);
      await expect(say(github, head, 'New')).rejects.toThrow('Server Error');
      expect(github.requestsTo(/^POST .*comments/)).toHaveLength(3);
    }));
});
