import { messageOf } from '../../core/errors.js';
import { count } from '../../core/phrases.js';
import type { Links } from '../../report/markdown/links.js';
import { statusOf } from '../client.js';
import { isOpenAt, type LivePull, type Look } from '../pull.js';
import type { Remote } from '../remote.js';
import type { ReviewedPull } from '../review-pull.js';
import { helps, suggestionsFor, type Suggestion } from './choose.js';

/** More in one review would run into GitHub's limits on creating content. */
const MOST_SUGGESTIONS = 30;

/** Posts, as one review, the suggestions that the pull request has not had yet. `look` must ask for inline comments. */
export async function postSuggestions(
  remote: Remote,
  reviewed: ReviewedPull,
  links: Links,
  look: Look,
): Promise<void> {
  const candidates = suggestionsFor(reviewed, links);
  if (candidates.length === 0) return;
  const wanted: Suggestion[] = [];
  for (const suggestion of stillWanted(candidates, await look(false), reviewed.commit)) {
    if (wanted.length < MOST_SUGGESTIONS && (await helps(reviewed, suggestion))) wanted.push(suggestion);
  }
  await submit(remote, reviewed, wanted, look);
}

function stillWanted(suggestions: readonly Suggestion[], live: LivePull, commit: string): Suggestion[] {
  if (!isOpenAt(live, commit)) return [];
  return suggestions.filter(({ marker }) => !live.inlineComments.some((body) => body.startsWith(marker)));
}

async function submit(
  remote: Remote,
  reviewed: ReviewedPull,
  suggestions: readonly Suggestion[],
  look: Look,
): Promise<void> {
  const { commit, pull } = reviewed;
  try {
    await remote.insist(async (request, isRepeat) => {
      const some = stillWanted(suggestions, await look(isRepeat), commit);
      if (some.length === 0) return;
      await remote.client.pulls.createReview({
        ...remote.repo,
        pull_number: pull.number,
        commit_id: commit,
        event: 'COMMENT',
        body: `planvet suggests ${count(some.length, 'fix', 'fixes')}.`,
        comments: some.map(({ path, firstLine, lastLine, body }) => ({
          path,
          body,
          side: 'RIGHT',
          line: lastLine,
          ...(firstLine < lastLine && { start_line: firstLine, start_side: 'RIGHT' }),
        })),
        request,
      });
    });
  } catch (error) {
    // The diff has changed since it was read. GitHub refuses the whole review, and does not say for which comment.
    if (statusOf(error) !== 422 || !/\b(?:line|path|hunk|diff)\b/i.test(messageOf(error))) throw error;
    if (suggestions.length === 1) return;
    const half = suggestions.length >> 1;
    await submit(remote, reviewed, suggestions.slice(0, half), look);
    await submit(remote, reviewed, suggestions.slice(half), look);
  }
}
