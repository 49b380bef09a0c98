import { normalId } from '../headings.js';
import type { Phase } from '../model.js';

const NUMBER = String.raw`\d{1,3}(?:\.\d{1,2})?[a-zA-Z]?`;
const END = String.raw`(?![\p{L}\p{N}]|\.\d)`;
const NAMED = String.raw`(?:(?:[Pp]hases?|PHASES?)[ _-]?|P(?=\d))(${NUMBER}|[IVX]{1,4}|[A-Z])${END}`;
const ANYWHERE = new RegExp(String.raw`(?<![\p{L}\p{N}])${NAMED}`, 'gu');
const FIRST = new RegExp(String.raw`^[\s([{]*(?:${NAMED}|(${NUMBER})${END})`, 'u');
const NEXT = new RegExp(
  String.raw`^(?: ?\([^()]{0,80}\))? ?(,? (?:and|to|through)|[,+&/∥‖–-]|\|\|?) ?(?:${NAMED}|(${NUMBER})${END}(?! ?(?:%|hours?|days?|weeks?)))`,
  'u',
);

/** Each "Phase 2" or "P2" in a text. */
export const referencesIn = (text: string): { id: string; index: number; end: number }[] =>
  Array.from(text.matchAll(ANYWHERE), ({ 0: written, 1: id = '', index }) => ({
    id: normalId(id),
    index,
    end: index + written.length,
  }));

export interface PhaseList {
  readonly ids: readonly string[];
  /** Whether brackets or a sign such as + show that they belong together, where a comma might end a clause. */
  readonly isGroup: boolean;
  readonly rest: string;
}

/** The phases that a text starts with: "Phase 1", "Phases 1 and 2", "Phases 1-3". A bare number counts if `bare`. */
export function leadingPhases(text: string, bare = false): PhaseList | undefined {
  const first = FIRST.exec(text);
  if (!first || (first[2] !== undefined && !bare)) return undefined;
  const ids = [normalId(first[1] ?? first[2] ?? '')];
  let isGroup = /^\s*[([{]/.test(text);
  let rest = text.slice(first[0].length);
  for (let next = NEXT.exec(rest); next && ids.length < 50; next = NEXT.exec(rest)) {
    const [written, joint = '', named, number = ''] = next;
    const id = normalId(named ?? number);
    const isRange = /to|through|[–-]/.test(joint);
    // "Phase 1 - 3 endpoints" is a phase and its name.
    if (isRange && /^ [–-]/.test(written) && !named) break;
    if (isRange)
      for (let n = Number(ids.at(-1)) + 1; n < Number(id) && ids.length < 50; n++) ids.push(`${n}`);
    ids.push(id);
    isGroup ||= !/,|and/.test(joint);
    rest = rest.slice(written.length);
  }
  return { ids, isGroup, rest };
}

/** Every phase that a text names, with lists and ranges spelled out. */
export const phasesNamedIn = (text: string): string[] =>
  referencesIn(text).flatMap(({ index }) => leadingPhases(text.slice(index, index + 300))?.ids ?? []);

const NAME_AFTER = new RegExp(
  String.raw`${NAMED}(?: ?\(([^()]{1,80})\)|(?::| [—–-]) ([\p{L} ]{0,80}\p{L}))`,
  'gu',
);

/** A line without the names that it repeats, so that "Phase 2 (retry)" is not taken for a remark on the edge. */
export const withoutNames = (line: string, phases: readonly Phase[]): string =>
  line.slice(0, 1_000).replace(NAME_AFTER, (all, id: string, inBrackets?: string, afterColon?: string) => {
    const name = phases.find((phase) => phase.id === normalId(id))?.name.toLowerCase() ?? '';
    const words = (inBrackets ?? afterColon ?? '').toLowerCase().split(/\P{L}+/u);
    return name !== '' && words.every((word) => name.includes(word.slice(0, 4))) ? `Phase ${id}` : all;
  });
