import { groupBy } from '../../core/collections.js';
import type { Finding } from '../../core/finding.js';
import { count } from '../../core/phrases.js';
import { isAtLeast, SEVERITIES, type Severity } from '../../core/severity.js';
import type { Review } from '../../review/types.js';
import { markdownText } from '../escape.js';
import { ofSeverity, SEVERITY_HEADINGS } from '../headline.js';
import { folded, RANK, type Part } from './fit.js';
import { findingItem, findingText, ruleLink, type Links } from './links.js';

/** About one screen. A longer list folds, and is grouped by rule. */
const MOST_AT_A_GLANCE = 8;
const REPAIRABLE = '🔧';

/** Whatever can fail the job is shown, and majors always. */
export const isProminent = (severity: Severity, { settings }: Review): boolean =>
  isAtLeast(severity, settings.failOn === 'minor' ? 'minor' : 'major');

/** The findings that a reviewer sees without a click, and those of the same severities that do not fit. */
export function prominentParts(review: Review, links: Links): Part[] {
  const atAGlance = new Set(review.gating.slice(0, MOST_AT_A_GLANCE));
  return SEVERITIES.filter((severity) => isProminent(severity, review)).flatMap((severity) => {
    const findings = ofSeverity(review.gating, severity);
    const shown = findings.filter((finding) => atAGlance.has(finding));
    const rest = findings.slice(shown.length);
    const heading = SEVERITY_HEADINGS[severity];
    const part = { rank: RANK[severity], noun: 'finding' };
    return [
      { ...part, items: itemsOf(shown, links), opening: `**${heading}**\n` },
      {
        ...part,
        items: itemsOf(rest, links),
        ...folded(shown.length > 0 ? count(rest.length, `more ${severity}`) : `${heading} (${rest.length})`),
      },
    ];
  });
}

export function lesserPart(review: Review, links: Links): Part {
  const findings = review.gating.filter(({ severity }) => !isProminent(severity, review));
  const counts = [...groupBy(findings, ({ severity }) => severity)].map(([severity, { length }], index) => {
    const heading = SEVERITY_HEADINGS[severity];
    return `${index > 0 ? heading.toLowerCase() : heading} (${length})`;
  });
  return {
    rank: RANK.lesser,
    noun: 'lesser finding',
    items: itemsOf(findings, links, counts.length > 1),
    ...folded(counts.join(' and ')),
  };
}

export function existingPart({ findings, gating }: Review, links: Links): Part {
  const counted = new Set(gating);
  const existing = findings.filter((finding) => !counted.has(finding));
  return {
    rank: RANK.background,
    noun: 'earlier finding',
    items: itemsOf(existing, links, true),
    ...folded(`Already there before this change (${existing.length})`),
  };
}

/** Explains the mark on the findings that have a fix. */
export function repairPart({ gating }: Review): Part {
  const [safe = 0, unsafe = 0] = ['safe', 'unsafe'].map(
    (safety) => gating.filter(({ fix }) => fix?.safety === safety).length,
  );
  const more = safe > 0 && unsafe > 0 ? `, and with \`--unsafe\` for ${unsafe} more` : '';
  const sentence = `${REPAIRABLE} \`planvet repair${safe > 0 ? '' : ' --unsafe'}\` has a fix for ${count(safe || unsafe, 'finding')}${more}.`;
  return { rank: RANK.notices, noun: 'notice', items: safe + unsafe > 0 ? [sentence] : [] };
}

/** One item a finding. In a long list, a rule and a hint that its findings share are given once. */
function itemsOf(findings: readonly Finding[], links: Links, withSeverity = false): string[] {
  const severityOf = ({ severity }: Finding): string => (withSeverity ? `**${severity}:** ` : '');
  const marked = (finding: Finding, hint: string): Finding => ({
    ...finding,
    hint: finding.fix ? `${hint} ${REPAIRABLE}`.trim() : hint,
  });
  const whole = (finding: Finding): string =>
    findingItem(marked(finding, finding.hint), links, severityOf(finding));
  if (findings.length <= MOST_AT_A_GLANCE) return findings.map(whole);

  return [...groupBy(findings, ({ severity, rule }) => `${severity} ${rule}`).values()].flatMap((group) => {
    if (group.length === 1) return group.map(whole);
    const sharesHint = new Set(group.map(({ hint }) => hint)).size === 1;
    const headingOf = (finding: Finding): string =>
      `- ${severityOf(finding)}${ruleLink(finding.rule, links)} (${group.length})${sharesHint ? `. ${markdownText(finding.hint)}` : ''}\n`;
    return group.map(
      (finding, index) =>
        `${index === 0 ? headingOf(finding) : ''}  - ${findingText(marked(finding, sharesHint ? '' : finding.hint), links)}`,
    );
  });
}
