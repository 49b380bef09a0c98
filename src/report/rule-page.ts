import type { Finding } from '../core/finding.js';
import { hunksOf } from '../core/hunks.js';
import { presetLevel, type Example, type RuleInfo } from '../core/rule.js';
import { PRESETS } from '../core/settings.js';
import { fenced, markdownText } from './escape.js';
import { link, tableHead, tableRow } from './markdown/links.js';

const LONGEST_EXAMPLE = 40;

/**
 * A rule's page. `findings` are what it reports on its own bad example.
 * `prose` writes a sentence: by default, escaped for Markdown that will be rendered.
 */
export function renderRulePage(
  rule: RuleInfo,
  findings: readonly Finding[],
  prose: (text: string) => string = markdownText,
): string {
  const section = (title: string, ...body: (string | undefined)[]): string[] =>
    body[0] ? [`## ${title}`, ...body.flatMap((paragraph) => paragraph ?? [])] : [];
  const { repair, blindSpot } = rule;
  const command = `planvet repair${repair?.safety === 'unsafe' ? ' --unsafe' : ''}`;
  return `${[
    `# ${rule.id}`,
    prose(rule.summary),
    severityOf(rule),
    ...section('Why it matters', prose(rule.reason)),
    ...section('What it cannot see', blindSpot && prose(blindSpot)),
    ...section('Example', ...exampleOf(rule, findings)),
    ...section(
      'Repair',
      repair && `\`${command}\` ${prose(repair.summary.replace(/^./, (first) => first.toLowerCase()))}`,
    ),
    ...section('Options', ...optionsOf(rule, prose)),
  ].join('\n\n')}\n`;
}

function severityOf(rule: RuleInfo): string {
  const levels = PRESETS.map((preset) => `**${presetLevel(rule, preset)}**`);
  const severity =
    new Set(levels).size === 1
      ? levels.slice(0, 1)
      : levels.map((level, index) => `${level} under \`${PRESETS[index] ?? ''}\``);
  const reach = rule.judgesChange
    ? ' It judges a change, so it runs in a pull request or with `--base`.'
    : '';
  return `Severity: ${severity.join(', ')}.${reach}`;
}

function exampleOf(rule: RuleInfo, findings: readonly Finding[]): string[] {
  const { bad, good } = rule.examples();
  const reported = findings
    .slice(0, 2)
    .map(({ file, line, severity, message, hint }) => `${file}:${line}: ${severity}: ${message}\n  ${hint}`);
  const mending = differences(bad, good);
  return [
    fenced(reported.join('\n')),
    ...(mending ? ['The same project passes with this difference:', fenced(mending, 'diff')] : []),
  ];
}

function optionsOf({ id, options = {} }: RuleInfo, prose: (text: string) => string): string[] {
  const entries = Object.entries(options);
  if (entries.length === 0) return [];
  const lines = entries.map(([name, option]) => `    ${name}: ${option.default}`);
  return [
    entries.map(([name, { about }]) => `- \`${name}\`: ${prose(about)}`).join('\n'),
    'The defaults, as the config would give them:',
    fenced(['rules:', `  ${id}:`, ...lines].join('\n'), 'yaml'),
  ];
}

function differences(bad: Example, good: Example): string {
  const formerPaths = Object.keys(bad.files).filter((path) => !(path in good.files));
  const movedFrom = (path: string): string | undefined =>
    path in bad.files ? undefined : formerPaths.find((former) => bad.files[former] === good.files[path]);
  const moved = new Set(Object.keys(good.files).map(movedFrom));
  const lines = Object.keys({ ...bad.files, ...good.files }).flatMap((path) => {
    const [before, after, from] = [bad.files[path], good.files[path], movedFrom(path)];
    if (before === after || moved.has(path)) return [];
    if (after === undefined) return [`--- ${path} (removed)`];
    if (from) return [`rename from ${from}`, `rename to ${path}`];
    const hunks = hunksOf(before ?? '', after, 2).filter((line) => !line.startsWith('\\'));
    return [
      `+++ ${path}${before === undefined ? ' (new)' : ''}`,
      ...hunks.slice(1).map((line) => (line.startsWith('@@') ? ' …' : line.trimEnd())),
    ];
  });
  const shown = [...lines.slice(0, LONGEST_EXAMPLE), ...(lines.length > LONGEST_EXAMPLE ? [' …'] : [])];
  return shown.join('\n').trimEnd();
}

/** The list of all rules, by family. `pageOf` gives the address that an id links to. */
export function renderRuleIndex(
  rules: readonly RuleInfo[],
  pageOf: (rule: string) => string | undefined,
): string {
  const families = [...new Set(rules.map(({ id }) => id.split('/')[0]))];
  const row = (rule: RuleInfo): string =>
    tableRow([
      `${link(rule.id, pageOf(rule.id))}${rule.blindSpot ? ' ~' : ''}`,
      markdownText(rule.summary),
      ...PRESETS.map((preset) => presetLevel(rule, preset)),
      rule.repair?.safety ?? '',
    ]);
  const table = (family = ''): string =>
    [
      `## ${family}/\n`,
      tableHead(['Rule', 'Finds', 'Recommended', 'Strict', 'Fix']),
      ...rules.filter(({ id }) => id.startsWith(`${family}/`)).map(row),
    ].join('\n');
  return families.map(table).join('\n\n');
}
