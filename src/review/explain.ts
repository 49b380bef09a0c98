import { DEFAULT_SETTINGS } from '../config/settings.js';
import { suggestRule } from '../config/suggest-rule.js';
import { CannotRun } from '../core/errors.js';
import type { Finding } from '../core/finding.js';
import type { Format } from '../core/format.js';
import { code, list } from '../core/phrases.js';
import { EXAMPLE_NOW, presetLevel, type RuleInfo } from '../core/rule.js';
import { memoryTree } from '../tree/edited.js';
import { allRules } from './catalogue.js';
import { review } from './review.js';

/** The rule that a person means. The prefix may be left out where only one format has the name. */
export function findRule(typed: string, formats: readonly Format[]): RuleInfo {
  const rules = allRules(formats);
  // A finding shows its rule in brackets or as code.
  const wanted = typed.toLowerCase().replace(/^[[`]|[\]`]$/g, '');
  const matches = rules.filter(({ id }) => id === wanted || id.endsWith(`/${wanted}`));
  const [rule] = matches;
  const ids = rules.map(({ id }) => id);
  if (rule && matches.length === 1) return rule;
  if (rule)
    throw new CannotRun(
      `${code(typed)} could be ${list(
        matches.map(({ id }) => code(id)),
        'or',
      )}.`,
    );
  throw new CannotRun(`There is no rule ${code(typed)}.${suggestRule(wanted, ids)}`);
}

/** What a rule reports on its own bad example, under the first preset that has it on. */
export async function sampleFindings(rule: RuleInfo, formats: readonly Format[]): Promise<Finding[]> {
  const { files, base, history } = rule.examples().bad;
  const preset = presetLevel(rule, 'recommended') === 'off' ? 'strict' : 'recommended';
  const { findings } = await review({
    formats,
    settings: { ...DEFAULT_SETTINGS, preset },
    now: new Date(EXAMPLE_NOW),
    head: memoryTree(files, history),
    base: base && memoryTree(base, history),
  });
  return findings.filter((finding) => finding.rule === rule.id);
}
