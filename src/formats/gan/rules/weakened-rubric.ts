import type { Replacement } from '../../../core/examples.js';
import { code, list, quote } from '../../../core/phrases.js';
import type { Located } from '../../../core/source.js';
import { formerSelf } from '../../former-self.js';
import type { Plan } from '../model.js';
import { clausesOf } from '../plan/entry.js';
import { idsIn } from '../plan/ids.js';
import { saysNone } from '../plan/wording.js';
import { faultOf, isBareZero } from '../rubric/recount.js';
import { rowMentionsIn } from '../rubric/rows.js';
import { project } from './examples.js';
import { planRule } from './plan-rule.js';

const joined = (fields: readonly Located[] = []): string => fields.map(({ value }) => value).join('\n');

/** The reworked contract records a change in its Revision line. */
function recordsAdaptation(before: Plan, after: Plan): boolean {
  const record = ({ rubricSection, header }: Plan): string =>
    joined(rubricSection?.adaptations) ||
    (/supersedes.*/is.exec(header.get('Revision')?.value ?? '')?.[0] ?? '');
  return !saysNone(record(after)) && record(after) !== record(before);
}

const BAND = /^(?:else )?(?:PASS|NEEDS-\w+)\b/;

/** Ids that are gone, or else the rules that were cut from a list which is otherwise as it was. */
function lostCriticalRules(before: string, after: string): string[] {
  const idsOf = (text: string): string[] => [
    ...idsIn(text, 'A'),
    ...idsIn(text, 'E'),
    ...rowMentionsIn(text).map(({ first }) => first),
  ];
  const keptIds = new Set(idsOf(after));
  const lostIds = [...new Set(idsOf(before))].filter((id) => !keptIds.has(id));
  if (lostIds.length > 0) return lostIds.map(code);
  const rulesOf = (text: string): Set<string> =>
    new Set(
      clausesOf(text)
        .flatMap((clause) => clause.split(/[,:] /))
        .map((rule) => rule.trim())
        .filter((rule) => rule !== '' && !BAND.test(rule)),
    );
  const [was, is] = [rulesOf(before), rulesOf(after)];
  return [...is].every((rule) => was.has(rule))
    ? [...was].filter((rule) => !is.has(rule)).map((rule) => quote(rule))
    : [];
}

export const weakenedRubric = planRule({
  id: 'gan/weakened-rubric',
  summary: 'A change lowers N or removes a critical requirement of a READY plan, and records no adaptation.',
  reason:
    'Shrinking the rubric after a failure turns the failure into a pass. An approved change keeps the original row and the reason.',
  severity: 'major',
  judgesChange: true,
  contracts: ['current', 'rework'],
  examples() {
    const shrunk: Replacement[] = [
      ['- Extras: E1, a second press saves no second entry (A1)', '- Extras: none'],
      ['4 − 1 + 1 = 4', '4 − 1 + 0 = 3'],
    ];
    const recorded: Replacement = [
      'Adaptations: none',
      'Adaptations: E1 is dropped; the brief now allows copies',
    ];
    const base = project().files;
    return { bad: { ...project(shrunk), base }, good: { ...project([...shrunk, recorded]), base } };
  },

  *check(plan, context) {
    const before = formerSelf(plan, context)?.plan;
    const section = plan.rubricSection;
    if (before?.status?.kind !== 'ready' || !section || recordsAdaptation(before, plan)) return;
    const hint = 'Restore it, or record the original, the approved change and the reason under Adaptations.';
    for (const rubric of before.rubrics) {
      const { stem, sums } = rubric;
      const [was, now] = [sums.at(-1), plan.rubrics.find((kept) => kept.stem === stem)];
      const is = now?.sums.at(-1);
      if (was && now && is && is.result < was.result) {
        // Correcting a wrong sum weakens nothing, and a sum that is wrong now has its own finding.
        if (faultOf(was, rubric, before) || faultOf(is, now, plan) || isBareZero(is, plan)) continue;
        const message = `N for ${code(stem)} falls from ${was.result} to ${is.result}, with no adaptation recorded.`;
        yield { at: is.at, subject: `${stem} ${is.result}`, message, hint };
      } else if (was && !now && plan.rubrics.length > 0 && plan.rubrics.length < before.rubrics.length) {
        const message = `The rubric ${code(stem)} is no longer selected, with no adaptation recorded.`;
        yield { at: section.heading.at, subject: stem, message, hint };
      }
    }
    const [critical] = section.critical;
    const lost = lostCriticalRules(joined(before.rubricSection?.critical), joined(section.critical));
    if (critical && lost.length > 0) {
      const message = `The critical requirements no longer include ${list(lost)}, with no adaptation recorded.`;
      yield { at: critical.at, subject: lost.join(), message, hint };
    }
  },
});
