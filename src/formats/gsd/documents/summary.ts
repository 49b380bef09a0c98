import { parseOnce, type Span } from '../../../core/source.js';
import { frontMatterValue, readFrontMatter } from '../../../text/front-matter.js';
import { proseLines, type Line } from '../../../text/lines.js';

export interface Summary {
  /** As written, in the front matter or above the first section. Most summaries give none. */
  readonly status: string | undefined;
  /** False if it owns up to being partial, deferred, halted or anything else but finished. */
  readonly claimsCompletion: boolean;
  readonly rebuilt: boolean;
  /** Its section on deviations from the plan, if it has one. */
  readonly deviations: { readonly at: Span; readonly recorded: boolean } | undefined;
}

const FINISHED =
  /^[^a-z]*(?:all[ _-])?(?:complete|done|pass|succe|ship|finish|executed|implemented|delivered|verified|approved|fixed|resolved)/i;
/** In capitals or brackets, since "Retry skipped jobs" is the title of finished work. */
const UNFINISHED_TITLE =
  /\b(?:SKIPPED|DEFERRED|ABANDONED|CANCELL?ED|SUPERSEDED|HALTED|REVERTED|PARTIAL)\b|(?<=\()(?:[Ss]kipped|[Dd]eferred|[Aa]bandoned|[Ss]uperseded|[Pp]artial)(?=\))/;

export const readSummary = parseOnce((source): Summary => {
  const frontMatter = readFrontMatter(source);
  const lines = proseLines(source, frontMatter.bodyStart);
  const status = frontMatterValue(frontMatter, 'status') ?? statusInBody(lines);
  return {
    status,
    claimsCompletion: status === undefined || FINISHED.test(status),
    rebuilt: frontMatterValue(frontMatter, 'rebuilt_by') === 'planvet',
    deviations: deviationsIn(lines),
  };
});

function statusInBody(lines: readonly Line[]): string | undefined {
  const firstSection = lines.findIndex(({ text }) => /^##+ (?!status)/i.test(text));
  return lines
    .slice(0, firstSection < 0 ? undefined : firstSection)
    .map(({ text }) =>
      text.startsWith('# ')
        ? UNFINISHED_TITLE.exec(text)?.[0]
        : /^[-+#> ]{0,6}status ?:(.+)/i.exec(text.replaceAll('*', ''))?.[1]?.trim(),
    )
    .find(Boolean);
}

function deviationsIn(lines: readonly Line[]): Summary['deviations'] {
  const index = lines.findIndex(({ text }) => /^#{2,3} \W{0,4}(?:plan )?deviations?\b/i.test(text));
  const heading = lines[index];
  if (!heading) return undefined;
  const first = lines.slice(index + 1).find(({ text }) => /\w/.test(text) && !text.startsWith('###'));
  const recorded = first !== undefined && !/^## |^\W*(?:none|no deviations?|n\/a)\b/i.test(first.text);
  return { at: heading.at, recorded };
}
