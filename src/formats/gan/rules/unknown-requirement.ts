import { groupBy, uniqueBy } from '../../../core/collections.js';
import { code, list } from '../../../core/phrases.js';
import type { Located } from '../../../core/source.js';
import type { Plan } from '../model.js';
import { entriesOf } from '../plan/document.js';
import { flatten, textIn, withoutRemarks } from '../plan/entry.js';
import { idsIn, parentId } from '../plan/ids.js';
import { missingSlots } from '../plan/scenarios.js';
import { spoiled } from './examples.js';
import { planRule } from './plan-rule.js';

function undefinedRequirements(plan: Plan): Located[] {
  const criteria = entriesOf(plan, 'Acceptance criteria');
  // An id counts as defined wherever the criteria name it, and so does the number of a criterion without one.
  const known = new Set(
    [
      ...idsIn(textIn(criteria), 'A'),
      ...plan.requirements.map(({ id }) => id),
      ...(plan.requirements.length === 0 ? criteria.map((_, index) => `A${index + 1}`) : []),
    ].flatMap((id) => [id, parentId(id)]),
  );
  if (criteria.length === 0) return [];
  return plan.scenarios.flatMap(({ requirementsField: field, state }) =>
    field && state !== 'retired'
      ? idsIn(withoutRemarks(field.value).split(/\n|\. /)[0] ?? '', 'A')
          .filter((id) => !known.has(id) && !known.has(parentId(id)))
          .map((value) => ({ value, at: field.at }))
      : [],
  );
}

function undefinedScenarios(plan: Plan): Located[] {
  // The id of a slot that is gone, or that a duplicate displaced, has its own finding.
  const known = new Set(plan.scenarios.flatMap(({ id }) => [id, parentId(id)]));
  const hasDuplicate = new Set(plan.scenarios.map(({ id }) => id)).size < plan.scenarios.length;
  if (hasDuplicate || missingSlots(plan.scenarios).length > 0) return [];
  return flatten(entriesOf(plan, 'Test files to be added'))
    .filter(({ text }) => !/\b(?:existing|retain|keep|retired|removed|dropped)/i.test(text))
    .flatMap(({ text, at }) =>
      idsIn(withoutRemarks(text), 'S')
        .filter((id) => !known.has(id) && !known.has(parentId(id)))
        .map((value) => ({ value, at })),
    );
}

export const unknownRequirement = planRule({
  id: 'gan/unknown-requirement',
  summary: 'A scenario cites a requirement, or a test file cites a scenario, that the plan never defines.',
  reason:
    'The generator has nothing to build for that id, and the evaluator has nothing to check it against.',
  severity: 'blocker',
  examples: () => spoiled(['Requirements: A1', 'Requirements: A1, A7']),

  *check(plan) {
    const kinds = [
      { cited: undefinedRequirements(plan), home: 'the acceptance criteria' },
      { cited: undefinedScenarios(plan), home: 'the scenarios' },
    ];
    for (const { cited, home } of kinds) {
      const firstMentions = uniqueBy(cited, ({ value }) => value);
      for (const [at, mentions] of groupBy(firstMentions, (mention) => mention.at)) {
        const ids = mentions.map(({ value }) => value);
        yield {
          at,
          subject: ids.join(),
          message: `${list(ids.map(code))} ${ids.length > 1 ? 'are' : 'is'} cited here, but not defined among ${home}.`,
          hint: `Correct the id, or add it to ${home}.`,
        };
      }
    }
  },
});
