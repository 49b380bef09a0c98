import { list } from '../../../core/phrases.js';
import { textOf } from '../../../core/source.js';
import { labelOf, phasedRule } from './define.js';
import { morePhases, planWith } from './examples.js';

const RESEARCH =
  /^(?:research|spike|investigat(?:e|ion)|exploration|feasibility)\b|\b(?:research|spike|investigation)(?: \(.*)?$/i;
const TIMEBOX =
  /\btime[ -]?(?:box|limit)|\bdeadline|\b(?:\d+|one|two|three|four|five|an?|half)[ -]?(?:working[ -])?(?:h|hrs?|hours?|d|days?|weeks?|afternoon|morning|sprint)\b/i;
const ARTIFACT =
  /\b(?:ADR|RFC|doc(?:ument)?|report|memo|write-?up|record|notes?|artifact|artefact|deliverable|prototype)\b/i;

export const openEndedResearch = phasedRule({
  id: 'phased/open-ended-research',
  summary: 'A research phase has no timebox, or leaves nothing behind.',
  reason:
    'Research ships nothing and takes whatever time it is given. A phase counts as research by its name.',
  severity: 'minor',
  examples: () => ({
    bad: planWith(morePhases('Phase 3: Research card printers')),
    good: planWith(morePhases('Phase 3: Research card printers (timebox 1 day, ends in an ADR)')),
  }),
  *check({ phases, title }) {
    for (const phase of phases) {
      const word = RESEARCH.exec(phase.name)?.[0].toLowerCase();
      // In a plan for a research tool, the word names the product.
      if (!word || title.value.toLowerCase().includes(word)) continue;
      const text = textOf(phase.section.at);
      const hasArtifact = ARTIFACT.test(text) || phase.tasks.some(({ files }) => files.length > 0);
      const lacking = [
        ...(TIMEBOX.test(text) ? [] : ['no timebox']),
        ...(hasArtifact ? [] : ['no artifact']),
      ];
      if (lacking.length === 0) continue;
      yield {
        at: phase.section.heading.at,
        subject: phase.name,
        message: `${labelOf(phase)} is research with ${list(lacking)}.`,
        hint: 'Say when it stops, and name the document that it ends in, such as an ADR.',
      };
    }
  },
});
