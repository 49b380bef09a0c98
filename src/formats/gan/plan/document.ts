import type { Source, Span } from '../../../core/source.js';
import { withoutLeadingMarks, type Entry } from './entry.js';
import { readTestFiles, type TestFile } from './files.js';
import { readHeader, readStatus, type Header, type Status } from './header.js';
import { readRequirements, type Requirement } from './requirements.js';
import { readScenarios, type Scenario } from './scenarios.js';
import { readSections, sectionNameOf, type SectionName, type Sections } from './sections.js';

/** The versions of the planner's output contract. The specification is `current`. */
export type Contract = 'current' | 'rework' | 'early' | 'earliest';

export interface PlanDocument {
  readonly feature: string;
  readonly titleAt: Span;
  readonly contract: Contract;
  readonly entries: readonly Entry[];
  readonly header: Header;
  readonly status: Status | undefined;
  readonly sections: Sections;
  readonly scenarios: readonly Scenario[];
  /** What the Scenarios section says outside any one scenario. */
  readonly aboutAllScenarios: readonly Entry[];
  readonly requirements: readonly Requirement[];
  readonly testFiles: readonly TestFile[];
}

export const TITLE = /^\P{L}{0,8}GAN[ -]Plan(?: ?[:—–-]|$)/iu;

export function readDocument(entries: readonly Entry[], source: Source): PlanDocument {
  const title = entries.find(({ kind }) => kind === 'heading');
  const sections = readSections(entries);
  const { scenarios, shared } = readScenarios(entries);
  const openings = new Set(scenarios.map(({ at }) => at));
  const header = readHeader(
    [...entries, ...(title?.children ?? [])].filter(
      (entry) => entry !== title && !sectionNameOf(entry) && !openings.has(entry.at),
    ),
  );
  const status = header.get('Plan status');
  const listed = readRequirements(sections.get('Acceptance criteria'));
  return {
    feature: withoutLeadingMarks(title?.text.replace(TITLE, '') ?? ''),
    titleAt: title?.at ?? source.line(1),
    contract: contractOf(header, sections, scenarios),
    entries,
    header,
    status: status && readStatus(status),
    sections,
    scenarios,
    aboutAllScenarios: shared,
    requirements: listed.length > 0 ? listed : readRequirements(sections.get('Goal')),
    testFiles: readTestFiles(sections.get('Test files to be added'), scenarios),
  };
}

function contractOf(header: Header, sections: Sections, scenarios: readonly Scenario[]): Contract {
  const current = [
    'Plan ID / revision',
    'Execution',
    'Requested model/effort',
    'Observed model/effort',
  ] as const;
  if (current.some((name) => header.has(name))) return 'current';
  if (header.has('Revision') || header.has('Coverage')) return 'rework';
  if (sections.has('Blockers and hand-off') || scenarios.every(({ hasPrefix }) => hasPrefix))
    return 'current';
  return sections.has('Rubric') || sections.has('Assumptions') ? 'early' : 'earliest';
}

/** What stands under a hand-off heading. */
export const entriesOf = ({ sections }: PlanDocument, name: SectionName): readonly Entry[] =>
  sections.get(name)?.children ?? [];

export const liveScenarios = ({ scenarios }: PlanDocument): Scenario[] =>
  scenarios.filter(({ state }) => state === 'live');
