import { directoryOf, nameOf } from '../../../core/paths.js';
import { leadingPhaseIds, type PhaseId } from './phase-id.js';

/** What a plan's file name says. GSD takes a plan's id from there, never from its front matter. */
export interface PlanFile {
  readonly path: string;
  /** The name less `-PLAN.md`: "03-01-auth". */
  readonly id: string;
  /** As people call it: "03-01". */
  readonly name: string;
  /** The phase that the file name gives. */
  readonly phaseId: PhaseId | undefined;
  /** The plan number as spelled: "01", "04b". */
  readonly number: string | undefined;
  /** `nested` plans lie in `plans/`. The executor does not see a `misnamed` or a `buried` one. */
  readonly placement: 'standard' | 'nested' | 'misnamed' | 'buried';
  /** Where a standard name would put it. */
  readonly standardPath: string;
  readonly summaryPath: string | undefined;
}

const NOT_A_PLAN = /-OUTLINE\.md$|\.pre-bounce\.md$/i;
export const PLAN_NUMBER = String.raw`\d{1,4}[a-z]?(?:\.\d+)*`;
const LEADING_NUMBER = new RegExp(`^${PLAN_NUMBER}(?=-|$)`, 'i');
const NUMBER_AFTER_PLAN = new RegExp(String.raw`^(?:(.+)-)?PLAN-(${PLAN_NUMBER})(-.+)?\.md$`, 'i');

/** A plan's number without padding or letter case. */
export const planNumberKey = (number: string): string => number.replace(/^0+(?=\d)/, '').toLowerCase();

/** The plans among the files at any depth in a phase or quick-task directory. */
export function planFilesIn(directory: string, files: readonly string[], phaseId?: PhaseId): PlanFile[] {
  const byLowerCase = new Map(files.map((path) => [path.toLowerCase(), path]));
  return files.flatMap((path) => {
    const fileName = nameOf(path);
    const naming = /plan/i.test(fileName) && readName(fileName, phaseId);
    const placement = naming && placementOf(fileName, directoryOf(path).slice(directory.length + 1), naming);
    if (!naming || !placement) return [];

    const { stem, number } = naming;
    const phaseText = (naming.phaseId ?? phaseId)?.text;
    const name = phaseText && number ? `${phaseText}-${number}` : stem || nameOf(directory);
    const base = fileName.slice(0, -'.md'.length);
    const summaryNames = [base.replace(/PLAN(?=-\d|$)/i, 'SUMMARY'), `${base}-SUMMARY`, `${name}-SUMMARY`];
    const summaryPath = [directoryOf(path), directory]
      .flatMap((home) =>
        summaryNames.map((summary) => byLowerCase.get(`${home}/${summary}.md`.toLowerCase())),
      )
      .find(Boolean);
    const standardStem = naming.phaseId || !number || !phaseText ? stem : `${phaseText}-${stem}`;
    const standardPath = `${directory}/${standardStem ? `${standardStem}-` : ''}PLAN.md`;
    return [{ path, id: stem, name, phaseId: naming.phaseId, number, placement, standardPath, summaryPath }];
  });
}

export const isSummaryName = (fileName: string): boolean => /(?:^|-)SUMMARY(?:-\d.*)?\.md$/i.test(fileName);

/** Whether a file name is one that some placement would make a plan. */
export const isPlanName = (fileName: string): boolean =>
  !isDerived(fileName) && (/(?:^|-)PLAN\.md$/i.test(fileName) || NUMBER_AFTER_PLAN.test(fileName));

const isDerived = (fileName: string): boolean => NOT_A_PLAN.test(fileName) || isSummaryName(fileName);

interface Naming {
  /** The name with the word PLAN and the extension taken out. */
  readonly stem: string;
  readonly phaseId: PhaseId | undefined;
  readonly number: string | undefined;
}

function readName(fileName: string, directoryId?: PhaseId): Naming | undefined {
  if (isDerived(fileName)) return undefined;
  const ending = /^(?:(.*)-)?PLAN\.md$/i.exec(fileName);
  if (ending) {
    const stem = ending[1] ?? '';
    const ids = leadingPhaseIds(stem);
    const isOwn = (id: PhaseId): boolean => id.text === directoryId?.text || id.key === directoryId?.key;
    // A plan may leave out the milestone that its directory gives.
    const isShortened =
      directoryId?.milestone !== undefined && directoryId.key.endsWith(`-${ids[0]?.key ?? ''}`);
    const phaseId =
      ids.find(isOwn) ?? (isShortened && ids[0] ? { ...directoryId, text: ids[0].text } : ids[0]);
    const rest = stem.slice((phaseId?.text.length ?? 0) + 1);
    const number = phaseId && LEADING_NUMBER.exec(rest)?.[0];
    // In `01-PLAN.md` of phase 3, the only number is the plan's.
    if (phaseId && !number && directoryId && !isOwn(phaseId))
      return { stem, phaseId: undefined, number: phaseId.text };
    return { stem, phaseId, number };
  }
  const [, prefix, number, slug = ''] = NUMBER_AFTER_PLAN.exec(fileName) ?? [];
  if (!number) return undefined;
  const phaseId = prefix === undefined ? undefined : leadingPhaseIds(prefix).at(-1);
  return { stem: `${prefix ? `${prefix}-` : ''}${number}${slug}`, phaseId, number };
}

function placementOf(
  fileName: string,
  subdirectory: string,
  naming: Naming,
): PlanFile['placement'] | undefined {
  if (subdirectory === '' && /(?:^|-)PLAN\.md$/.test(fileName)) return 'standard';
  if (subdirectory === 'plans' && NUMBER_AFTER_PLAN.test(fileName)) return 'nested';
  // Without a number it is a note such as `test-plan.md`, and some directories are for setting plans aside.
  const isSetAside = /(?:^|\/)[._]|archive|old|superseded|deprecated|backup|draft|abandon|defer/i.test(
    subdirectory,
  );
  if (isSetAside || (naming.number === undefined && (naming.stem !== '' || subdirectory !== '')))
    return undefined;
  return subdirectory === '' ? 'misnamed' : 'buried';
}
