import type { Format, Scope } from '../../core/format.js';
import { nameOf } from '../../core/paths.js';
import type { Snapshot } from '../../core/snapshot.js';
import type { Source } from '../../core/source.js';
import { faultIn } from '../../text/markdown-faults.js';
import type { Fence } from '../../text/markdown-model.js';
import { markdownPlanLoader } from '../markdown-plans.js';
import type { PlanFile } from './model.js';
import { readDocument } from './plan/document.js';
import { entriesIn } from './plan/from-markdown.js';
import { bindRubrics, pathsToRead } from './rubric/bind.js';
import { isNamedLikeRubric } from './rubric/locate.js';
import { readRubricSection } from './rubric/section.js';
import { isPlan } from './recognise.js';

const readPlans = markdownPlanLoader((markdown) => {
  const { source, root, overLimit } = markdown;
  const document = readDocument(entriesIn(root), source);
  const heading = document.sections.get('Rubric');
  const rubricSection = heading && readRubricSection(heading);
  return { source, overLimit, fault: faultIn(markdown, swallowsHeadings), document, rubricSection };
});

export async function loadPlans(files: Snapshot, scope: Scope, rules: Format['rules']): Promise<PlanFile[]> {
  const { touched } = scope;
  // Any plan may bind a rubric that changed, and only its text can tell.
  const changedRubrics = [...(touched ?? [])].filter(isNamedLikeRubric).map(nameOf);
  const searched = changedRubrics.length > 0 ? { ...scope, touched: undefined } : scope;
  const resembles = (source: Source): boolean =>
    isPlan(source) &&
    (!touched || touched.has(source.path) || changedRubrics.some((name) => source.text.includes(name)));

  const read = await readPlans(files, searched, { rules, resembles });
  const sources = await files.read(
    read.flatMap(({ source, rubricSection }) =>
      rubricSection ? pathsToRead(rubricSection, source.path, files) : [],
    ),
  );
  return read.map(({ source, overLimit, fault, document, rubricSection }): PlanFile => {
    if (overLimit || source.unreadable === 'too-large') return { source, overLimit };
    if (fault) return { source, fault };
    const rubrics = rubricSection ? bindRubrics(rubricSection, source.path, files, sources) : [];
    const name = document.feature || nameOf(source.path);
    return { source, plan: { ...document, source, name, rubricSection, rubrics } };
  });
}

/** A fence that is left open runs to the end of the file, or to the end of the next block of code. */
function swallowsHeadings({ lines, language, closed }: Fence): boolean {
  const holds = (pattern: RegExp): boolean => lines.some(({ value }) => pattern.test(value));
  const quotesMarkdown = language === 'markdown' || language === 'md';
  return holds(/^#{2,3} \S/) && (!closed || (!quotesMarkdown && holds(/^```\w/)));
}
