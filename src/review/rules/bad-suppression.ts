import { suggestRule } from '../../config/suggest-rule.js';
import type { Problem } from '../../core/finding.js';
import { code } from '../../core/phrases.js';
import type { RuleInfo } from '../../core/rule.js';
import { canSilence, type Suppression } from '../suppressions.js';
import { quickTask } from './examples.js';

export const badSuppression: RuleInfo = {
  id: 'planvet/bad-suppression',
  summary: 'A planvet-disable comment names no known rule, gives no reason, or silences nothing.',
  reason:
    'A suppression without a reason cannot be reviewed, so it has no effect. One that silences nothing today would hide a real finding tomorrow.',
  severity: 'minor',
  examples: () => ({
    bad: quickTask([], ['<!-- planvet-disable plan/vague-done -->']),
    good: quickTask([], ['<!-- planvet-disable plan/vague-done: the test is the criterion -->']),
  }),
};

export function checkSuppression(
  suppression: Suppression,
  knownRules: readonly string[],
  isIdle: boolean,
): Problem | undefined {
  const { rule, reason, at } = suppression;
  const problem = (fault: string, message: string, hint: string): Problem => ({
    at,
    subject: `${rule} ${fault}`,
    message,
    hint,
  });
  if (!suppression.isWellFormed) {
    const hint =
      'Write `<!-- planvet-disable RULE: reason -->`, once for each rule. It covers the whole file.';
    return problem(
      'form',
      'This suppression does not name exactly one rule for the file, so it has no effect.',
      hint,
    );
  }
  if (!knownRules.includes(rule)) {
    const hint = suggestRule(rule, knownRules).trim();
    return problem('unknown', `This suppression names ${code(rule)}, which is not a rule.`, hint);
  }
  if (reason === '') {
    const message = `The suppression of ${code(rule)} gives no reason, so it has no effect.`;
    return problem('reason', message, 'Mend the finding, or give the reason after a colon.');
  }
  if (!canSilence(suppression)) {
    return problem(
      'refused',
      `${code(rule)} cannot be suppressed from inside a file.`,
      'Remove the comment.',
    );
  }
  if (!isIdle) return undefined;
  return problem(
    'idle',
    `The suppression of ${code(rule)} silences nothing in this file.`,
    'Remove the comment, or move it to the file in which the finding is reported.',
  );
}
