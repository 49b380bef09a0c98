import type { Finding } from '../core/finding.js';
import { hunksOf } from '../core/hunks.js';
import { presetLevel, type Example, type RuleInfo } from '../core/rule.js';
import { PRESETS } from '../core/settings.js';
import { fenced, markdownText } from './escape.js';
import { tableHead, tableRow } from './markdown/links.js';

const LONGEST_EXAMPLE = 40;

/** A rule's page. `findings` are what it reports on its own bad example. */
export function renderRulePage(rule: RuleInfo, findings: readonly Finding[]): string {
  const { bad, good } = rule.examples();
  const options = Object.entries(rule.options ?? {}).map(([name, option]) =>
    tableRow([`\`${name}\``, String(option.default), markdownText(option.about)]),
  );
  const reported = findings
    .slice(0, 2)
    .map(({ file, line, message, hint }) => `${file}:${line}: ${message}\n  ${hint}`);
  const mending = differences(bad, good);
  const section = (title: string, body: string | undefined): string[] => (body ? [`## ${title}`, body] : []);
  return `${[
    `# ${rule.id}`,
    markdownText(rule.summary),
    `Severity: ${PRESETS.map((preset) => `**${presetLevel(rule, preset)}** under \`${preset}\``).join(', ')}.`,
    ...section('Why it matters', markdownText(rule.reason)),
    ...section('What it cannot see', rule.blindSpot && markdownText(rule.blindSpot)),
    ...section('Example', fenced(reported.join('\n'))),
    ...(mending ? ['This change resolves it:', fenced(mending, 'diff')] : []),
    ...section(
      'Repair',
      rule.repair &&
        `\`planvet repair${rule.repair.safety === 'unsafe' ? ' --unsafe' : ''}\`: ${markdownText(rule.repair.summary)}`,
    ),
    ...section(
      'Options',
      options.length > 0 ? [tableHead(['Option', 'Default', 'Meaning']), ...options].join('\n') : '',
    ),
  ].join('\n\n')}\n`;
}

function differences(bad: Example, good: Example): string {
  const lines = Object.keys({ ...bad.files, ...good.files }).flatMap((path) => {
    const [before, after] = [bad.files[path], good.files[path]];
    if (before === after) return [];
    if (after === undefined) return [`--- ${path} (removed)`];
    if (before === undefined && Object.values(bad.files).includes(after)) return [`+++ ${path} (moved here)`];
    const hunks = hunksOf(before ?? '', after, 1).filter((line) => !line.startsWith('\\'));
    return [`+++ ${path}`, ...hunks.slice(1).map((line) => (line.startsWith('@@') ? ' …' : line.trimEnd()))];
  });
  return [...lines.slice(0, LONGEST_EXAMPLE), ...(lines.length > LONGEST_EXAMPLE ? [' …'] : [])].join('\n');
}

/** The list of all rules, by family. `pageOf` gives the address that an id links to. */
export function renderRuleIndex(rules: readonly RuleInfo[], pageOf: (rule: string) => string): string {
  const families = [...new Set(rules.map(({ id }) => id.split('/')[0]))];
  const row = (rule: RuleInfo): string =>
    tableRow([
      `[${rule.id}](${pageOf(rule.id)})${rule.blindSpot ? ' ~' : ''}`,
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
