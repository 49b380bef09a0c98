import type { Located } from '../../../core/source.js';
import { placeholderIn } from '../../../core/wording.js';
import { entriesOf, type PlanDocument } from './document.js';
import { clausesOf, flatten, textIn, valueAfter, type Entry } from './entry.js';
import { isTemplateBlank, saysNone } from './wording.js';

const LABEL =
  /^(?:(?:open |remaining |unresolved )?block(?:ers?|ed|ing)(?: B?\d+)?|B\d+|open|missing [\w/, ]{1,40})(?: \([^()]{1,30}\))? ?[:|—–]/i;
const LACK =
  /\b(?:missing|unavailable|unresolved|undecided|unknown|unapproved|pending|await(?:s|ing)|waiting|needs?|cannot|(?:is|are) (?:down|broken|expired)|must (?:still |first )?(?:decide|choose|provide|supply|confirm)|to be (?:decided|provided|confirmed)|(?:not|n't) (?:yet |been )*(?:available|provided|installed|approved|decided|chosen|defined|specified|configured|set up|provisioned|issued|granted|exist|confirmed|supplied))\b|^no (?:\w+ ){0,2}(?:credentials?|accounts?|access|environment|browsers?|database|approval|brief|rubric)\b/i;
const WAITING =
  /\bblocked (?:on|by|until)\b|\b(?:is|are|remains?) (?:still )?(?:unresolved|undecided)\b|\bstill (?:missing|waiting)\b/i;
const INPUT = String.raw`(?:credentials?|accounts?|access|environment|api keys?|approval)`;
/** Without a label, only an input that the plan says it lacks counts, and only if nobody is told to make it. */
const LACKS_INPUT = new RegExp(
  String.raw`^missing (?:[\w-]+ ){0,3}${INPUT}(?: for\b|[.;,]|$)|\b${INPUT} (?:is|are) (?:still )?(?:missing|pending|unavailable|not (?:yet )?(?:available|provided))`,
  'i',
);
const PROVIDED_FOR = /\b(?:dispatch|generator|seed|creat|fixture|mock|stub|instead|so\b|but\b|only\b)/i;
/** What happens after the evaluation is no input of the plan. */
const AFTERWARDS = /\b(?:releas|merg|deploy|shipping|production|out of scope|follow-up)/i;
const CLOSED =
  /\b(?:none|nothing|resolved|answered|cleared|closed|no longer|was|were|previously|optional|non-?blocking|if|when|unless|should|would|once|no (?:[\w/]+ ){0,3}(?:blockers?|inputs?|decisions?|questions?|is|are))\b|(?:not|n't) (?:a |\w+ )?(?:block|need|requir)|^no [\w ]{1,40} (?:needed|required|missing|open|outstanding|remains?)\b/i;

/** What the plan itself says still stands in its way. Only plain statements count. */
export function openBlockersOf(plan: PlanDocument): Located[] {
  const isOpen = (entry: Entry): boolean => {
    const value = valueAfter(LABEL, entry);
    if (CLOSED.test(value ?? entry.text)) return false;
    if (value === undefined) {
      const { text } = entry;
      const lacksInput = LACKS_INPUT.test(text) && !PROVIDED_FOR.test(text.replace(/\bnext\b.*/i, ''));
      return (WAITING.test(text) || lacksInput) && !AFTERWARDS.test(text);
    }
    const [first = ''] = clausesOf(value);
    return !saysNone(first) && LACK.test(first) && !AFTERWARDS.test(first);
  };
  const isBlockingQuestion = ({ text }: Entry): boolean =>
    /^(?:Q\d+\W{1,3})?\[BLOCKING\]/.test(text) && !/\b(?:resolved|answered|answer:)/i.test(text);
  const handOff = entriesOf(plan, 'Blockers and hand-off');
  const isDenied = /^(?:(?:open )?blockers?\W{1,3})?(?:none|no (?:open )?blockers)\b/i.test(textIn(handOff));
  return [
    ...flatten(entriesOf(plan, 'Assumptions')).filter(isBlockingQuestion),
    ...flatten(handOff).filter((entry) => isOpen(entry) && (!isDenied || LABEL.test(entry.text))),
  ].map((entry) => ({ value: textIn([entry]), at: entry.at }));
}

/** The values that still stand in for something to be written. */
export function placeholdersOf(plan: PlanDocument): Located[] {
  // These sections list what must not appear, a TODO among them. A placeholder that is all they hold is no such list.
  const bans = new Set(
    (['Anti-slop checklist', 'Out of scope'] as const)
      .map((name) => flatten(entriesOf(plan, name)))
      .flatMap((entries) => (entries.length === 1 && placeholderIn(entries[0]?.text ?? '') ? [] : entries)),
  );
  return flatten(plan.entries).flatMap((entry) => {
    if (entry.kind === 'code') return [];
    const values = [entry.text, entry.text.replace(/^[^:<]{1,80}: /, '')];
    const isLeftOpen = (value: string): boolean =>
      !bans.has(entry) && /^\W?(?:TBD|TODO|TBA|FIXME)\W{0,2}$/.test(placeholderIn(value) ?? '');
    const value = values.find((text) => isTemplateBlank(text) || isLeftOpen(text));
    return value === undefined ? [] : { value, at: entry.at };
  });
}
