import { resolveSettings } from '../config/settings.js';
import { presetLevel, type RuleInfo } from '../core/rule.js';
import { FORMATS } from '../formats/index.js';
import { jsonText } from '../report/json.js';
import { renderRuleIndex, renderRulePage } from '../report/rule-page.js';
import { findRule, sampleFindings } from '../review/explain.js';
import { colours, refuseOtherFormats, RULES, type CommonFlags, type Result } from './session.js';

export async function explain(typed: string | undefined, flags: CommonFlags): Promise<Result> {
  refuseOtherFormats(flags, 'explain', 'terminal', 'json', 'markdown');
  const family = typed?.toLowerCase().replace(/\/?$/, '/') ?? '';
  const rules = RULES.filter(({ id }) => id.startsWith(family));
  const output = await (rules.length > 0
    ? listOf(rules, flags)
    : pageOf(findRule(typed ?? '', FORMATS), flags));
  return { output, status: 0 };
}

async function pageOf(rule: RuleInfo, { format }: CommonFlags): Promise<string> {
  if (format === 'json') return jsonText(rule);
  const findings = await sampleFindings(rule, FORMATS);
  if (format === 'markdown') return renderRulePage(rule, findings);
  return renderRulePage(rule, findings, (text) => text).replace(/^#+ .*/gm, (heading) =>
    colours.bold(heading),
  );
}

async function listOf(rules: readonly RuleInfo[], { format, ...flags }: CommonFlags): Promise<string> {
  if (format === 'json') return jsonText(rules);
  if (format === 'markdown') return `${renderRuleIndex(rules, () => undefined)}\n`;
  const { preset } = await resolveSettings(undefined, { preset: flags.preset }, RULES);
  const width = Math.max(...rules.map(({ id }) => id.length));
  const line = (rule: RuleInfo): string =>
    `${colours.bold(rule.id.padEnd(width))}  ${presetLevel(rule, preset).padEnd(7)}  ${rule.summary}\n`;
  return rules.map(line).join('');
}
