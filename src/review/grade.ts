import type { Finding, Problem } from '../core/finding.js';
import type { Format } from '../core/format.js';
import { presetLevel, type RuleInfo } from '../core/rule.js';
import type { Level, Settings } from '../core/settings.js';
import { capped } from '../core/severity.js';

export const levelOf = (rule: RuleInfo, settings: Settings): Level =>
  settings.rules[rule.id]?.severity ?? presetLevel(rule, settings.preset);

export function optionsOf(rule: RuleInfo, settings: Settings): Record<string, number> {
  const defaults = Object.entries(rule.options ?? {}).map(
    ([name, option]) => [name, option.default] as const,
  );
  return { ...Object.fromEntries(defaults), ...settings.rules[rule.id]?.options };
}

/** Gives a problem its severity and its position. A rule that is off has no findings. */
export function grade(
  rule: RuleInfo,
  { atMost, raisedTo, ...problem }: Problem,
  settings: Settings,
  ceiling?: ReturnType<NonNullable<Format['ceiling']>>,
): Finding[] {
  const level = levelOf(rule, settings);
  const { source, start, end } = problem.at;
  if (level === 'off' || settings.ignores(source.path)) return [];
  const isConfigured = settings.rules[rule.id]?.severity !== undefined;
  const own = capped(isConfigured ? level : (raisedTo ?? level), atMost);
  const severity = capped(own, ceiling?.severity);
  const [first, last] = [source.position(start), source.position(end)];
  return [
    {
      ...problem,
      rule: rule.id,
      severity,
      file: source.path,
      line: first.line,
      column: first.column,
      endLine: last.line,
      endColumn: last.column,
      status: 'introduced',
      lowered: ceiling && severity !== own ? { from: own, reason: ceiling.reason } : undefined,
    },
  ];
}
