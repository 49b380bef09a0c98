import { uniqueBy } from '../../../../core/collections.js';
import { insertLinesAfter, replace, type TextEdit } from '../../../../core/fix.js';
import { nameOf } from '../../../../core/paths.js';
import { textOf, type Span } from '../../../../core/source.js';
import { proseLines } from '../../../../text/lines.js';
import type { Entry } from '../../documents/roadmap-entries.js';
import type { Roadmap } from '../../documents/roadmap.js';
import { comparePhaseIds, isSentinel, type PhaseId } from '../../layout/phase-id.js';

/** Adds an unticked phase to a roadmap, in each of the forms in which its nearest neighbour is declared. */
export function entryEdits(
  roadmap: Roadmap,
  id: PhaseId,
  name: string,
  plans: readonly { readonly path: string; readonly executed: boolean }[],
): TextEdit[] {
  const { source } = roadmap;
  const open = roadmap.phases
    .filter((phase) => phase.declared && !phase.shipped && !phase.retired && !isSentinel(phase.id))
    .sort((a, b) => comparePhaseIds(a.id, b.id));
  const before = open.findLast((phase) => comparePhaseIds(phase.id, id) < 0);
  const neighbour = before ?? open[0];
  const isPadded = open.some((phase) => /^0\d/.test(phase.id.text));
  const title = `Phase ${isPadded ? id.text : id.text.replace(/^0+(?=\d)/, '')}: ${name}`;
  const rows = plans.map(({ path, executed }) => `- [${executed ? 'x' : ' '}] ${nameOf(path)}`);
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
function endOf(entry: Entry): Span {
  const { source, start } = entry.at;
  const own = source.position(start).line;
  const textAt = (number: number): string => textOf(source.line(number));
  let line = own;
  if (entry.form === 'heading') {
    // Counting back from what follows keeps code fences and comments with their phase.
    const next = lineAfter(entry);
    line = next ? source.position(next.start).line - 1 : source.lineCount;
    while (line > own && /^(?:\s*|-{3,})$/.test(textAt(line))) line--;
  } else {
    while (line < source.lineCount && /^\s+\S/.test(textAt(line + 1))) line++;
  }
  return source.line(line);
}

/** The first line that is no longer a heading's: the next section, or a fold that is not wholly inside this one. */
function lineAfter({ at, body }: Entry): Span | undefined {
  const folds: Span[] = [];
  for (const line of body) {
    if (/^\s*<details/.test(line.text)) folds.push(line.at);
    if (line.text.includes('</details>') && !folds.pop()) return line.at;
  }
  const last = body.at(-1)?.at ?? at;
  return folds[0] ?? proseLines(at.source, last.end + 1)[0]?.at;
}
