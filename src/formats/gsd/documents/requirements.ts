import { parseOnce, type Located, type Source } from '../../../core/source.js';
import { proseLines } from '../../../text/lines.js';
import { ID, idGroupsIn, idKey } from './ids.js';
import { cellsOf } from './phase-mention.js';

export interface Requirement {
  readonly id: Located;
  readonly text: string;
  /** False under v2, Future or Out of Scope, and if it is struck out, deferred or dropped. */
  readonly owed: boolean;
  readonly ticked: boolean;
}

const ENTRY = new RegExp(
  String.raw`^(\s{0,12}(?:#{2,6} |\| {0,40}|(?:[-*+]|\d{1,3}[.)]) {1,4}(?:\[(.)\] {1,4})?|(?=\*\*))[*_~\x60[]{0,6})(${ID})(.*)`,
);
const PUT_OFF = String.raw`defer|descop|dropped|cancell?ed|out.of.scope|won'?t|withdrawn|superseded|postponed|obsolete|moved to|stretch|optional`;
const PARKING = new RegExp(String.raw`${PUT_OFF}|future|backlog|later|nice.to.have|non-goals`, 'i');
const TAGGED = new RegExp(String.raw`(?:[([|*_]|[-–—] )\W{0,4}(?:${PUT_OFF})`, 'i');

/** The entries of `REQUIREMENTS.md`, by key. The first mention defines one, and any may put it off. */
export const readRequirements = parseOnce((source): ReadonlyMap<string, Requirement> => {
  const found = new Map<string, Requirement>();
  let parkedLevel: number | undefined;
  let hasChecklist = false;
  let currentVersion: string | undefined;
  for (const { text, at } of proseLines(source)) {
    const entry = ENTRY.exec(text.slice(0, 1000));
    const level = /^#{2,6}(?= )/.exec(text)?.[0].length;
    if (level && level <= (parkedLevel ?? 0)) parkedLevel = undefined;
    if (level && !entry) {
      // Whatever a milestone is called, its own requirements come first.
      const version = /^#+ (?:milestone )?(v\d[\d.]{0,12})\+? req/i.exec(text)?.[1];
      if (!hasChecklist) currentVersion ??= version;
      if (PARKING.test(text) || (version && version !== currentVersion)) parkedLevel ??= level;
    }
    if (!entry) continue;

    const [, lead = '', box, id = '', rest = ''] = entry;
    hasChecklist ||= box !== undefined;
    const isPutOff =
      lead.includes('~~') || /[^ x]/i.test(box ?? '') || TAGGED.test(rest.replace(/`[^`]*`/g, ''));
    const known = found.get(idKey(id));
    const start = at.start + lead.length;
    const wording = lead.includes('|') ? (cellsOf(text)[1] ?? '') : rest;
    found.set(
      idKey(id),
      known
        ? { ...known, owed: known.owed && !isPutOff }
        : {
            id: { value: id, at: source.span(start, start + id.length) },
            text: wording.replace(/^[\s*_~\]:.–—-]+|\*\*/g, ''),
            owed: parkedLevel === undefined && !isPutOff,
            ticked: /x/i.test(box ?? ''),
          },
    );
  }
  return found;
});

const LONGEST_LINE = 2_000;
const MOST_LINES = 100;
const SEPARATORS = /^(?:[\s,;/&+*_`[\]-]|and\b)*$/;
const EXCUSED = new RegExp(String.raw`^\W{0,6}(?:\w+ )?(?:${PUT_OFF}|already|done|complete)`, 'i');
const PUT_OFF_IN_PROSE = new RegExp(
  String.raw`^(?!\d)(?:\W{0,3}\([^()\n]{0,100}\))?\W{1,6}(?:(?:is|was|are|has|been|now|explicitly) ){0,3}\W{0,3}(?:${PUT_OFF})`,
  'i',
);

/** The ids that a roadmap's Requirements field gives to its phase: not those in remarks, in prose or put off. */
export function assignedIn({ value, at }: Located): Located[] {
  return [...value.matchAll(/.+/g)].slice(0, MOST_LINES).flatMap(({ 0: line, index }) => {
    const bare = line
      .slice(0, LONGEST_LINE)
      .replace(/\([^()]*\)|~~[^~]*~~/g, (remark) => ' '.repeat(remark.length));
    const groups = idGroupsIn(bare);
    const prose = groups.findIndex(
      ({ start }, place) => !SEPARATORS.test(bare.slice(groups[place - 1]?.end ?? 0, start)),
    );
    return groups.slice(0, prose < 0 ? undefined : prose).flatMap(({ ids, start, end }) => {
      const span = at.source.span(at.start + index + start, at.start + index + end);
      return EXCUSED.test(line.slice(end, end + 60)) ? [] : ids.map((id) => ({ value: id, at: span }));
    });
  });
}

/** Whether a document's prose puts a requirement off: "PAY-02 is deferred to phase 4". */
export const saysItIsPutOff = ({ text }: Source, id: string): boolean =>
  text
    .split(id)
    .slice(1)
    .some((after) => PUT_OFF_IN_PROSE.test(after.slice(0, 200)));
