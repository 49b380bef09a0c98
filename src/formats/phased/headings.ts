const SECTIONS = {
  context: /^(?:context|overview|background)\b/i,
  criteria: /^(?:(?:overall|global|plan(?:-level)?) )?(?:success|acceptance) criteria\b/i,
  preMortem: /^pre[-‑– ]?mortem\b/i,
  tasks: /^(?:tasks?(?: breakdown| list)?|phases (?:and|&) tasks)(?: ?[(:—–-].*| by phase)?$/i,
  dependencies: /^(?:phase )?dependenc(?:ies|y (?:graph|edges|order))\b/i,
  verification: /^verification\b/i,
  assignments: /^agent assignments?\b/i,
  risks: /^(?:risks?\b|(?:potential )?failure(?:s| modes)\b)/i,
  requirements: /^(?:(?:non-?)?functional )?requirements\b/i,
} as const;

export type SectionName = keyof typeof SECTIONS;

/** A heading without the emoji or number before it. */
const undecorated = (heading: string): string => heading.replace(/^\P{L}+/u, '');

export const sectionNameOf = (heading: string): SectionName | undefined =>
  (Object.keys(SECTIONS) as SectionName[]).find((name) => SECTIONS[name].test(undecorated(heading)));

export const isBreakdown = (heading: string): boolean => /^task breakdown/i.test(undecorated(heading));

/** "02" and "2", or "2a" and "2A", are one phase. */
export const normalId = (id: string): string => id.replace(/^0+(?=\d)/, '').toUpperCase();

/** The id and the name in "Phase 2: Export (S)". */
export function readPhaseHeading(heading: string): { id: string; name: string } | undefined {
  const match = /^(?:[Pp]hase|PHASE) ?(\d{1,3}(?:\.\d{1,2})?[a-zA-Z]?|[IVX]{1,4}|[A-Z])\b[\s:.—–-]*(.*)/.exec(
    undecorated(heading),
  );
  return match ? { id: normalId(match[1] ?? ''), name: match[2] ?? '' } : undefined;
}

/** What the plan is for, from "Implementation Plan: Export" or "Export - Implementation Plan". */
export function subjectOfTitle(heading: string): string | undefined {
  const match =
    /^implementation plan(?:$| ?[:—–-] ?(.*)| for (.*))/i.exec(undecorated(heading)) ??
    /^(.*?)[ :—–-]{1,4}implementation plan$/i.exec(heading);
  return match ? (match[1] ?? match[2] ?? '') : undefined;
}
