import { uniqueBy } from '../../../core/collections.js';
import { list } from '../../../core/phrases.js';
import { lineAround, textOf, type Span } from '../../../core/source.js';
import { plain } from '../../../text/markdown-inline.js';
import { blocksIn, linesIn, sectionsIn } from '../../../text/markdown-model.js';
import { readPhaseHeading } from '../headings.js';
import type { PhasedPlan } from '../model.js';
import { withoutNames } from '../read/references.js';
import { phasedRule } from './define.js';
import { spoiled } from './examples.js';

/** Words that put a phase outside this plan. */
const ELSEWHERE =
  /\b(?:future|later|follow-?up|deferred|out of scope|external|already|existing|done|completed|shipped|plan|project|roadmap|epic|team)\b|\.md\b|\d (?:of|in|from) /i;

/** "2A" is a part of phase 2, and "2" stands for 2A and 2B. */
const mainOf = (id: string): string => /^\d+/.exec(id)?.[0] ?? id;

/** The phases that have a heading anywhere, or a bold line in place of one. */
function definedIn({ root }: PhasedPlan): Set<string> {
  const bold = linesIn(blocksIn(root)).flatMap(
    ({ value }) => /^\*\*([^*→>]{1,200})\*\*$/.exec(value)?.[1] ?? [],
  );
  const headings = [...sectionsIn(root).map(({ heading }) => heading.value), ...bold.map(plain)];
  return new Set(headings.flatMap((heading) => readPhaseHeading(heading)?.id ?? []));
}

export const unknownPhase = phasedRule({
  id: 'phased/unknown-phase',
  summary: 'A dependency names a phase that the plan does not have.',
  reason:
    'Either a phase was lost, or the edges were not renumbered with the phases, and the order cannot be followed. A line that places the phase in another plan, in the past or in the future is left alone.',
  severity: 'blocker',
  examples: () => spoiled(['Phase 1 → Phase 2', 'Phase 1 → Phase 2 → Phase 3']),
  *check(plan) {
    const defined = definedIn(plan);
    const mains = new Set([...defined].map(mainOf));
    const isKnown = (id: string): boolean => defined.has(id) || defined.has(mainOf(id)) || mains.has(id);
    const isElsewhere = (at: Span): boolean =>
      ELSEWHERE.test(withoutNames(textOf(lineAround(at)), plan.phases));
    const unknown = plan.edges
      .filter(({ evidence }) => evidence !== 'hedged')
      .flatMap((edge) => [edge.from, edge.to].filter((id) => !isKnown(id)).map((id) => ({ ...edge, id })));
    const own = list([...new Set(plan.phases.map(({ id }) => id))]);
    for (const { id, at, evidence } of uniqueBy(unknown, (edge) => edge.id)) {
      if (isElsewhere(at) || plan.phases.length === 0) continue;
      yield {
        at,
        subject: id,
        message: `The dependencies name Phase ${id}, but the plan has only ${plan.phases.length > 1 ? 'phases' : 'phase'} ${own}.`,
        hint: `Correct the number, or add Phase ${id} under Tasks.`,
        atMost: evidence === 'drawn' ? 'major' : undefined,
      };
    }
  },
});
