import type { Located, Span } from '../../../core/source.js';
import { fieldsIn, textIn, withoutLeadingMarks, type Entry } from './entry.js';
import { idsIn, normalId } from './ids.js';
import { sectionNameOf } from './sections.js';
import { NOT_APPLICABLE } from './wording.js';

const SLOT_WORDS = {
  'happy path': /\b(?:happy|success(?:ful)?|golden|main (?:path|flow))\b/i,
  'empty state': /\b(?:empty|no[ -](?:data|results)|zero[ -]state|first[ -](?:run|time|use))\b/i,
  'error state': /\b(?:errors?|fail(?:s|ure|ed)?|outage|unhappy|down)\b/i,
  'auth-required':
    /\b(?:(?:un)?auth(?:enticat\w+|ori[sz]\w+|[nz])?|(?:sign|log)(?:g?ed)?[ -]?(?:in|out)|permissions?|access|anonymous|role)\b/i,
} as const;

export type Slot = keyof typeof SLOT_WORDS;
const SLOTS = Object.keys(SLOT_WORDS) as Slot[];

export interface Scenario {
  /** `S1`, even where the plan writes "Scenario 1". */
  readonly id: string;
  readonly hasPrefix: boolean;
  /** What the parentheses after the id say. */
  readonly label: string | undefined;
  readonly slots: readonly Slot[];
  readonly title: string;
  readonly at: Span;
  readonly body: readonly Entry[];
  /** Only a live scenario is built and tested. */
  readonly state: 'live' | 'not-applicable' | 'unknown' | 'retired';
  /** Why it is not applicable. */
  readonly reason: string;
  /** The field that lists its requirements. */
  readonly requirementsField: Located | undefined;
  readonly requirements: readonly string[];
}

const OPENING =
  /^[^\p{L}\n]{0,8}(?:[Ss](?:cenario|CENARIO) #?(S?)|(?:\p{L}{2,20} )?(S))-?(\d{1,3}(?:\.\d{1,2}|[a-z])?)\b(?:[ :—–-]{0,3}[([]([^()[\]]{1,80})[)\]])?(.*)$/u;
const REQUIREMENTS = /^(?:requirements?(?: covered| ids?)?|covers|reqs?|acceptance(?: ids| criteria)?)\b/i;
const MARKED = new RegExp(
  String.raw`^[(\[]?(?:(?:[Ss]tatus|[Aa]pplicability)[: |]+)?(?:(${NOT_APPLICABLE}|Not applicable|n\/a)|UNKNOWN\b|BLOCKED\b)[)\]]?(.*)$`,
  's',
);

const slotsNamedIn = (text: string): Slot[] => SLOTS.filter((slot) => SLOT_WORDS[slot].test(text));

/** A heading opens a scenario. So does a line or an item, if it names its slot as a heading would. */
function opensScenario(entry: Entry): boolean {
  const match = OPENING.exec(entry.text);
  if (!match || entry.kind === 'code') return false;
  return entry.kind === 'heading' || slotsNamedIn(match[4] ?? match[5]?.slice(0, 20) ?? '').length > 0;
}

interface Opening {
  readonly entry: Entry;
  readonly body: Entry[];
}

/** A scenario's own entries, and the scenarios that start among them because they are marked up less strongly. */
function splitOpening(entry: Entry): Opening[] {
  const openings: Opening[] = [{ entry, body: [] }];
  for (const child of entry.children) {
    const [inner, outer] = [OPENING.exec(child.text), OPENING.exec(entry.text)];
    const isNext = opensScenario(child) && inner?.[4] !== undefined && inner[3] !== outer?.[3];
    if (isNext) openings.push({ entry: child, body: [...child.children] });
    else openings.at(-1)?.body.push(child);
  }
  return openings;
}

/** The scenarios, and the text around them that speaks for them all. */
export function readScenarios(entries: readonly Entry[]): { scenarios: Scenario[]; shared: Entry[] } {
  const openings: Opening[] = [];
  const shared: Entry[] = [];
  const visit = (siblings: readonly Entry[], isInSection: boolean): void => {
    let open: Opening | undefined;
    for (const entry of siblings) {
      const section = sectionNameOf(entry);
      if (opensScenario(entry) && (entry.kind === 'heading' || isInSection)) {
        openings.push(...splitOpening(entry));
        open = openings.at(-1);
      } else if (open && entry.kind !== 'heading') {
        open.body.push(entry);
      } else if (section === undefined || section === 'Scenarios') {
        if (isInSection) shared.push({ ...entry, children: [] });
        visit(entry.children, isInSection || section === 'Scenarios');
      }
    }
  };
  visit(entries, false);
  const read = openings.map(({ entry, body }) => ({ kind: entry.kind, scenario: readScenario(entry, body) }));
  // A summary beside the scenarios repeats their ids.
  const headed = new Set(read.flatMap(({ kind, scenario }) => (kind === 'heading' ? scenario.id : [])));
  const kept = read.filter(({ kind, scenario }) => kind === 'heading' || !headed.has(scenario.id));
  return { scenarios: kept.map(({ scenario }) => scenario), shared };
}

function readScenario({ text, at }: Entry, body: readonly Entry[]): Scenario {
  const [, prefix, barePrefix, number = '', label, rest = ''] = OPENING.exec(text) ?? [];
  const title = withoutLeadingMarks(rest);
  const bodyText = textIn(body);
  const candidates = [title, title.replace(/^.{0,200}?(?:[:|(—–-] ?)(?=N\/A\b|UNKNOWN\b)/, '')];
  const mark =
    candidates.map((start) => MARKED.exec(`${start}\n${bodyText}`)).find(Boolean) ?? MARKED.exec(bodyText);
  const isRetired = /\((?:retired|withdrawn|dropped)\b/i.test(text);
  const [requirementsField] = fieldsIn(body, REQUIREMENTS);
  const labelled = slotsNamedIn(label ?? '');
  return {
    id: normalId('S', number),
    hasPrefix: Boolean(prefix) || Boolean(barePrefix),
    label,
    slots: labelled.length > 0 ? labelled : slotsNamedIn(title),
    title,
    at,
    body,
    state: isRetired ? 'retired' : !mark ? 'live' : mark[1] ? 'not-applicable' : 'unknown',
    reason: withoutLeadingMarks(mark?.[2] ?? '').trim(),
    requirementsField,
    requirements: idsIn(requirementsField?.value ?? `${title}\n${bodyText}`, 'A'),
  };
}

/** The slots that no scenario names, and that none of the first four could fill under other words. */
export function missingSlots(scenarios: readonly Scenario[]): Slot[] {
  const kept = scenarios.filter(({ state }) => state !== 'retired');
  const usesContractLabels = kept.filter(({ label = '' }) => slotsNamedIn(label).length > 0).length > 1;
  const standsIn = ({ id, label }: Scenario, index: number): boolean =>
    id === `S${index + 1}` && (label === undefined || !usesContractLabels);
  return SLOTS.filter(
    (slot, index) => !kept.some((scenario) => scenario.slots.includes(slot) || standsIn(scenario, index)),
  );
}
