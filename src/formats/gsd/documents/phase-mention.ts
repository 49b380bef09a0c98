import type { Span } from '../../../core/source.js';
import type { Line } from '../../../text/lines.js';
import { parsePhaseId, type PhaseId } from '../layout/phase-id.js';

export type Standing = 'done' | 'started' | 'open' | 'retired';

/** One line of a roadmap that is about one phase. */
export interface PhaseMention {
  readonly id: PhaseId;
  readonly name: string;
  /** What stands between the id and the colon: "(Cluster B)". */
  readonly tag?: string | undefined;
  readonly at: Span;
  /** A `progress` row or a `note` names a phase without declaring it. */
  readonly form: 'heading' | 'checklist' | 'table' | 'progress' | 'note';
  readonly standing: Standing | undefined;
}

/** Projects that plan in another language often translate the word. */
export const PHASE_WORD = '(?:Phase|Fase|Faza|Etapa|Фаза|Этап|阶段|階段|フェーズ|페이즈)';
export const PHASE_TOKEN = String.raw`(?:[a-z]\w{0,20}-)?(?:\d{1,4}-(?=\d))?\d{1,6}[a-z]?(?:\.\d{1,4}){0,9}`;

const MARKER = /^\s{0,12}(?:(#{1,6}) |(?:[-*+]|\d{1,3}[.)]) {1,4}(?:\[(.)\](?!\())?|(?=<summary|\*\*))/;
const OPENING = new RegExp(
  String.raw`^([^\p{L}\p{N}]{0,16}?)(?:\[[a-z]\w{0,20}\.(\d{1,4})\] ?(?:${PHASE_WORD} )?|${PHASE_WORD} {0,3})(${PHASE_TOKEN})(?![a-z\d])(.*)`,
  'iu',
);
const SEPARATOR = /^[*_~\s]{0,6}(?:([([][^)\]]{0,60}[)\]])[*_\s]{0,4})?(?:[:：·|—]|\. |[-–]{1,2} )/;
const RETIRING =
  'deferred|cancell?ed|skipped|removed|dropped|superseded|merged into|absorbed|folded|abandoned|descoped|retired|obsolete|postponed|parked|moved to|backlog';
const RETIRED_IN_PASSING = new RegExp(String.raw`(?:[([*_]|[-–—] )(?:${RETIRING})\b`, 'i');
const RETIRED_STATUS = new RegExp(`^(?:${RETIRING})`, 'i');
const RETIRED_ALOUD = new RegExp(String.raw`\b(?:${RETIRING.toUpperCase()})\b`);

/** What a status cell or a Status field says. */
export function standingIn(status: string): Standing | undefined {
  const words = status.replace(/^\P{L}{0,9}/u, '');
  if (RETIRED_STATUS.test(words)) return 'retired';
  if (/^(?:completed?|done|shipped|verified)\b/i.test(words)) return 'done';
  if (words.trim() === '' && /[✅✓✔]$/.test(status.trimEnd())) return 'done';
  if (/^not started/i.test(words)) return 'open';
  return /^(?:in.progress|executing)/i.test(words) ? 'started' : undefined;
}

export function readMention(line: Line, keepsPrefix: boolean): PhaseMention | undefined {
  const [marker, hashes, box] = MARKER.exec(line.text) ?? [];
  if (marker === undefined) return undefined;
  const text = line.text.slice(marker.length, 600).replace(/<\/?(?:summary|strong|b)>|^\[[ x]\]/g, '');
  const [, lead = '', milestone, token = '', rest = ''] = OPENING.exec(text) ?? [];
  const id = parsePhaseId(milestone ? `${milestone}-${token}` : token, keepsPrefix);
  if (!id) return undefined;

  const [separator, tag] = SEPARATOR.exec(rest) ?? [];
  const isTitled = separator !== undefined || (lead.includes('**') && !rest.startsWith('*'));
  const form = !isTitled ? 'note' : hashes ? 'heading' : box ? 'checklist' : 'note';
  const isRetired = lead.includes('~~') || RETIRED_IN_PASSING.test(rest) || RETIRED_ALOUD.test(rest);
  const isMarkedDone = /[✅✓✔]|\bCOMPLETED?\b|\((?:[Cc]omplete|[Dd]one|DONE)/.test(lead + rest);
  const marked = form === 'heading' && isMarkedDone ? 'done' : undefined;
  const standing = form === 'checklist' ? (/x/i.test(box ?? '') ? 'done' : 'open') : marked;
  const name = plainName(rest.slice(separator?.length), form !== 'heading');
  return { id, name, tag, at: line.at, form, standing: isRetired && form !== 'note' ? 'retired' : standing };
}

/** Without emphasis and tags. In a list, a dash or the end of the bold text starts the description. */
function plainName(text: string, hasDescription: boolean): string {
  const name = text.replace(/^[*_~\s]+/, '');
  const [title = ''] = name.split(hasDescription ? /\*\*|~~| [-–—]{1,2} | \(\d/ : /\*\*|~~/);
  return title.replace(/[_*]?\((?:INSERTED|BACKLOG)\)[_*]?/i, '').trim();
}

const PHASE_COLUMN = new RegExp(`^${PHASE_WORD}s?(?: ?#)?$`, 'i');
const MOST_COLUMNS = 16;
const FIRST_CELL = new RegExp(
  String.raw`^([*_~[]{0,5})(?:${PHASE_WORD} )?(${PHASE_TOKEN})(?![a-z\d])[*_~]{0,4}[.:]? ?(?:[-–—] )?(.*)`,
  'iu',
);

export const cellsOf = (row: string): string[] =>
  row
    .trim()
    .split('|', MOST_COLUMNS)
    .slice(1)
    .map((cell) => cell.trim());

/** A row of a table that has a Phase column. `columns` are the header's cells, in lower case. */
export function readRow(
  line: Line,
  columns: readonly string[],
  keepsPrefix: boolean,
): (PhaseMention & { readonly milestone: string }) | undefined {
  const cells = cellsOf(line.text);
  const cell = (header: RegExp): string | undefined => cells[columns.findIndex((name) => header.test(name))];
  const phase = cell(PHASE_COLUMN);
  if (phase === undefined || /^req/.test(columns[0] ?? '')) return undefined;
  const number = cell(/^#$/);
  const written = number && !FIRST_CELL.test(phase) ? `${number} ${phase}` : phase;
  const [, lead = '', token = '', rest = ''] = FIRST_CELL.exec(written) ?? [];
  const id = parsePhaseId(token, keepsPrefix);
  if (!id) return undefined;
  const name = cell(/^(?:phase )?(?:name|title)$/);
  // In a table, "1-4" is mostly a range.
  const declares = name !== undefined && id.milestone === undefined;
  return {
    id,
    name: plainName(name ?? rest, false),
    at: line.at,
    form: declares ? 'table' : 'progress',
    standing: lead.includes('~~') ? 'retired' : standingIn(cell(/^status$/) ?? ''),
    milestone: cell(/^milestone$/) ?? '',
  };
}
