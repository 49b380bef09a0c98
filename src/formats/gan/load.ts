import type { Format, Scope } from '../../core/format.js';
import { nameOf } from '../../core/paths.js';
import type { Snapshot } from '../../core/snapshot.js';
import { lineAround, type Source } from '../../core/source.js';
import { conflictMarkerIn } from '../../text/lines.js';
import { blocksIn, type Block, type MarkdownDocument } from '../../text/markdown-model.js';
import { loadMarkdownPlans } from '../markdown-plans.js';
import type { Failure, PlanFile } from './model.js';
import { readDocument } from './plan/document.js';
import { entriesIn } from './plan/from-markdown.js';
import { bindRubrics, pathsToRead } from './rubric/bind.js';
import { isNamedLikeRubric } from './rubric/locate.js';
import { readRubricSection } from './rubric/section.js';
import { isPlan } from './recognise.js';

export async function loadPlans(files: Snapshot, scope: Scope, rules: Format['rules']): Promise<PlanFile[]> {
  const { touched } = scope;
  // Any plan may bind a rubric that changed, and only its text can tell.
  const changedRubrics = [...(touched ?? [])].filter(isNamedLikeRubric).map(nameOf);
  const searched = changedRubrics.length > 0 ? { ...scope, touched: undefined } : scope;
  const resembles = (source: Source): boolean =>
    isPlan(source) &&
    (!touched || touched.has(source.path) || changedRubrics.some((name) => source.text.includes(name)));

  const read = (await loadMarkdownPlans(files, searched, { rules, resembles })).map((markdown) => {
    const document = readDocument(entriesIn(markdown.root), markdown.source);
    const heading = document.sections.get('Rubric');
    return { markdown, document, rubricSection: heading && readRubricSection(heading) };
  });
  const sources = await files.read(
    read.flatMap(({ markdown, rubricSection }) =>
      rubricSection ? pathsToRead(rubricSection, markdown.source.path, files) : [],
    ),
  );
  return read.map(({ markdown, document, rubricSection }): PlanFile => {
    const { source, overLimit } = markdown;
    if (overLimit || source.unreadable === 'too-large') return { source, overLimit };
    const failure = failureIn(markdown);
    if (failure) return { source, failure };
    const rubrics = rubricSection ? bindRubrics(rubricSection, source.path, files, sources) : [];
    const name = document.feature || nameOf(source.path);
    return { source, plan: { ...document, source, name, rubricSection, rubrics } };
  });
}

function failureIn({ source, root }: MarkdownDocument): Failure | undefined {
  if (source.unreadable) return { at: source.span(0), cause: 'binary' };
  const marker = conflictMarkerIn(source);
  if (marker) return { at: marker, cause: 'conflict' };
  const runaway = blocksIn(root).find(swallowsHeadings);
  return runaway && { at: lineAround(runaway.at), cause: 'fence' };
}

/** A fence that is left open runs to the end of the file, or to the end of the next block of code. */
function swallowsHeadings(block: Block): boolean {
  if (block.kind !== 'fence') return false;
  const holds = (pattern: RegExp): boolean => block.lines.some(({ value }) => pattern.test(value));
  const quotesMarkdown = block.language === 'markdown' || block.language === 'md';
  return holds(/^#{2,3} \S/) && (!block.closed || (!quotesMarkdown && holds(/^```\w/)));
}
