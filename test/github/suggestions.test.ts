import { describe, expect, test } from '@jest/globals';
import { replace, safeFix } from '../../src/core/fix.js';
import { Source } from '../../src/core/source.js';
import { FORMATS } from '../../src/formats/index.js';
import { lookAt } from '../../src/github/pull.js';
import { reviewPull } from '../../src/github/review-pull.js';
import { helps, suggestionsFor } from '../../src/github/suggestions/choose.js';
import { placeFix } from '../../src/github/suggestions/place.js';
import { postSuggestions } from '../../src/github/suggestions/post.js';
import { ObjectStore } from '../../src/github/tree.js';
import {
  BLOCKED,
  CONFIG,
  FIRST_PLAN,
  MENDABLE,
  remoteFor,
  SECOND_PLAN,
  SOUND_PROJECT,
  withPull,
} from '../support/scenario.js';

describe('a fix as lines of the diff', () => {
  /** Each edit is the text to find and what to put there. */
  const place = (text, patch, ...edits) => {
    const source = new Source('a.md', text);
    const changes = edits.map(([found, put]) =>
      replace(source.span(text.indexOf(found), text.indexOf(found) + found.length), put),
    );
    const placed = placeFix(safeFix('Mend', ...changes), [{ path: 'a.md', patch }]);
    return placed && [placed.firstLine, placed.lastLine, placed.lines];
  };
  const WHOLE = '@@ -0,0 +1,3 @@';

  test.each([
    ['a replaced word', 'a\r\nb c\r\nd\r\n', WHOLE, [['c', 'x']], [2, 2, ['b x']]],
    [
      'two edits',
      'a\nb\nc',
      WHOLE,
      [
        ['a', 'x'],
        ['c', 'y'],
      ],
      [1, 3, ['x', 'b', 'y']],
    ],
    ['a deleted line', 'a\nb\nc\n', WHOLE, [['b\n', '']], [2, 2, []]],
    ['an emptied line', 'a\nb\nc\n', WHOLE, [['b', '']], [1, 2, ['a', '']]],
    ['a new last line', 'a\nb\nc\n', WHOLE, [['c', 'c\nd']], [3, 3, ['c', 'd']]],
    ['a new line above the hunk', 'a\nb\nc\n', '@@ -2 +2 @@', [['a', 'a\nx']], [2, 2, ['x', 'b']]],
    ['a line outside the hunk', 'a\nb\nc\n', '@@ -2 +2 @@\n+b\r@@ -1,3 +1,3 @@', [['c', 'x']], undefined],
    [
      'two hunks',
      'a\nb\nc\n',
      '@@ -1 +1 @@\n+a\n@@ -3 +3 @@',
      [
        ['a', 'x'],
        ['c', 'y'],
      ],
      undefined,
    ],
    ['a file without a patch', 'a\n', undefined, [['a', 'x']], undefined],
    ['a byte-order mark', '\uFEFFa\nb\nc\n', WHOLE, [['a', 'x']], undefined],
  ])('%s', (_, text, patch, edits, expected) => {
    expect(place(text, patch, ...edits)).toEqual(expected);
  });
});

const MISNUMBERED = { [FIRST_PLAN]: SOUND_PROJECT[FIRST_PLAN].replace('plan: 01', 'plan: 07') };

const withReview = (test) =>
  withPull(MISNUMBERED, {}, async (scenario) => {
    scenario.repository.commit(MENDABLE);
    const remote = remoteFor(scenario.github);
    const reviewer = {
      store: new ObjectStore(remote),
      formats: FORMATS,
      now: new Date(),
      configPath: CONFIG,
    };
    const reviewed = await reviewPull({ ...reviewer, overrides: {} }, { number: 1 });
    const post = () => postSuggestions(remote, reviewed, {}, lookAt(remote, 1, { withInlineComments: true }));
    const posted = () =>
      scenario.github.reviews.map(({ comments }) => comments.map(({ path }) => path).sort());
    return test({ ...scenario, reviewed, post, posted });
  });

describe('suggestions', () => {
  test.each([true, false])('go in one review, once, after a server error (applied: %s)', (applied) =>
    withReview(async ({ post, posted, github }) => {
      github.fail('POST /repos/acme/demo/pulls/1/reviews', { kind: 'server-error', applied });
      await post();
      expect(posted()).toEqual([[FIRST_PLAN, SECOND_PLAN]]);
    }),
  );

  test('are known by marker and author, on any page', () =>
    withReview(async ({ post, posted, github }) => {
      await post();
      const [own] = github.reviews;
      const [pasted] = own.comments.splice(0, 1);
      github.reviews.push({ ...own, author: 'stranger', comments: Array(120).fill(pasted) });
      await post();
      expect(posted().slice(2)).toEqual([[pasted.path]]);
    }));

  test('are not sunk by one that GitHub refuses', () =>
    withReview(async ({ post, posted, repository }) => {
      // The base branch gains the first commit, which takes the first plan out of the diff.
      repository.git('branch', '--force', 'main', 'plans^');
      await post();
      expect(posted()).toEqual([[SECOND_PLAN]]);
    }));

  test('are not posted for a commit that is no longer the newest', () =>
    withReview(async ({ post, posted, repository }) => {
      repository.commit({ 'a.js': 'a' });
      await post();
      expect(posted()).toEqual([]);
    }));

  test('must remove their finding, and add no blocker', () =>
    withReview(async ({ reviewed }) => {
      const suggestion = suggestionsFor(reviewed, {}).find(({ path }) => path === SECOND_PLAN);
      const texts = [suggestion.text, MENDABLE[SECOND_PLAN], BLOCKED[SECOND_PLAN]];
      const verdicts = await Promise.all(texts.map((text) => helps(reviewed, { ...suggestion, text })));
      expect(verdicts).toEqual([true, false, false]);
    }));

  test('have a fence that their text cannot close', () =>
    withReview(({ reviewed }) => {
      const finding = reviewed.review.gating.find(({ file }) => file === SECOND_PLAN);
      const fix = safeFix('Mend', { ...finding.fix.changes[0], text: '2\n````\n@all' });
      const review = { findings: [], gating: [{ ...finding, fix }] };
      expect(suggestionsFor({ ...reviewed, review }, {})[0].body).toMatch(/\n`{5}suggestion\n.*@all\n`{5}$/s);
    }));
});
