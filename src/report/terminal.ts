import type { Colors } from 'picocolors/types.js';
import type { Finding } from '../core/finding.js';
import { count } from '../core/phrases.js';
import { isAtLeast, worstOf, type Severity } from '../core/severity.js';
import { textOf } from '../core/source.js';
import type { Review } from '../review/types.js';
import { printable } from './escape.js';
import { tallyOf, titleOf } from './headline.js';

const EXCERPT_WIDTH = 100;
/** Past this many findings, only blockers and majors get their source line. */
const MOST_EXCERPTS = 20;

const COLOURS: Readonly<Record<Severity, 'red' | 'yellow' | 'cyan' | 'blue'>> = {
  blocker: 'red',
  major: 'yellow',
  minor: 'cyan',
  info: 'blue',
};

/** A finding with its source line: `file:line:column`, as editors and terminals link it. */
function findingLines(finding: Finding, colours: Colors, isBrief: boolean): string[] {
  const { file, line, column, severity, message, hint, rule, fix } = finding;
  const paint = colours[COLOURS[severity]];
  const repair = fix
    ? colours.dim(` (planvet repair${fix.safety === 'unsafe' ? ' --unsafe' : ''} can do this)`)
    : '';
  return [
    `${colours.bold(printable(`${file}:${line}:${column}`))}: ${paint(colours.bold(severity))}: ${printable(message)} ${colours.dim(`[${rule}]`)}`,
    ...(isBrief && !isAtLeast(severity, 'major') ? [] : excerpt(finding, colours, paint)),
    `  ${printable(hint)}${repair}`,
  ];
}

function excerpt({ at, line, column }: Finding, colours: Colors, paint: (text: string) => string): string[] {
  const text = textOf(at.source.line(line));
  if (text.trim() === '') return [];
  const from = column > EXCERPT_WIDTH - 20 ? column - 20 : 0;
  const shown = text.slice(from, from + EXCERPT_WIDTH);
  const indent = Math.max(column - 1 - from, 0);
  const width = Math.max(Math.min(at.end - at.start, shown.length - indent), 1);
  const cut = text.length > from + EXCERPT_WIDTH ? '…' : '';
  return [
    `${colours.dim(`  ${line} |`)} ${printable(shown)}${cut}`,
    `${colours.dim(`  ${' '.repeat(String(line).length)} |`)} ${' '.repeat(indent)}${paint('^'.repeat(width))}`,
  ];
}

/** The least severe come first, so that the blockers end up next to the verdict and the prompt. */
export function renderTerminal(review: Review, colours: Colors, notes: readonly string[] = []): string {
  const { gating, findings, changes, notices, sections, skipped } = review;
  const titled = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [colours.bold(title), ...lines.map((line) => `  ${printable(line)}`)] : [];
  const bySeverity = (severity: Severity): Finding[] =>
    gating.filter((finding) => finding.severity === severity);
  const existing = findings.length - gating.length;
  const paint =
    review.verdict === 'rejected'
      ? colours.red
      : worstOf(gating) === 'major'
        ? colours.yellow
        : colours.green;
  const nameWidth = changes.reduce((most, { name }) => Math.max(most, name.length), 0);
  const paragraphs = [
    titled(
      'What changed',
      changes.map(({ name, details }) => `${name.padEnd(Math.min(nameWidth, 30))}  ${details.join('; ')}`),
    ),
    titled(
      'Taken out of review',
      notices.map(({ text, at }) => (at ? `${at.source.path}: ${text}` : text)),
    ),
    titled(
      'Not checked',
      skipped.map(({ rule, reason }) => `${rule}: ${reason}`),
    ),
    ...(['info', 'minor', 'major', 'blocker'] as const)
      .flatMap(bySeverity)
      .map((finding) => findingLines(finding, colours, gating.length > MOST_EXCERPTS)),
    ...sections.map((section) => (section.kind === 'block' ? section.lines.map(printable) : [])),
    [
      paint(colours.bold(titleOf(review))),
      printable(tallyOf(review)),
      ...(existing > 0
        ? [`${count(existing, 'finding was', 'findings were')} already there before this change.`]
        : []),
      ...notes.map(printable),
    ],
  ];
  return joinParagraphs(paragraphs);
}

export const joinParagraphs = (paragraphs: readonly (readonly string[])[]): string =>
  `${paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
