import type { Located } from '../../../core/source.js';
import {
  blocksIn,
  joinLines,
  linesIn,
  linesOfItem,
  type Block,
  type ListItem,
  type MarkdownSection,
} from '../../../text/markdown-model.js';
import type { PartName, Phase, Task } from '../model.js';
import { labelledEstimates, splitEstimate } from './estimates.js';
import { OWNER_LABEL } from './owners.js';
import { partNamed, readLabel } from './parts.js';
import { readTask, tasksInTable } from './tasks.js';

export function readPhase(section: MarkdownSection, heading: { id: string; name: string }): Phase {
  const body = new PhaseBody();
  body.readSection(section, undefined);
  const { name, estimates } = splitEstimate({ value: heading.name, at: section.heading.at });
  const { parts, prose, tasks, bullets } = body;
  return {
    id: heading.id,
    name,
    section,
    parts,
    prose,
    // Beside checkboxes, plain bullets are notes.
    tasks: tasks.length > 0 ? tasks : bullets,
    estimates: [...estimates, ...labelledEstimates(prose)],
  };
}

const hasOwner = (item: ListItem): boolean => linesOfItem(item).some(({ value }) => OWNER_LABEL.test(value));

/** Sorts what stands under a phase's heading into tasks and labelled parts. */
class PhaseBody {
  readonly parts: Record<keyof Phase['parts'], Located[]> = {
    criteria: [],
    rollback: [],
    depends: [],
    owner: [],
    files: [],
    other: [],
  };
  readonly prose: Located[] = [];
  readonly tasks: Task[] = [];
  readonly bullets: Task[] = [];
  /** The part whose label or heading still waits for its content. */
  #open: PartName | undefined;

  readSection(section: MarkdownSection, part: PartName | undefined): void {
    this.#open = part;
    for (const block of section.blocks) this.#readBlock(block);
    for (const inner of section.sections) {
      const { heading } = inner;
      if (/^(?:task |T)\d/i.test(heading.value)) {
        this.tasks.push(readTask([heading, ...linesIn(blocksIn(inner))], heading.at));
      } else {
        this.readSection(inner, partNamed(heading.value));
      }
    }
  }

  #readBlock(block: Block): void {
    if (block.kind === 'paragraph') {
      this.#readLines(block.lines);
      return;
    }
    const open = this.#open;
    if (block.kind === 'list') {
      for (const item of block.items) this.#readItem(item, block.items);
    } else if (open === 'criteria' || open === 'rollback') {
      this.parts[open].push(
        joinLines(block.kind === 'fence' ? block.lines : block.rows.flatMap((row) => row.cells), block.at),
      );
    } else if (block.kind === 'table') {
      this.tasks.push(...tasksInTable(block));
    }
  }

  #readLines(lines: readonly Located[]): void {
    const runs: { part: PartName | undefined; lines: Located[]; whole: Located[] }[] = [];
    for (const line of lines.flatMap(splitAtLabels)) {
      const label = readLabel(line);
      // A wrapped sentence may hold a colon without being a label.
      const isLabel = label && (label.part !== 'other' || /^[*_\p{Lu}]/u.test(line.value));
      if (isLabel || runs.length === 0)
        runs.push({ part: isLabel ? label.part : this.#open, lines: [], whole: [] });
      runs.at(-1)?.lines.push(isLabel ? label.value : line);
      runs.at(-1)?.whole.push(line);
    }
    for (const [index, { part, lines: values, whole }] of runs.entries()) {
      const text = joinLines(values, (whole[0] as Located).at);
      // "Success criteria:" above "Command: npm test" has that line as its content.
      const isContent =
        part === 'other' &&
        (this.#open === 'criteria' || this.#open === 'rollback') &&
        text.value !== '' &&
        index > 0;
      const owner = isContent ? this.#open : part;
      if (owner && owner !== 'tasks' && text.value !== '') this.parts[owner].push(text);
      if (part === undefined || part === 'other') this.prose.push(...whole);
      this.#open = text.value === '' || text.value.endsWith(':') ? owner : undefined;
    }
  }

  #readItem(item: ListItem, list: readonly ListItem[]): void {
    const part = item.lines[0] && readLabel(item.lines[0])?.part;
    if (part && part !== 'other' && !(item.checked !== undefined && (part === 'tasks' || hasOwner(item)))) {
      const outer = this.#open;
      this.#readLines(item.lines);
      this.#open = part;
      for (const block of item.blocks) this.#readBlock(block);
      this.#open = outer;
      return;
    }
    // With no blank line before it, a label at the margin is part of the item only to Markdown.
    const end = item.lines.findIndex(
      (line, index) => index > 0 && (isLabelAtMargin(line) || closesList(line, list)),
    );
    const own = end < 0 ? item : { ...item, lines: item.lines.slice(0, end), blocks: [], items: [] };
    this.#addItem(own, list[0] ?? item);
    if (end >= 0) this.#readLines(item.lines.slice(end));
  }

  #addItem(item: ListItem, first: ListItem): void {
    const lines = linesOfItem(item);
    const isBox = item.checked !== undefined;
    // Tasks that follow a list of criteria without a label of their own are in the same list.
    if (hasOwner(item) || (isBox && first.checked === undefined)) this.#open = undefined;
    const open = this.#open;
    if (open && open !== 'tasks' && !(open === 'other' && isBox)) {
      this.parts[open].push(joinLines(lines, item.at));
    } else if (item.items.filter((inner) => inner.checked !== undefined && hasOwner(inner)).length > 1) {
      for (const inner of item.items) this.#addItem(inner, inner);
    } else if (isBox || hasOwner(item)) {
      this.tasks.push(readTask(lines, lines[0]?.at ?? item.at));
    } else {
      this.prose.push(...lines);
      if (open === 'tasks' || !readLabel(item.text))
        this.bullets.push(readTask(lines, lines[0]?.at ?? item.at));
    }
  }
}

function isLabelAtMargin(line: Located): boolean {
  const part = readLabel(line)?.part ?? 'other';
  return !['other', 'owner', 'files'].includes(part) && line.at.source.text[line.at.start - 1] === '\n';
}

/** Prettier indents such a label. It is still the phase's if it ends the list, and no other item has one. */
function closesList(line: Located, list: readonly ListItem[]): boolean {
  const last = list.at(-1);
  if (line !== last?.lines.at(-1) || last.blocks.length > 0) return false;
  const part = readLabel(line)?.part;
  const isAlone = list
    .flatMap(linesOfItem)
    .every((other) => other === line || readLabel(other)?.part !== part);
  return (part === 'rollback' || part === 'criteria') && isAlone;
}

/** "Size: M. Depends on: Phase 1. Rollback: remove it" is three labelled lines. */
function splitAtLabels(line: Located): Located[] {
  const labels = line.value.matchAll(/(?<=[.·|;] )\*{0,2}([A-Z][\w /-]{2,30})\*{0,2}:/g);
  const starts = [
    0,
    ...[...labels].filter((match) => partNamed(match[1] ?? '') !== 'other').map(({ index }) => index),
  ];
  return starts.map((start, index) => {
    const value = line.value.slice(start, starts[index + 1]).trimEnd();
    return { value, at: line.at.source.span(line.at.start + start, line.at.start + start + value.length) };
  });
}
