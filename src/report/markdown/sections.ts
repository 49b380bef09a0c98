import { groupBy } from '../../core/collections.js';
import type { ScorecardSection, Section } from '../../core/section.js';
import { fenced, htmlText, markdownText, printable } from '../escape.js';
import { countBySeverity, markOf } from '../headline.js';
import { folded, RANK, type Part } from './fit.js';
import { cellText, ruleLink, tableHead, tableRow, type Links } from './links.js';
import { renderMermaid } from './mermaid.js';

/** Past this many of one kind, sections fold, so that the comment stays short. */
const MOST_UNFOLDED = 2;

export function sectionParts(
  sections: readonly Section[],
  links: Links,
): Record<'unfolded' | 'folded', Part[]> {
  const parts = { unfolded: [] as Part[], folded: [] as Part[] };
  const unfolded = new Map<string, number>();
  for (const section of sections) {
    const before = unfolded.get(section.kind) ?? 0;
    const folds =
      section.kind === 'scorecard' ||
      (section.kind === 'table' && section.folded === true) ||
      before >= MOST_UNFOLDED;
    if (!folds) unfolded.set(section.kind, before + 1);
    parts[folds ? 'folded' : 'unfolded'].push({
      rank: folds ? RANK.foldedSections : RANK.sections,
      ...sectionPart(section, folds, links),
    });
  }
  return parts;
}

function sectionPart(section: Section, folds: boolean, links: Links): Omit<Part, 'rank'> {
  const frame = (opening?: string, remark = ''): Pick<Part, 'opening' | 'closing'> =>
    folds
      ? folded(htmlText(section.title) + remark, opening)
      : { opening: [`**${markdownText(section.title)}**\n`, ...(opening ? [opening] : [])].join('\n') };
  switch (section.kind) {
    case 'table': {
      const items = section.rows.map((row) => tableRow(row.map((cell) => cellText(cell, links))));
      const head = tableHead(section.columns.map(markdownText));
      return { ...frame(head, ` (${items.length})`), items, noun: 'table row' };
    }
    case 'graph': {
      const graph = renderMermaid(section);
      return { ...frame(), items: [graph ? fenced(graph, 'mermaid') : 'Too large to draw.'], noun: 'graph' };
    }
    case 'block':
      return { ...frame(), items: [fenced(section.lines.map(printable).join('\n'))], noun: 'verdict block' };
    case 'scorecard':
      return scorecardPart(section, links);
  }
}

/** The findings are only counted here, since the report lists each of them in another place. */
function scorecardPart({ title, rows }: ScorecardSection, links: Links): Omit<Part, 'rank'> {
  const items = rows.flatMap((row) => [
    `- ${markOf(row)} **${markdownText(row.name)}**`,
    ...[
      ...groupBy(
        row.findings,
        ({ status, rule }) => `${ruleLink(rule, links)}${status === 'existing' ? ', already there' : ''}`,
      ),
    ].map(([label, findings]) => `  - ${countBySeverity(findings)}: ${label}`),
    ...row.passed.map((line) => `  - ${markdownText(line)}`),
    ...row.skipped.map((line) => `  - Not checked: ${markdownText(line)}`),
  ]);
  return {
    ...folded(`${htmlText(`${title}:`)} ${rows.map(markOf).join(' ')}`),
    items,
    noun: 'scorecard line',
  };
}
