import type { Problem } from '../../../core/finding.js';
import { code, quote } from '../../../core/phrases.js';
import type { Located } from '../../../core/source.js';
import { placeholderIn } from '../../../core/wording.js';
import { liveScenarios } from '../plan/document.js';
import { flatten, textIn, withoutLeadingMarks } from '../plan/entry.js';
import { hasWords, WAIVED_PERSISTENCE } from '../plan/wording.js';
import { exemptionsIn } from '../rubric/rows.js';
import { spoiled } from './examples.js';
import { planRule } from './plan-rule.js';

const NOT_LOOKED_AT =
  /\b(?:untested|not (?:yet )?(?:been )?(?:tested|checked|verified|investigated)|(?:could ?n[o']t|can ?not|can't|unable to) (?:be )?(?:test|verif|check|reproduc)|(?:could ?n[o']t|(?<!(?:is|are|be) )unable to) (?:log in|sign in|access|reach|run|start|get|obtain)\b|no time|ran out of time|no (?:test|staging) (?:account|credentials|environment|user)|no access to|no credentials (?:\w+ )?(?:available|provided)|(?:credentials|environment|access|account|staging|browsers?|sandbox) (?:\w+ ){0,2}(?:unavailable|not available))/i;
const CONTRAST = /\bnot (?:because|for lack|due|an? |merely|just|untested|unknown)|rather than|\bnor\b/i;

function judge(what: string, subject: string, { value: reason, at }: Located): Problem[] {
  if (!hasWords(reason) || placeholderIn(reason) || /^not (?:applicable|needed|relevant)\.?$/i.test(reason)) {
    const hint = 'Say what in the brief or the code shows that it cannot apply.';
    return [{ at, subject, message: `${what} is N/A, with no reason.`, hint }];
  }
  if (!NOT_LOOKED_AT.test(reason) || CONTRAST.test(reason)) return [];
  const message = `${what} is N/A only because it could not be tried: ${quote(reason)}.`;
  return [
    {
      at,
      subject,
      message,
      hint: 'That is UNKNOWN, not N/A. Keep it in the plan, and name what is missing as a blocker.',
    },
  ];
}

export const unjustifiedNa = planRule({
  id: 'gan/unjustified-na',
  summary:
    'A scenario, a persistence check or a rubric row is N/A without evidence, or because it could not be tried.',
  reason: 'N/A takes a check away for good. What was unavailable or untested is UNKNOWN, and still counts.',
  severity: 'major',
  examples: () =>
    spoiled(['the catalogue has no accounts (brief, section 1)', 'no test account was available']),

  *check(plan) {
    for (const { id, state, reason, at } of plan.scenarios) {
      if (state === 'not-applicable') yield* judge(`Scenario ${id}`, id, { value: reason, at });
    }
    for (const { id, body } of liveScenarios(plan)) {
      for (const { text, at, children } of flatten(body)) {
        const rest = WAIVED_PERSISTENCE.exec(text)?.[1]?.replace(/[;.] timing\b.*/i, '');
        if (rest === undefined) continue;
        const value = withoutLeadingMarks(`${rest} ${textIn(children)}`).trim();
        yield* judge(`The persistence check of scenario ${id}`, `${id} persistence`, { value, at });
      }
    }
    const accounting = plan.rubricSection?.accounting ?? [];
    for (const exemption of exemptionsIn(accounting)) {
      const row = exemption.rows[0]?.first ?? '';
      // The reason may stand in another line that names the row.
      const isExplainedElsewhere =
        !hasWords(exemption.value) &&
        flatten(accounting).some(
          ({ text, at }) => at !== exemption.at && /N\/A|reason|because/i.test(text) && text.includes(row),
        );
      if (!isExplainedElsewhere) yield* judge(`Rubric row ${code(row)}`, `row ${row}`, exemption);
    }
  },
});
