import type { Finding } from '../../../core/finding.js';
import type { SectionContext } from '../../../core/format.js';
import { count } from '../../../core/phrases.js';
import type { BlockSection } from '../../../core/section.js';
import { GROUPS, type Plan } from '../model.js';
import { KELAR_RULES } from '../rules/index.js';

/** Past this, the block would crowd the findings themselves out of a comment. */
const MOST_LISTED = 30;

const isBlocking = ({ severity }: Finding): boolean => severity === 'blocker';

/** The plan checker's result, with the labels that KELAR's workflows look for. */
export function verdictBlock(plan: Plan, { findings, rules }: SectionContext<Plan>): BlockSection {
  const blocking = findings.filter(isBlocking);
  const groupOf = (finding: Finding): string =>
    KELAR_RULES.find(({ id }) => id === finding.rule)?.group ?? 'Structure';
  const failed = new Set(blocking.map(groupOf));
  const resultOf = (group: string): string => {
    if (failed.has(group)) return 'FAIL';
    const ran = KELAR_RULES.some((rule) => rule.group === group && rules.has(rule.id));
    return ran && plan.opening ? 'PASS' : 'NOT CHECKED';
  };
  // The format has no line for risk. One appears only if a config made a risk rule block.
  const groups = GROUPS.filter((group) => group !== 'Risk' || failed.has(group));
  const issue = (finding: Finding): string =>
    `${taskIdAt(plan, finding) ?? 'plan'} — ${finding.message} — ${isBlocking(finding) ? 'BLOCKING' : 'ADVISORY'}`;
  const recommendation = (finding: Finding, index: number): string =>
    `${index + 1}. Line ${finding.line}: ${finding.hint}`;
  const { feature, slug, tasks, waves, opening } = plan;
  return {
    kind: 'block',
    title: `KELAR verdict for ${slug}`,
    lines: [
      'KELAR PLAN CHECK RESULT',
      '─'.repeat(24),
      `Plan    : ${feature?.value ? feature.value.replace(/\s+/g, ' ').slice(0, 100) : slug}`,
      `Tasks   : ${opening ? `${tasks.length} total across ${count(waves.length, 'wave')}` : 'unknown'}`,
      'Checker : kelar-plan-checker',
      '',
      ...groups.map((group) => `${group.toUpperCase().padEnd(14)}: ${resultOf(group)}`),
      '',
      `OVERALL: ${blocking.length > 0 ? '❌ REJECTED — NEEDS REVISION' : '✅ APPROVED'}`,
      ...listed('Issues found:', findings, issue),
      ...listed('Recommendations:', blocking, recommendation),
    ],
  };
}

function listed(
  heading: string,
  findings: readonly Finding[],
  line: (finding: Finding, index: number) => string,
): string[] {
  if (findings.length === 0) return [];
  const rest = findings.length > MOST_LISTED ? [`and ${findings.length - MOST_LISTED} more`] : [];
  return ['', heading, ...[...findings.slice(0, MOST_LISTED).map(line), ...rest].map((text) => `  ${text}`)];
}

function taskIdAt({ tasks }: Plan, { at }: Finding): string | undefined {
  const id = tasks.find(({ openTag, end }) => openTag.start <= at.start && at.start < end)?.id;
  return id ? id.slice(0, 20) : undefined;
}
