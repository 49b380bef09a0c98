import { code, list } from '../../../../core/phrases.js';
import { spoiled } from '../examples.js';
import { nameOfPlan, planRule } from './define.js';

const MEANINGS = {
  truths: 'what a user can observe',
  artifacts: 'the files that must exist',
  key_links: 'how those files connect',
};

export const incompleteMustHaves = planRule({
  id: 'plan/incomplete-must-haves',
  summary: '`must_haves` lacks its `truths`, `artifacts` or `key_links`, or leaves one empty.',
  reason:
    'Verification goes from outcomes to files to the wiring between them, and skips any step that is not given.',
  severity: { recommended: 'minor', strict: 'major' },
  examples: () => spoiled(['  artifacts:\n    - path: src/route.js\n', '']),
  *check(plan, { strict }) {
    const { mustHaves, filesModified } = plan.document;
    if (!mustHaves || (mustHaves.field.value.kind === 'text' && mustHaves.field.value.value === '')) return;
    const given = { truths: mustHaves.truths, artifacts: mustHaves.artifacts, key_links: mustHaves.keyLinks };
    // A plan that writes no file has none to list or to link.
    const owed =
      filesModified?.length === 0 && !strict
        ? (['truths'] as const)
        : (['truths', 'artifacts', 'key_links'] as const);
    const empty = owed.filter((part) => given[part].length === 0);
    if (empty.length === 0) return;
    yield {
      at: mustHaves.field.key,
      subject: 'must_haves',
      message: `The \`must_haves\` of ${nameOfPlan(plan)} give no ${list(empty.map(code), 'or')}.`,
      hint: `Add ${list(empty.map((part) => `${code(part)} (${MEANINGS[part]})`))}.`,
    };
  },
});
