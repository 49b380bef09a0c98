import { parseOnce, textOf, type Located, type Source, type Span } from '../../../core/source.js';
import { readFrontMatter, type FrontMatter } from '../../../text/front-matter.js';
import { asTyped, conflictMarkerIn, type Line } from '../../../text/lines.js';
import { parsePhaseId } from '../layout/phase-id.js';
import { bodyLines, frontField, lineField } from './fields.js';
import { PHASE_TOKEN, PHASE_WORD } from './phase-mention.js';

export interface State {
  readonly source: Source;
  readonly frontMatter: FrontMatter;
  readonly conflictMarker: Span | undefined;
  readonly lines: readonly Line[];
  /** Each place that gives the current phase's id, the one that GSD takes first. Empty between milestones. */
  readonly currentPhase: readonly Located[];
  /** The whole value of the body's Phase line: "2 of 5 (Lending)". */
  readonly position: Located | undefined;
  readonly phaseName: string | undefined;
  readonly betweenMilestones: boolean;
  /** The words that say that the current phase is being executed. Empty if the position says otherwise. */
  readonly executing: readonly Span[];
}

const LEADING_ID = new RegExp(
  String.raw`^(["'*[\s]{0,4}(?:${PHASE_WORD} )?)(${PHASE_TOKEN})(?![a-z\d]|\.\d|\+| ?[–/] ?\d{1,4} (?:phases|complete)| phases)`,
  'iu',
);
const EXECUTING = /^(\P{L}{0,6})(executing(?: phase [\d.]{0,12}\d)?|(?:phase )?in[ _-]progress)/iu;
const BETWEEN_MILESTONES =
  /milestone.{0,20}(?:complete|archived)|shipped|next milestone|between milestones|defining requirements|v\d[\d.]{0,12} complete/i;
const FINISHED = /\b(?:completed?|done|shipped|closed|verified|finished)\b|✅/i;

export const readState = parseOnce((source): State => {
  const lines = bodyLines(source);
  const section = positionSection(lines);
  const position = lineField(section, 'Current Phase') ?? lineField(section, PHASE_WORD);
  const status = lineField(section, '(?:Current |Phase )?Status');
  const frontStatus = frontField(source, 'status');

  const shout = position && spanOf(position, /^(.{0,200}[-–—] )(EXECUTING|IN PROGRESS)/);
  const saysFinished = position && FINISHED.test(position.value.replace(/\([^()]*\)/g, ''));
  const executing = [status, frontStatus].map((field) => field && spanOf(field, EXECUTING));
  // The body is what people keep up to date. The front matter is derived from it, and lags.
  const isExecuting =
    !saysFinished &&
    !namesAnotherPhase(status, position) &&
    (status ? executing[0] : (shout ?? executing[1]));
  return {
    source,
    frontMatter: readFrontMatter(source),
    conflictMarker: conflictMarkerIn(source),
    lines,
    currentPhase: [frontField(source, 'current phase'), position].flatMap((field) => {
      const at = field && spanOf(field, LEADING_ID);
      return at ? [{ value: textOf(at), at }] : [];
    }),
    position,
    phaseName:
      frontField(source, 'current phase name')?.value ?? /\(([^()]+)\)/.exec(position?.value ?? '')?.[1],
    betweenMilestones: [position, status ?? frontStatus].some((field) =>
      BETWEEN_MILESTONES.test(field?.value ?? ''),
    ),
    executing: isExecuting ? [...executing, shout].filter((at) => at !== undefined) : [],
  };
});

/** "Executing Phase 3" below "Phase: 5" was left over, and says nothing about phase 5. */
function namesAnotherPhase(status: Located | undefined, position: Located | undefined): boolean {
  const [named, current] = [status?.value.replace(/^executing /i, ''), position?.value].map(
    (text = '') => parsePhaseId(LEADING_ID.exec(text)?.[2] ?? '')?.key,
  );
  return named !== undefined && current !== undefined && named !== current;
}

/** Where the pattern's second group lies. The first is what comes before it. */
function spanOf({ at }: Located, pattern: RegExp): Span | undefined {
  const [, before = '', found] = pattern.exec(asTyped(textOf(at))) ?? [];
  const start = at.start + before.length;
  return found === undefined ? undefined : at.source.span(start, start + found.length);
}

/** Further down, the file freely mentions past and future phases. */
function positionSection(lines: readonly Line[]): readonly Line[] {
  const start = lines.findIndex(({ text }) =>
    /^#{1,4} \P{L}{0,4}(?:current (?:position|phase|stat)|position)/iu.test(text),
  );
  if (start < 0) return lines.slice(0, 30);
  const below = lines.slice(start + 1);
  const end = below.findIndex(({ text }) => /^#{1,3} /.test(text));
  return end < 0 ? below : below.slice(0, end);
}

export interface Damage {
  readonly kind: 'binary' | 'empty' | 'conflict' | 'front-matter';
  readonly at: Span;
}

export function damageOf({
  source,
  conflictMarker,
  position,
  frontMatter: { fault },
}: State): Damage | undefined {
  if (source.unreadable)
    return source.unreadable === 'binary' ? { kind: 'binary', at: source.span(0) } : undefined;
  if (source.text.trim() === '') return { kind: 'empty', at: source.span(0) };
  if (conflictMarker) return { kind: 'conflict', at: conflictMarker };
  // Between two horizontal rules there may be prose. A file that gives no position is not that kind of Markdown.
  const opensFields = /^\uFEFF?---\s*\n[\w-]+:/.test(source.text.slice(0, 200));
  const isBroken = (opensFields || !position) && (fault?.kind === 'invalid' || fault?.kind === 'unclosed');
  return isBroken ? { kind: 'front-matter', at: fault.at } : undefined;
}
