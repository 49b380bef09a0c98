import { uniqueBy } from '../../../../core/collections.js';
import { insertLinesAfter, replace, type TextEdit } from '../../../../core/fix.js';
import { nameOf } from '../../../../core/paths.js';
import { textOf, type Span } from '../../../../core/source.js';
import type { Entry } from '../../documents/roadmap-entries.js';
import type { Roadmap } from '../../documents/roadmap.js';
import { comparePhaseIds, isSentinel, type PhaseId } from '../../layout/phase-id.js';
import type { PlanFile } from '../../layout/plan-files.js';

/** Adds an unticked phase to a roadmap, in each of the forms in which its nearest neighbour is declared. */
export function entryEdits(
  roadmap: Roadmap,
  id: PhaseId,
  name: string,
  plans: readonly PlanFile[],
): TextEdit[] {
  const { source } = roadmap;
  const open = roadmap.phases
    .filter((phase) => phase.declared && !phase.shipped && !isSentinel(phase.id))
    .sort((a, b) => comparePhaseIds(a.id, b.id));
  const before = open.findLast((phase) => comparePhaseIds(phase.id, id) < 0);
  const neighbour = before ?? open[0];
  const isPadded = open.some((phase) => /^0\d/.test(phase.id.text));
  const title = `Phase ${isPadded ? id.text : id.text.replace(/^0+(?=\d)/, '')}: ${name}`;
  const rows = plans.map(({ path, summaryPath }) => `- [${summaryPath ? 'x' : ' '}] ${nameOf(path)}`);
  const details = rows.length > 0 ? ['', 'Plans:', ...rows] : [];

  const edits = uniqueBy(neighbour?.entries ?? [], ({ form }) => form).flatMap((entry) => {
    const text = textOf(entry.at);
    const marker = /^\s*\S+/.exec(text)?.[0] ?? '';
    const bold = text.includes('**') ? '**' : '';
    const isHeading = entry.form === 'heading';
    if (!isHeading && entry.form !== 'checklist') return [];
    const lines = isHeading ? [`${marker} ${title}`, ...details] : [`${marker} [ ] ${bold}${title}${bold}`];
    if (before) return insertLinesAfter(endOf(entry), ...(isHeading ? ['', ...lines] : lines));
    return replace(
      source.span(entry.at.start),
      [...lines, ...(isHeading ? ['', ''] : [''])].join(source.eol),
    );
  });
  if (edits.length > 0) return edits;
  return [insertLinesAfter(source.line(source.lineCount), '', `## ${title}`, ...details)];
}

/** The last line that belongs to a heading, or to a checklist row with indented lines below it. */
function endOf({ at, form, body }: Entry): Span {
  if (form === 'heading') {
    const fold = body.findIndex(({ text }) => /^<\/?details/.test(text));
    return (
      (fold < 0 ? body : body.slice(0, fold)).findLast(({ text }) => !/^(?:\s*|-{3,})$/.test(text))?.at ?? at
    );
  }
  const { source } = at;
  let line = source.position(at.start).line;
  while (line < source.lineCount && /^\s+\S/.test(textOf(source.line(line + 1)))) line++;
  return source.line(line);
}
