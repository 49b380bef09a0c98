import { list } from '../../../core/phrases.js';
import { isEnglish, placeholderIn } from '../../../core/wording.js';
import type { Plan } from '../model.js';
import { entriesOf, liveScenarios, type Contract } from '../plan/document.js';
import { clausesOf, fieldsIn, flatten, textIn, valueAfter } from '../plan/entry.js';
import { idsIn } from '../plan/ids.js';
import type { Scenario } from '../plan/scenarios.js';
import { isTemplateBlank } from '../plan/wording.js';
import { spoiled } from './examples.js';
import { describe, planRule } from './plan-rule.js';

/** A field may open a line, or follow another on the same one. */
const STEPS = /^(?:given(?: ?(?:\/|and|&) ?when)?|when|preconditions?|steps|actions?)\b/i;
const THEN = /^(?:then|expected|assertions?)\b|[.;,|] then\b/i;
const FAILURE =
  /(?:^|[.;|] )(?:on )?(?:fail(?:ure|s)(?: behaviou?r)?(?: ?(?:\/|and|&) ?evidence)?|(?:required )?evidence)\b/i;

/** The name of each kind of assertion, and the words that show one in a sentence. */
const ASSERTIONS = {
  visual: /\b(?:visual|visible|sees?|show[sn]?|display|appear|reads|render)/i,
  state: /\b(?:state|URL|storage|cookie|stays?|remains?|unchanged|redirect|disabled|enabled)/i,
  persistence: /\b(?:persist|reload|refresh|durab|transient|surviv|revisit|reopen|stored|read-only)/i,
  timing: /\b(?:timing|time-?out|within|wait|bounded)|\d ?(?:ms|s|seconds?)\b/i,
} as const;
const KINDS = Object.keys(ASSERTIONS) as (keyof typeof ASSERTIONS)[];

/** What a plan says once for every scenario, such as one bound on all waits. */
function sharedStatementsOf(plan: Plan): string {
  const general = [...entriesOf(plan, 'Assumptions'), ...entriesOf(plan, 'Verification environment')];
  const isOfAll = (clause: string): boolean =>
    /\b(?:all|every|each) (?:\w+ )?(?:waits?|scenarios?)\b/i.test(clause);
  return [textIn(plan.aboutAllScenarios), ...clausesOf(textIn(general)).filter(isOfAll)].join('\n');
}

function unaccountedFor({ body }: Scenario, shared: string, contract: Contract): string[] {
  const then = flatten(body).find(({ text }) => THEN.test(text));
  const text = textIn(
    body.filter((entry) => entry === then || !(STEPS.test(entry.text) || FAILURE.test(entry.text))),
  );
  const labelled = KINDS.filter((kind) => new RegExp(String.raw`\b${kind} ?[:|—–]`, 'i').test(textIn(body)));
  const unlabelled = KINDS.filter((kind) => !labelled.includes(kind) && !ASSERTIONS[kind].test(shared));
  if (labelled.length > 1) {
    // With labels in use, only the two kinds that have unmistakable words can do without one.
    const isUnmistakable = (kind: string): boolean => kind === 'persistence' || kind === 'timing';
    const isNamed = (kind: (typeof KINDS)[number]): boolean =>
      isUnmistakable(kind)
        ? ASSERTIONS[kind].test(text)
        : new RegExp(String.raw`\b${kind}\b`, 'i').test(text);
    return unlabelled.filter((kind) => !isNamed(kind));
  }
  const hasFourChecks = contract !== 'current' && (then?.children.length ?? 0) >= KINDS.length;
  if (hasFourChecks || !isEnglish(text)) return [];
  return unlabelled.filter((kind) => kind !== 'visual' && kind !== 'state' && !ASSERTIONS[kind].test(text));
}

export const incompleteScenario = planRule({
  id: 'gan/incomplete-scenario',
  summary:
    'A scenario lacks its requirements, Given/When, Then or failure evidence, or one of the four kinds of assertion.',
  reason:
    'The generator writes the test from these fields. Each live scenario accounts for what is seen, what state changes, what survives a reload and how long to wait, if only with a justified N/A.',
  severity: 'major',
  examples: () => spoiled(['; persistence: listed after reload', '']),

  *check(plan, { contract }) {
    const shared = sharedStatementsOf(plan);
    const citedByRequirements = new Set(plan.requirements.flatMap(({ text }) => idsIn(text, 'S')));
    for (const scenario of liveScenarios(plan)) {
      const { body, id, requirements, requirementsField } = scenario;
      const has = (label: RegExp): boolean => fieldsIn(body, label).some(({ value }) => value !== '');
      // "Then:" may be followed by its assertions as siblings.
      const hasThen = has(THEN) || flatten(body).some((entry) => valueAfter(/^visual\b/i, entry));
      const isTraced =
        requirements.length > 0 ||
        (requirementsField ? /\d|^</.test(requirementsField.value) : citedByRequirements.has(id));
      const lacking = [
        ...(isTraced || contract.startsWith('earl') ? [] : ['requirements']),
        ...(has(STEPS) ? [] : ['Given / When']),
        ...(hasThen ? [] : ['Then']),
        ...(has(FAILURE) || contract !== 'current' ? [] : ['failure behavior or evidence']),
      ];
      const isBlank = fieldsIn(body, THEN).some(
        ({ value }) => isTemplateBlank(value) || placeholderIn(value),
      );
      const kinds = hasThen && !isBlank ? unaccountedFor(scenario, shared, contract) : [];
      const gaps = [...lacking, ...kinds.map((kind) => `${kind} assertion`)];
      if (gaps.length === 0) continue;
      yield {
        at: scenario.at,
        subject: `${id} ${gaps.join()}`,
        message: `${describe(scenario)} has no ${list(gaps, 'and no')}.`,
        hint: 'Add what is missing. An assertion that cannot apply reads `N/A — ` with the reason.',
      };
    }
  },
});
