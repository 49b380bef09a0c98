import type { Finding } from '../../core/finding.js';
import { nameOf } from '../../core/paths.js';
import { code } from '../../core/phrases.js';
import type { Cell } from '../../core/section.js';
import { markdownLiteral, markdownText, markdownUrl } from '../escape.js';

export interface Links {
  /** The address of some lines of a file at the reviewed commit. */
  readonly linkTo?: ((file: string, line: number, endLine: number) => string) | undefined;
  readonly rulePage?: ((rule: string) => string | undefined) | undefined;
}

export const link = (markdown: string, url: string | undefined): string =>
  url === undefined ? markdown : `[${markdown}](${markdownUrl(url)})`;

/** Without a link to tell files apart, the whole path is given. */
export function placeLink(file: string, line: number, endLine: number, { linkTo }: Links): string {
  return linkTo
    ? link(markdownLiteral(`${nameOf(file)}:${line}`), linkTo(file, line, endLine))
    : markdownText(`\`${file.replaceAll('`', '')}:${line}\``);
}

export function ruleLink(rule: string, { rulePage }: Links): string {
  const page = rulePage?.(rule);
  return page ? link(rule, page) : code(rule);
}

export const findingText = (
  { file, line, endLine, message, hint }: Finding,
  links: Links,
  remark = '',
): string => `${placeLink(file, line, endLine, links)} – ${remark}${markdownText(`${message} ${hint}`)}`;

export const findingItem = (finding: Finding, links: Links, remark = ''): string =>
  `- ${findingText(finding, links, remark)} <sub>${ruleLink(finding.rule, links)}</sub>`;

export function cellText(cell: Cell, links: Links): string {
  if (typeof cell === 'string') return markdownText(cell);
  const { source, start } = cell.link;
  const { line } = source.position(start);
  return link(markdownText(cell.text), links.linkTo?.(source.path, line, line));
}

export const tableRow = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;

export const tableHead = (columns: readonly string[]): string =>
  `${tableRow(columns)}\n${tableRow(columns.map(() => '---'))}`;
