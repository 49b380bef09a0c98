import type { Format, Scope } from '../core/format.js';
import { refuseTooManyPlans } from '../core/limits.js';
import type { Settings } from '../core/settings.js';
import type { Snapshot } from '../core/snapshot.js';
import { parseOnce } from '../core/source.js';
import { readFrontMatter } from '../text/front-matter.js';
import { proseLines } from '../text/lines.js';
import { plain, type MarkdownDocument } from '../text/markdown-model.js';

const USUAL_PLACE = /^(?:[^/]+|(?:\.gan|plans|docs\/plans)\/.+|(?:.+\/)?\.planning\/[^/]+)$/i;
const NEVER_A_PLAN = [
  /(?:^|\/)(?:node_modules|[._]?archive[sd]?)\//i,
  /(?:^|\/)\.planning\/(?:.+\/)?(?:phases|quick|milestones)\//,
  /(?:^|\/)\.planning\/(?:ROADMAP|STATE|PROJECT|REQUIREMENTS|CONTEXT|MILESTONES|RETROSPECTIVE)\.md$/i,
];

/** Whether, by its name, a file could be a plan of a format that has no fixed home. */
export const mayHoldMarkdownPlan = (path: string, settings: Settings): boolean =>
  /\.(?:md|markdown)$/i.test(path) &&
  (USUAL_PLACE.test(path) || settings.includes(path)) &&
  !NEVER_A_PLAN.some((place) => place.test(path));

export interface QuickHeading {
  readonly depth: number;
  /** Without inline markup. */
  readonly text: string;
}

/** The `#` headings outside front matter, closed code fences and comments: enough for `resembles`, without remark. */
export const headingsOf = parseOnce((source): QuickHeading[] =>
  proseLines(source, readFrontMatter(source).bodyStart).flatMap(({ text }) => {
    const match = /^ {0,3}(#{1,6})\s+(.{0,300})/.exec(text);
    return match ? [{ depth: match[1]?.length ?? 0, text: plain(match[2] ?? '').replace(/ #+$/, '') }] : [];
  }),
);

/**
 * Parses the plans of one format that are in scope. A file that is too large, binary or a symlink has no text,
 * so it resembles nothing.
 */
export async function loadMarkdownPlans(
  files: Snapshot,
  { settings, rules, touched }: Scope,
  format: Required<Pick<Format, 'resembles'>> & { readonly rules: readonly { readonly id: string }[] },
): Promise<MarkdownDocument[]> {
  if (!format.rules.some(({ id }) => rules.has(id))) return [];
  const candidates = [...(touched ?? files.listing.keys())]
    .filter((path) => files.has(path) && mayHoldMarkdownPlan(path, settings) && !settings.ignores(path))
    .sort();
  refuseTooManyPlans(candidates.length);
  const plans = [...(await files.read(candidates)).values()].filter((source) => format.resembles(source));
  if (plans.length === 0) return [];
  const { parseMarkdown } = await import('../text/markdown.js');
  return plans.map(parseMarkdown);
}
