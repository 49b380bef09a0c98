import type { ScorecardSection, Section } from '../../core/section.js';
import { fenced, markdownLiteral, markdownText, printable } from '../escape.js';
import { markOf } from '../headline.js';
import { folded, type Part } from './fit.js';
import { cellText, findingItem, tableHead, tableRow, type Links } from './links.js';
import { renderMermaid } from './mermaid.js';

/** Past this many of one kind, sections fold, so that the comment stays short. */
const MOST_UNFOLDED = 3;

const htmlText = (text: string): string => markdownLiteral(text.replaceAll('`', '')).replace(/\\(.)/g, '$1');

export function sectionParts(sections: readonly Section[], rank: number, links: Links): Part[] {
  const seen = new Map<string, number>();
  const parts = sections.map((section) => {
    seen.set(section.kind, (seen.get(section.kind) ?? 0) + 1);
    const folds =
      section.kind === 'scorecard' ||
      (section.kind === 'table' && section.folded === true) ||
      (seen.get(section.kind) ?? 0) > MOST_UNFOLDED;
    return { folds, part: { rank, ...sectionPart(section, folds, links) } };
  });
  return parts.sort((a, b) => Number(a.folds) - Number(b.folds)).map(({ part }) => part);
}

function sectionPart(section: Section, folds: boolean, links: Links): Omit<Part, 'rank'> {
  const frame = (opening?: string): Pick<Part, 'opening' | 'closing'> =>
    folds
      ? folded(htmlText(section.title), opening)
      : { opening: [`**${markdownText(section.title)}**\n`, ...(opening ? [opening] : [])].join('\n') };
  switch (section.kind) {
    case 'table': {
      const items = section.rows.map((row) => tableRow(row.map((cell) => cellText(cell, links))));
      return { ...frame(tableHead(section.columns.map(markdownText))), items, noun: 'table row' };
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

function scorecardPart({ title, rows }: ScorecardSection, links: Links): Omit<Part, 'rank'> {
  const items = rows.flatMap((row) => [
    `- ${markOf(row)} **${markdownText(row.name)}**`,
    ...row.findings.map(
      (finding) =>
        `  ${findingItem(finding, links, finding.status === 'existing' ? '(already there) ' : '')}`,
    ),
    ...row.passed.map((line) => `  - ${markdownText(line)}`),
    ...row.skipped.map((line) => `  - Not checked: ${markdownText(line)}`),
  ]);
  return { ...folded(`${htmlText(title)}: ${rows.map(markOf).join(' ')}`), items, noun: 'scorecard line' };
}
