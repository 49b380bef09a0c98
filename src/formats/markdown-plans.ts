import type { Format, Scope } from '../core/format.js';
import { refuseTooManyPlans } from '../core/limits.js';
import type { Settings } from '../core/settings.js';
import type { Snapshot } from '../core/snapshot.js';
import { parseOnce, type Source } from '../core/source.js';
import { readFrontMatter } from '../text/front-matter.js';
import { proseLines } from '../text/lines.js';
import { plain } from '../text/markdown-inline.js';
import type { MarkdownDocument } from '../text/markdown-model.js';

const USUAL_PLACE = /^(?:[^/]+|(?:(?:.+\/)?\.gan|plans|docs\/plans)\/.+|(?:.+\/)?\.planning\/[^/]+)$/i;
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

const PLAN_BY_NAME = /(?:^|[-_. /])plan\.\w+$|(?:^|\/)plan[-_ ][^/]*$|(?:^|\/)(?:plans|\.gan)\/[^/]+$/i;
const NOTE_BY_NAME = /(?:^|\/)(?:readme|index|changelog)\.\w+$|rubric[^/]*$/i;

/**
 * The format that answers for a file without text, if its name or place says that it is a plan.
 * Otherwise saving a plan as UTF-16, or padding it past the limit, would keep it out of review.
 */
export function formatOfUnread({ path, unreadable }: Source): 'gan' | 'phased' | undefined {
  const isHidden = unreadable === 'binary' || unreadable === 'too-large';
  if (!isHidden || !PLAN_BY_NAME.test(path) || NOTE_BY_NAME.test(path)) return undefined;
  return /\bgan\b/i.test(path) ? 'gan' : 'phased';
}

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

type PlanLoader<Plan> = (
  files: Snapshot,
  scope: Scope,
  format: Required<Pick<Format, 'resembles'>> & { readonly rules: readonly { readonly id: string }[] },
) => Promise<Plan[]>;

/** Loads the plans of one format that are in scope. Each file is read once, and only what `read` returns is kept. */
export function markdownPlanLoader<Plan>(read: (document: MarkdownDocument) => Plan): PlanLoader<Plan> {
  let readOnce: ((source: Source) => Plan) | undefined;
  return async (files, { settings, rules, touched }, format) => {
    if (!format.rules.some(({ id }) => rules.has(id))) return [];
    const candidates = [...(touched ?? files.listing.keys())]
      .filter((path) => files.has(path) && mayHoldMarkdownPlan(path, settings) && !settings.ignores(path))
      .sort();
    refuseTooManyPlans(candidates.length);
    const plans = [...(await files.read(candidates)).values()].filter((source) => format.resembles(source));
    if (plans.length === 0) return [];
    const { parseMarkdown } = await import('../text/markdown.js');
    readOnce ??= parseOnce((source) => read(parseMarkdown(source)));
    return plans.map(readOnce);
  };
}
