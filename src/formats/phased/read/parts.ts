import { trimSpan, type Located } from '../../../core/source.js';
import { plain, readField } from '../../../text/markdown-inline.js';
import type { PartName } from '../model.js';

export const CRITERIA_WORDS =
  /\bcriteri(?:a|on)\b|^(?:success|acceptance|exit|verif(?:y|ication)|validation)$|\b(?:done|complete|succeeds|successful|ships?|finished) (?:when|means|if)\b|definition of done|exit (?:gate|condition)/i;
export const ROLLBACK_WORDS =
  /\broll(?:ed|ing)?[ -]?back|\b(?:scope[ -]?cut|cut(?:ting)? (?:the )?scope|de-?scope|back(?:ing)?[ -]?out|fall-?back|revert|undo|abort|way (?:out|back)|off-ramp|stop(?:ping)? (?:here|point|option)|if we stop|escape hatch|kill switch)/i;

const LABELS: readonly (readonly [PartName, RegExp])[] = [
  [
    'rollback',
    new RegExp(
      `^(?:phase \\S+ |to )?(?:${ROLLBACK_WORDS.source})(?:$| ?[/(]| (?:or|and|&|plan|option|path|strategy)\\b)`,
      'i',
    ),
  ],
  ['criteria', new RegExp(`^(?:\\S+ ){0,3}(?:${CRITERIA_WORDS.source})(?:$| ?\\(| for )`, 'i')],
  ['tasks', /^(?:tasks?|work|steps)$/i],
  ['depends', /^(?:depends(?: on)?|dependenc(?:y|ies)|requires|prerequisites?|blocked by|after)$/i],
  ['owner', /^(?:phase |primary )?(?:owner|agent)$/i],
  ['files', /^(?:affected )?files(?: affected)?$/i],
];

export const partNamed = (label: string): PartName =>
  LABELS.find(([, pattern]) => pattern.test(label.slice(0, 100).replace(/^\P{L}+|[ .:]$/gu, '')))?.[0] ??
  'other';

export interface LabelledLine {
  readonly part: PartName;
  readonly value: Located;
}

/** A line that starts a part of a phase: "Rollback: remove it", "**Success criteria**" or "**Rollback.** Remove it". */
export function readLabel(line: Located): LabelledLine | undefined {
  const bold = /^(\*{1,2}|_{1,2})([^*_]{1,60})\1[ :—–-]*/.exec(line.value);
  const boldPart = partNamed(plain(bold?.[2] ?? ''));
  if (bold && (boldPart !== 'other' || bold[0] === line.value)) {
    const at = trimSpan(
      line.at.source.span(Math.min(line.at.start + bold[0].length, line.at.end), line.at.end),
    );
    return { part: boldPart, value: { value: line.value.slice(bold[0].length), at } };
  }
  const field = readField(line);
  return field && { part: partNamed(field.label), value: field.value };
}
