import type { Located, Source } from '../../../core/source.js';
import { frontMatterValue, readFrontMatter } from '../../../text/front-matter.js';
import { proseLines } from '../../../text/lines.js';
import { faultIn } from '../../../text/markdown-faults.js';
import {
  blocksIn,
  fencesIn,
  itemsIn,
  linesIn,
  sectionsIn,
  type Fence,
  type MarkdownDocument,
  type MarkdownSection,
} from '../../../text/markdown-model.js';
import {
  isBreakdown,
  readPhaseHeading,
  sectionNameOf,
  subjectOfTitle,
  type SectionName,
} from '../headings.js';
import type { Phase, PhasedPlan } from '../model.js';
import { readAssignments } from './assignments.js';
import { readEdges } from './edges.js';
import { labelledEstimates } from './estimates.js';
import { readPhase } from './phases.js';
import { readRisks } from './risks.js';

export function readPlan(document: MarkdownDocument): PhasedPlan {
  const { source, root, overLimit } = document;
  const outside = sectionsOutsidePhases(root);
  const sections: Partial<Record<SectionName, MarkdownSection>> = {};
  for (const section of outside.toSorted((a, b) => a.depth - b.depth)) {
    const name = sectionNameOf(section.heading.value);
    if (name && subjectOfTitle(section.heading.value) === undefined) sections[name] ??= section;
  }
  const underTasks = sections.tasks ? phasesIn(sections.tasks) : [];
  const phases = underTasks.length > 0 ? underTasks : phasesIn(root);
  const heading = root.sections.find(({ depth }) => depth === 1)?.heading;
  const register = sections.preMortem ?? sections.risks;
  const headings = new Set(sectionsIn(root).flatMap(({ heading }) => identityOf(heading.value) ?? []));
  return {
    source,
    root,
    overLimit,
    fault: faultIn(document, (fence) => swallowsSections(fence, headings)),
    completed: isCompleted(source),
    title: { value: subjectOfTitle(heading?.value ?? '') ?? '', at: heading?.at ?? source.line(1) },
    shape: isBreakdown(sections.tasks?.heading.value ?? '') ? 'breakdown' : 'template',
    sections,
    phases,
    edges: readEdges(sections.dependencies, phases),
    criteria: sections.criteria ? criteriaIn(sections.criteria) : [],
    risks: register ? readRisks(register) : [],
    assignments: sections.assignments ? readAssignments(sections.assignments) : [],
    estimates: labelledEstimates([
      ...frontMatterLines(source),
      ...outside.flatMap(({ blocks }) => linesIn(blocks)),
    ]),
    fences: fencesIn(blocksIn(root)),
  };
}

const isCompleted = (source: Source): boolean =>
  /^(?:completed?|done)$/i.test(frontMatterValue(readFrontMatter(source), 'status')?.trim() ?? '');

function frontMatterLines(source: Source): Located[] {
  const { bodyStart } = readFrontMatter(source);
  return proseLines(source).flatMap(({ text, at }) => (at.start < bodyStart ? { value: text, at } : []));
}

export const sectionsOutsidePhases = (section: MarkdownSection): MarkdownSection[] =>
  section.sections.flatMap((inner) =>
    readPhaseHeading(inner.heading.value) ? [] : [inner, ...sectionsOutsidePhases(inner)],
  );

/** A "Phase 1" under Verification or Success Criteria speaks of a phase, and is none. */
function phasesIn(section: MarkdownSection): Phase[] {
  return section.sections.flatMap((inner) => {
    const heading = readPhaseHeading(inner.heading.value);
    if (heading) return readPhase(inner, heading);
    const isAboutPhases = inner.depth > 1 && (sectionNameOf(inner.heading.value) ?? 'tasks') !== 'tasks';
    return isAboutPhases || /^roll ?back/i.test(inner.heading.value) ? [] : phasesIn(inner);
  });
}

function criteriaIn(section: MarkdownSection): Located[] {
  const blocks = blocksIn(section);
  const items = itemsIn(blocks).map(({ text }) => text);
  return items.length > 0 ? items : linesIn(blocks);
}

/** A fence that lost its end runs on to the next fence, or to the end of the file, over the plan's own headings. */
function swallowsSections({ lines, language, closed }: Fence, headings: ReadonlySet<string>): boolean {
  if (closed && /^(?:md|markdown|diff)$/.test(language)) return false;
  const hidden = lines.flatMap(({ value }) => identityOf(/^#{2,3} (.{1,200})/.exec(value)?.[1] ?? '') ?? []);
  if (!closed) return hidden.length > 0;
  // It was closed by a fence that was meant to open a block, if it hides the place for one that the plan lacks.
  return (
    hidden.some((name) => !headings.has(name)) &&
    (hidden.includes('dependencies') || lines.some(({ value }) => /^```\w/.test(value)))
  );
}

const identityOf = (heading: string): string | undefined =>
  sectionNameOf(heading) ?? readPhaseHeading(heading)?.id;
