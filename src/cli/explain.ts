import { presetLevel } from '../core/rule.js';
import { FORMATS } from '../formats/index.js';
import { jsonText } from '../report/json.js';
import { renderRulePage } from '../report/rule-page.js';
import { findRule, sampleFindings } from '../review/explain.js';
import { colours, RULES, type CommonFlags, type Result } from './session.js';

export async function explain(typed: string | undefined, { format, preset }: CommonFlags): Promise<Result> {
  const rule = typed === undefined ? undefined : findRule(typed, FORMATS);
  if (format === 'json') return { output: jsonText(rule ?? RULES), status: 0 };
  if (rule) return { output: renderRulePage(rule, await sampleFindings(rule, FORMATS)), status: 0 };

  const width = Math.max(...RULES.map(({ id }) => id.length));
  const lines = RULES.map((each) => {
    const level = presetLevel(each, preset === 'strict' ? 'strict' : 'recommended');
    return `${colours.bold(each.id.padEnd(width))}  ${level.padEnd(7)}  ${each.summary}\n`;
  });
  return { output: lines.join(''), status: 0 };
}
