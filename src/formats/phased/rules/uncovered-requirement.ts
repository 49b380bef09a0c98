import type { Replacement } from '../../../core/examples.js';
import { uniqueBy } from '../../../core/collections.js';
import { code, list } from '../../../core/phrases.js';
import { textOf, type Located } from '../../../core/source.js';
import { plain } from '../../../text/markdown-inline.js';
import { blocksIn, itemsIn, tablesIn, withNested } from '../../../text/markdown-model.js';
import type { PhasedPlan } from '../model.js';
import { sectionsOutsidePhases } from '../read/plan.js';
import { phasedRule } from './define.js';
import { planWith } from './examples.js';

const ID = /\b([A-Z]{1,8})-?(\d{1,3})\b(?: ?(?:[-–]|\.\.|to|through) ?(?:\1-?)?(\d{1,3})\b)?/g;
const NOT_OWED = /\b(?:deferred|out of scope|won['’]t|dropped|withdrawn|future)\b/i;

const idsIn = (text: string): string[] =>
  [...text.matchAll(ID)].flatMap(([, prefix = '', first, last = first]) =>
    Array.from(
      { length: Math.min(Math.max(Number(last) - Number(first), 0), 30) + 1 },
      (_, step) => `${prefix}${Number(first) + step}`,
    ),
  );

/** The list items and table rows that start with an id. Outside a Requirements section, it must look like a requirement's. */
function requirementsIn({ sections }: PhasedPlan): Located[] {
  return [sections.requirements, sections.context].flatMap((section) => {
    const blocks = section ? blocksIn(section) : [];
    const entries = [
      ...itemsIn(withNested(blocks)).map(({ text }) => text),
      ...tablesIn(blocks).flatMap(({ rows }) =>
        rows.map(({ cells, at }) => ({ value: cells.map(({ value }) => value).join(' | '), at })),
      ),
    ];
    return entries.flatMap(({ value, at }) => {
      const text = plain(value.slice(0, 1_000));
      const [, known, other] =
        /^[[(]?(?:((?:R|REQ|N?FR|US)-?\d{1,3})\b(?!\.\d)|([A-Z]{1,8}-\d{1,3})(?:[:\])]| [|—–]))/.exec(text) ??
        [];
      const id = known ?? (section === sections.requirements ? other : undefined);
      return id && !NOT_OWED.test(text) ? { value: id, at } : [];
    });
  });
}

/** The ids in the phases and the agent table, and on any line that ties them to a phase or a task. */
function citedIn(plan: PhasedPlan): Set<string> {
  const outside = sectionsOutsidePhases(plan.root).flatMap(({ blocks }) => blocks);
  const tracing = outside.flatMap((block) => {
    const lines = textOf(block.at).split('\n');
    const isMatrix = block.kind === 'table' && /\b(?:phases?|tasks?|covered)\b/i.test(lines[0] ?? '');
    return lines.filter((line) =>
      isMatrix ? !/\|[ —–-]*\|\s*$/.test(line) : /\b(?:phases?\s|tasks?\s|T)\d/i.test(line),
    );
  });
  return new Set([...plan.phases.map(({ section }) => textOf(section.at)), ...tracing].flatMap(idsIn));
}

export const uncoveredRequirement = phasedRule({
  id: 'phased/uncovered-requirement',
  summary: 'No task cites a requirement that has an id.',
  reason:
    'What no task covers is not built. Ids such as `R1` or `FR-2` are read under Requirements and Context. A plan that cites none of its several requirements gets one finding, which is minor under `recommended`, since its tasks may cover them without saying so.',
  severity: 'major',
  examples() {
    const listed: Replacement[] = [
      [
        '## Success Criteria',
        '## Requirements\n- R1: Cards can be bought.\n- R2: Cards can be spent.\n\n## Success Criteria',
      ],
      ['Sell a card —', 'Sell a card (R1) —'],
    ];
    return { bad: planWith(...listed), good: planWith(...listed, ['at checkout —', 'at checkout (R2) —']) };
  },
  *check(plan, { strict }) {
    const requirements = uniqueBy(requirementsIn(plan), ({ value }) => value);
    if (!requirements[0]) return;
    const cited = citedIn(plan);
    const uncovered = requirements.filter(({ value }) => !idsIn(value).some((id) => cited.has(id)));
    const hint = 'Add the id to the task that covers it, or add such a task.';
    if (uncovered.length > 1 && uncovered.length === requirements.length) {
      const message = `No task cites any of the requirements ${list(uncovered.map(({ value }) => code(value)))}.`;
      yield {
        at: requirements[0].at,
        subject: 'throughout',
        message,
        hint,
        atMost: strict ? undefined : 'minor',
      };
    } else {
      for (const { value, at } of uncovered)
        yield { at, subject: value, message: `No task cites requirement ${code(value)}.`, hint };
    }
  },
});
