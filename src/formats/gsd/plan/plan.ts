import type { Source } from '../../../core/source.js';
import { frontMatterValue, readFrontMatter } from '../../../text/front-matter.js';
import type { PlanFile } from '../layout/plan-files.js';
import type { Plan } from '../model.js';
import { readPlanDocument } from './document.js';

/** The front matter's `status`, in lower case, if it is one of `wanted`. The search spares most files a parse. */
export function statusAmong(source: Source, wanted: RegExp): string | undefined {
  const lines = source.text.match(/^status:.*/gim) ?? [];
  if (!lines.some((line) => wanted.test(line))) return undefined;
  const status = frontMatterValue(readFrontMatter(source), 'status')?.toLowerCase() ?? '';
  return status.search(wanted) === 0 ? status : undefined;
}

export const recordsExecution = (summary: Source | undefined): boolean =>
  summary !== undefined && !statusAmong(summary, /pending|skipped|blocked/i);

/** Undefined if the plan's file was not read. */
export function planOf(file: PlanFile, sources: ReadonlyMap<string, Source>): Plan | undefined {
  const source = sources.get(file.path);
  if (!source) return undefined;
  const summary = file.summaryPath === undefined ? undefined : sources.get(file.summaryPath);
  return {
    ...file,
    source,
    summary,
    executed: recordsExecution(summary),
    superseded: statusAmong(source, /superseded/i) !== undefined,
    get document() {
      return readPlanDocument(source);
    },
  };
}
