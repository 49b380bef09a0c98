import type { Located } from '../../../core/source.js';
import { plain } from '../../../text/markdown-inline.js';
import type { Edge } from '../model.js';
import { leadingPhases, referencesIn, type PhaseList } from './references.js';

const LONGEST_LINE = 1_000;
const ARROW =
  /((?<![<←─=-])(?:[-─━═=—–]{1,80}>|[-─━═=—–]{0,80}[→⟶⇒➜➔➡▶►]\uFE0F?)|(?:←|<[-─])[-─]{0,80}(?![-─>→]))/u;
const WAITS_FOR =
  /^(?: ?\([^()]*\))?[ :,(—–-]*(?:also |only |both )?(?:depends? (?:only )?on|requires?|needs?|waits? for|(?:is |are )?blocked by|(?:comes? |starts? |runs? )?after):? (?:both )?/i;

/** Words that give an arrow another meaning than "comes before". */
export const OTHER_MEANING =
  /\b(?:roll(?:s|ed|ing)?[ -]?backs?|revert\w*|revers\w*|undo\w*|unwind\w*|tear[ -]?down|alternative\w*|option\w*|reject\w*|instead|previous\w*|formerly|feedback|iterat\w*|retry|rework)\b/i;
const DENIAL =
  /\b(?:no|not|never|nor|without|avoid\w*|would|if|unless|or|fail\w*|removed|dropped)\b|n['’]t\b|~~|[✗✘❌]/iu;

export const hasArrow = (text: string): boolean =>
  ARROW.test(text.slice(0, LONGEST_LINE)) || /[↓▼]/.test(text);

export function edgesBetween(
  before: readonly string[],
  after: readonly string[],
  rest: Pick<Edge, 'evidence' | 'at'>,
): Edge[] {
  return before.flatMap((from) => after.map((to) => ({ from, to, ...rest })));
}

/** The edges that one line states with arrows, or as "Phase 2 depends on Phase 1". */
export function edgesInLine(line: Located, isHedged: boolean): Edge[] {
  const written = line.value.slice(0, LONGEST_LINE);
  const hasOtherMeaning = OTHER_MEANING.test(written);
  return written.split(/;|\.\s/).flatMap((clause) => {
    const text = plain(clause);
    const isInDoubt = isHedged || hasOtherMeaning || DENIAL.test(clause) || isInSentence(text);
    const evidence = isInDoubt ? 'hedged' : 'stated';
    const pairs = [...pairsInChain(text), ...pairsInSentence(text)];
    return pairs.flatMap(([before, after]) => edgesBetween(before, after, { evidence, at: line.at }));
  });
}

/** Whether arrows stand in running text, as in "Data flows Phase 2 → Phase 1" or "Phase 2 → Phase 1 tests change". */
function isInSentence(text: string): boolean {
  const pieces = text.split(ARROW);
  const [first = '', last = ''] = [pieces[0], pieces.at(-1)];
  const before = first.slice(0, referencesIn(first)[0]?.index ?? 0);
  const isLabel = /\b(?:order|edges?|path|dependenc\w+|sequence|chain|track|branch)\b[^:]*: ?$/i.test(before);
  const goesOn = /^(?:['’]s)? \p{Ll}/u.test(leadingPhases(last, true)?.rest ?? '');
  return pieces.length > 1 && ((/\p{L}/u.test(before) && !isLabel) || goesOn);
}

type Pair = readonly [before: readonly string[], after: readonly string[]];

function pairsInChain(text: string): Pair[] {
  // An arrow inside a remark, as in "Phase 1 (v1 → v2)", joins no phases.
  const chain = text.replace(/\(([^()]*)\)/g, (all, inner: string) => (isOnlyPhases(inner) ? all : ''));
  const pieces = chain.split(ARROW);
  const isBare = pieces.every((piece, index) => index % 2 === 1 || leadingPhases(piece, true));
  const pairs: Pair[] = [];
  for (let index = 1; index < pieces.length; index += 2) {
    // A branch that comes in from another row starts there.
    if (/(?:[├└┌╰╭]| \+)$/.test(pieces[index - 1] ?? '')) continue;
    const left = endOf(pieces[index - 1] ?? '', index === 1, isBare);
    const right = startOf(pieces[index + 1] ?? '', index === pieces.length - 2, isBare);
    pairs.push(/^[←<]/.test(pieces[index] ?? '') ? [right, left] : [left, right]);
  }
  return pairs;
}

function isOnlyPhases(text: string): boolean {
  const list = leadingPhases(text);
  return list !== undefined && list.ids.length > 1 && endsThere(list);
}

const endsThere = ({ rest }: PhaseList): boolean => !/[\p{L}\p{N}]/u.test(rest);

/** "A → B, C → D" may be one chain or two. Both readings hold A → B and C → D, so only those are taken. */
function startOf(piece: string, isLast: boolean, bare: boolean): readonly string[] {
  const list = leadingPhases(piece, bare);
  if (!list || (referencesIn(piece)[0]?.index !== piece.search(/\p{L}/u) && !endsThere(list))) return [];
  return list.isGroup || (isLast && endsThere(list)) ? list.ids : list.ids.slice(0, 1);
}

function endOf(piece: string, isFirst: boolean, bare: boolean): readonly string[] {
  const list = leadingPhases(piece, bare);
  if (list && endsThere(list)) return list.isGroup || isFirst ? list.ids : list.ids.slice(-1);
  const references = referencesIn(piece);
  const last = references.at(-1);
  // Of several phases in a sentence, only one that touches the arrow is its start.
  return last && (references.length === 1 || !/\p{L}/u.test(piece.slice(last.end))) ? [last.id] : [];
}

function pairsInSentence(text: string): Pair[] {
  const subject = leadingPhases(text);
  const verb = subject && WAITS_FOR.exec(subject.rest);
  const object = verb && leadingPhases(subject.rest.slice(verb[0].length));
  if (!subject || !object) return [];
  // In "needs Phase 1 and Phase 3 needs Phase 2", the last of the list starts another clause.
  const goesOn = object.ids.length > 1 && /^ \p{L}/u.test(object.rest);
  return [[goesOn ? object.ids.slice(0, -1) : object.ids, subject.ids]];
}

/** The edges in what a phase, or its row of a table, gives as its dependencies. */
export function edgesInto(phases: readonly string[], dependencies: Located): Edge[] {
  if (hasArrow(dependencies.value)) return edgesInLine(dependencies, false);
  const text = plain(dependencies.value.slice(0, LONGEST_LINE));
  const list = leadingPhases(text.replace(/^(?:depends on|after|requires|needs|both) /i, ''), true);
  if (!list || (/^\d/.test(text) && !endsThere(list))) return [];
  // "Phase 3 builds on this one" is the other way round.
  const isClear =
    /^(?:$|[.;]| ?\(| must\b)/.test(list.rest) && !DENIAL.test(text) && !OTHER_MEANING.test(text);
  return edgesBetween(list.ids, phases, { evidence: isClear ? 'stated' : 'hedged', at: dependencies.at });
}
