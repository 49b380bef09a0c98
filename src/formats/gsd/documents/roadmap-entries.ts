import { LIMITS } from '../../../core/limits.js';
import { textOf, trimSpan, type Located, type Source } from '../../../core/source.js';
import { asTyped, proseLines, type Line } from '../../../text/lines.js';
import { covers, rangesIn, saysShipped, versionIn, type PhaseRange } from './milestones.js';
import { cellsOf, readMention, readRow, standingIn, type PhaseMention } from './phase-mention.js';

/** A mention, with what the headings and folds around it say. */
export interface Entry extends PhaseMention {
  readonly milestone: string | undefined;
  readonly shipped: boolean;
  /** It stands under a heading such as Backlog or Deferred. */
  readonly parked: boolean;
  /** Entries on one shelf are items of one list. A phase may come up again under Risks, or with a tag. */
  readonly shelf: string;
  /** The lines below a heading, up to the next phase or section. */
  readonly body: Line[];
}

export interface Entries {
  readonly entries: readonly Entry[];
  readonly shippedRanges: readonly PhaseRange[];
  /** Set if reading stopped. There are then no entries. */
  readonly overLimit?: string;
}

const TOO_MANY_ENTRIES = `has more than ${LIMITS.roadmapEntries} lines that name a phase`;

interface Section {
  /** A heading's level. A fold has 0, so that only its closing tag ends it. */
  readonly level: number;
  readonly title: string;
}

/** Walks the roadmap once, and places each mention of a phase in its milestone. */
export function readEntries(source: Source, keepsPrefix: boolean): Entries {
  const lines = proseLines(source);
  const shipped = lines.filter(({ text }) => announcesShipped(text));
  const shippedVersions = new Set(shipped.map(({ text }) => versionIn(text)));
  const shippedRanges = shipped.flatMap(({ text }) => rangesIn(text.slice(0, 600))).slice(0, 1000);
  const entries: Entry[] = [];
  const sections: Section[] = [];
  let detailed: { level: number; start: number; body: Line[] } | undefined;
  let columns: string[] | undefined;

  const add = (mention: PhaseMention, ownMilestone = ''): Entry => {
    const home = sections.findLast(({ title }) => versionIn(title) ?? isMilestoneTitle(title))?.title ?? '';
    const milestone = versionIn(ownMilestone) ?? versionIn(home);
    // GSD appends a new phase to the file, which may put it below a shipped milestone's heading.
    const isAppended =
      mention.standing !== 'done' &&
      shippedRanges.length > 0 &&
      !covers(shippedRanges, mention.id) &&
      !sections.some(({ level }) => level === 0);
    const entry = {
      ...mention,
      milestone,
      shipped: !isAppended && (milestone ? shippedVersions.has(milestone) : saysShipped(home)),
      parked: sections.some(({ title }) => PARKING.test(title)),
      shelf: [
        /^\s*#*/.exec(textOf(mention.at))?.[0],
        milestone ?? home,
        mention.tag,
        mention.form === 'heading' ? '' : detailed?.start,
        sections.findLast(({ title }) => !/^#+ (?:phases|phase details|progress)\s*$/i.test(title))?.title,
      ].join(),
      body: [],
    };
    entries.push(entry);
    return entry;
  };

  for (const line of lines) {
    const text = line.text.slice(0, 600);
    const isRow = text.trimStart().startsWith('|');
    const row = isRow && columns && readRow(line, columns, keepsPrefix);
    if (row) add(row, row.milestone);
    columns = isRow ? (columns ?? cellsOf(text.toLowerCase().replaceAll('*', ''))) : undefined;

    const level = /^#{1,6}(?= )/.exec(text)?.[0].length;
    const mention = readMention(line, keepsPrefix);
    if (level) {
      // GSD's template puts `### Phase` headings below a `### v1.1` heading as well as below a `##` one.
      const closes = mention ? level + 1 : level;
      while ((sections.at(-1)?.level ?? 0) >= closes) sections.pop();
      if (level <= (detailed?.level ?? 0)) detailed = undefined;
      if (!mention && level > 1) sections.push({ level, title: text });
    } else if (text.includes('<summary') && sections.length < 100) {
      sections.push({ level: 0, title: mention ? '' : text });
    }
    const entry = mention && add(mention);
    if (entry?.form === 'heading') detailed = { level: level ?? 0, start: line.at.start, body: entry.body };
    else detailed?.body.push(line);
    if (entries.length > LIMITS.roadmapEntries)
      return { entries: [], shippedRanges: [], overLimit: TOO_MANY_ENTRIES };
    if (text.includes('</details>')) {
      const fold = sections.findLastIndex((section) => section.level === 0);
      if (fold >= 0) sections.length = fold;
    }
  }
  return { entries, shippedRanges };
}

const PARKING =
  /^[^\p{L}]{0,12}(?:summary>)?(?:backlog|deferred|future|icebox|parking|parked|out of scope|cancell?ed|dropped)/iu;

const isMilestoneTitle = (title: string): boolean =>
  /milestone\b|phases \d/i.test(title) || (/milestones|shipped|archive/i.test(title) && saysShipped(title));

/** A line such as "✅ v1.0 MVP - Phases 1-4 (shipped)": a list item, heading, fold or row that a milestone leads. */
function announcesShipped(line: string): boolean {
  const text = line.slice(0, 600);
  const lead =
    /^(?:<\w+>|\[x\]|\P{L}){0,24}?(?:(?:milestone:? )?v\d|milestone \d|phases \d|shipped|previous|completed)/iu;
  return lead.test(text) && saysShipped(text);
}

/** The value of a `**Name**: value` line. A list below an empty one is its value. */
export function fieldIn(body: readonly Line[], name: string): Located | undefined {
  const label = new RegExp(String.raw`^[-*+\s]{0,8}${name}(?: \w{1,12})?(?:\*\*)? ?[:：](?:\*\*)?`, 'i');
  const index = body.findIndex(({ text }) => label.test(text));
  const line = body[index];
  if (!line) return undefined;
  const start = line.at.start + (label.exec(line.text)?.[0].length ?? 0);
  const below = body.slice(index + 1);
  const isEmpty = line.at.source.text.slice(start, line.at.end).trim() === '';
  const continues = isEmpty ? /^\s{0,8}[-*+] / : /^\s{0,8}[A-Z][A-Z\d]{0,12}-\d/;
  const stop = below.findIndex(({ text }) => !continues.test(text));
  const last = (stop < 0 ? below : below.slice(0, stop)).at(-1) ?? line;
  const at = trimSpan(line.at.source.span(start, last.at.end));
  return { value: asTyped(textOf(at)), at };
}

/** A heading takes its standing from its Status field, if it has none of its own. */
export const standingOf = (entry: Entry): Entry['standing'] =>
  entry.standing ?? standingIn(fieldIn(entry.body, 'Status')?.value ?? '');
