import { list } from '../../../core/phrases.js';
import { isEnglish } from '../../../core/wording.js';
import { coverageOf } from '../coverage.js';
import { entriesOf } from '../plan/document.js';
import { flatten, textIn } from '../plan/entry.js';
import { spoiled } from './examples.js';
import { planRule } from './plan-rule.js';

const SOURCE =
  /\b(?:briefs?|sources?|contract|design|spec(?:ification)?|ticket|issue|story|policy|conventions?|task|prompt|section|rubric|harness|assum\w+|PRD|ADR|RFC|REQ|WCAG|according to)\b|§|#\d|\b[A-Z]{2,10}-\d|\w\.(?:md|[jt]sx?|ya?ml|json|txt)\b|https?:|[)\]]\.?$/im;

export const unsourcedRequirement = planRule({
  id: 'gan/unsourced-requirement',
  summary: 'A requirement does not say where it comes from.',
  reason:
    'Without a source in the brief or an existing contract, nobody can tell it from one that the planner made up.',
  severity: 'minor',
  contracts: ['current', 'rework'],
  examples: () => spoiled([' (brief, section 2)', '']),

  *check(plan) {
    const criteria = entriesOf(plan, 'Acceptance criteria');
    const own = new Set(plan.requirements.map(({ at }) => at));
    // A column or a sentence may give the sources of them all.
    const isGivenForAll = flatten(criteria).some(
      ({ text, at, kind, children }) =>
        !own.has(at) &&
        (kind !== 'item' || children.length > 0 || /^sources\b/i.test(text)) &&
        /\b(?:sources?|brief|origin|traces?)\b/i.test(text),
    );
    if (isGivenForAll || !isEnglish(textIn(criteria))) return;
    const unsourced = coverageOf(plan)
      .filter(({ text }) => !SOURCE.test(text))
      .map((row) => row.requirement);
    const [first] = unsourced;
    if (!first) return;
    const ids = unsourced.map(({ id }) => id);
    yield {
      at: first.at,
      subject: ids.join(),
      message: `No source is given for ${ids.length > 1 ? 'requirements' : 'requirement'} ${list(ids)}.`,
      hint: 'Name the part of the brief, or the existing contract, that asks for it.',
    };
  },
});
