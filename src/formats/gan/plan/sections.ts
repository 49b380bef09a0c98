import type { Entry } from './entry.js';

/** The hand-off headings, as the contract spells them, and how each is recognised. */
const HEADINGS = {
  Goal: /^goals?\b/,
  'Out of scope': /^(?:out[ -]of[ -]scope|non-goals)/,
  Assumptions: /^assumptions?\b/,
  Risks: /^risks?\b/,
  Scenarios: /^(?:test )?scenarios\b/,
  Rubric: /^rubrics?\b/,
  'Anti-slop checklist': /^anti[ -]?(?:ai[ -])?slop/,
  'Acceptance criteria': /^acceptance\b/,
  'Files to be modified': /^files\b(?! and binding)/,
  'Test files to be added': /^tests?(?: files| to\b)/,
  'Verification environment': /^verification\b/,
  'Blockers and hand-off': /^(?:blockers?|hand[ -]?offs?)\b/,
} as const;

export type SectionName = keyof typeof HEADINGS;
export type Sections = ReadonlyMap<SectionName, Entry>;

export function sectionNameOf({ kind, text }: Entry): SectionName | undefined {
  if (kind !== 'heading') return undefined;
  const words = text.replace(/^\P{L}+/u, '').toLowerCase();
  return (Object.keys(HEADINGS) as SectionName[]).find((name) => HEADINGS[name].test(words));
}

/** Of two headings with one name, the one nearer the top level is the section. */
export function readSections(entries: readonly Entry[]): Sections {
  const sections = new Map<SectionName, Entry>();
  for (let level = entries; level.length > 0;) {
    for (const entry of level) {
      const name = sectionNameOf(entry);
      if (name && !sections.has(name)) sections.set(name, entry);
    }
    level = level.flatMap((entry) => (sectionNameOf(entry) === 'Scenarios' ? [] : entry.children));
  }
  return sections;
}
