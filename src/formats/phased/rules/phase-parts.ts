import type { Rule } from '../../../core/rule.js';
import { textOf } from '../../../core/source.js';
import { isEnglish } from '../../../core/wording.js';
import { plain } from '../../../text/markdown-inline.js';
import { blocksIn, columnOf, linesIn, sectionsIn, tablesIn } from '../../../text/markdown-model.js';
import { readPhaseHeading } from '../headings.js';
import type { Phase, PhasedPlan } from '../model.js';
import { CRITERIA_WORDS, ROLLBACK_WORDS } from '../read/parts.js';
import { sectionsOutsidePhases } from '../read/plan.js';
import { leadingPhases, phasesNamedIn } from '../read/references.js';
import { isFilled } from '../read/tasks.js';
import { ceilingForShape, labelOf } from './define.js';
import { oneOrEach, shareOf, type Tally } from './tally.js';

const WORDS = { criteria: CRITERIA_WORDS, rollback: ROLLBACK_WORDS };

const saysSomething = (text = ''): boolean => isFilled(text) && !/^(?:none|n\/a)\.?$/i.test(plain(text));

/** The phases that have no criteria, or no rollback: under a label, in their prose, or elsewhere in the plan. */
function phasesLacking(plan: PhasedPlan, part: keyof typeof WORDS): Phase[] {
  const words = WORDS[part];
  const covered = new Set<string>();
  for (const section of sectionsOutsidePhases(plan.root)) {
    for (const table of tablesIn(section.blocks)) {
      const [phase, column] = [columnOf(table, /^phase/i), columnOf(table, words)];
      for (const { cells } of table.rows.filter((row) => saysSomething(row.cells[column]?.value)))
        leadingPhases(plain(cells[phase]?.value ?? ''), true)?.ids.forEach((id) => covered.add(id));
    }
    if (section.depth < 2 || !words.test(section.heading.value)) continue;
    const text = textOf(section.at);
    const hasContent = linesIn(blocksIn(section)).some(({ value }) => saysSomething(value));
    if (hasContent && (plan.phases.length === 1 || /\b(?:each|every|all|any) phases?\b/i.test(text)))
      return [];
    const headed = sectionsIn(section).flatMap(({ heading }) => readPhaseHeading(heading.value)?.id ?? []);
    for (const id of [...phasesNamedIn(text), ...headed]) covered.add(id);
  }
  // In another language, a label that we do not know may be the one.
  const isForeign = !isEnglish(
    plain(
      plan.phases
        .map(({ section }) => textOf(section.at))
        .join(' ')
        .replace(/`[^`\n]*`/g, ''),
    ),
  );
  return plan.phases.filter(
    ({ id, parts, prose }) =>
      !covered.has(id) &&
      !parts[part].some(({ value }) => saysSomething(value)) &&
      !prose.some(({ value }) => words.test(value)) &&
      !(isForeign && parts.other.length > 0),
  );
}

/** The check that every phase has one of its parts. */
export const checkPhasesFor =
  (part: keyof typeof WORDS, noun: string, hint: string): Rule<PhasedPlan>['check'] =>
  (reviewed, context) => {
    const tallyOf = (plan: PhasedPlan): Tally => ({
      outOf: plan.phases.length,
      problems: phasesLacking(plan, part).map((phase) => ({
        at: phase.section.heading.at,
        subject: phase.name,
        message: `${labelOf(phase)} has no ${noun}.`,
        hint,
      })),
    });
    return oneOrEach(
      reviewed,
      context,
      tallyOf,
      (tally) => `${shareOf(tally, 'phases')} have no ${noun} of their own.`,
      ceilingForShape(reviewed, context),
    );
  };
