import { groupBy } from '../../../core/collections.js';
import type { FileNames } from '../../../core/snapshot.js';
import type { Source } from '../../../core/source.js';
import { readRubricFile, type RubricFile } from './file.js';
import { digestsOf, hashesIn, type Hash } from './hash.js';
import { isOutOfSight, locateRubric } from './locate.js';
import { passagesIn, type Passage } from './passages.js';
import { rowMentionsIn } from './rows.js';
import type { Reference, RubricSection } from './section.js';
import { sumsIn, type Sum } from './sums.js';

/** A rubric that a plan selects, with its file and with what the plan says of it. */
export interface Rubric {
  readonly reference: Reference;
  readonly stem: string;
  /** `unreadable` stands for a file that may well be right: outside the repository, or in another layout. */
  readonly file: RubricFile | 'absent' | 'unreadable';
  readonly passages: readonly Passage[];
  readonly sums: readonly Sum[];
  readonly hashes: readonly Hash[];
  /** Whether any hash in the section is that of the file. */
  readonly isConfirmed: boolean;
}

export const pathsToRead = (section: RubricSection, planPath: string, files: FileNames): string[] =>
  section.references.flatMap(({ value }) => locateRubric(value, planPath, files) ?? []);

export function bindRubrics(
  section: RubricSection,
  planPath: string,
  files: FileNames,
  sources: ReadonlyMap<string, Source>,
): Rubric[] {
  const fileOf = ({ value }: Reference): Rubric['file'] => {
    const source = sources.get(locateRubric(value, planPath, files) ?? '');
    if (!source) return isOutOfSight(value, files) ? 'unreadable' : 'absent';
    const file = readRubricFile(source);
    return file.rows.length > 0 ? file : 'unreadable';
  };
  const byStem = groupBy(section.references, ({ stem }) => stem);
  const candidates = [...byStem.values()].flatMap((references) => {
    const found = references.map((reference) => ({
      reference,
      stem: reference.stem,
      file: fileOf(reference),
    }));
    const used = found.filter(({ reference }) => !reference.isDismissed);
    return [...used.filter(({ file }) => file !== 'absent'), ...used, ...found].slice(0, 1);
  });
  const isRubric = ({ reference, file }: (typeof candidates)[number]): boolean =>
    reference.isRubric || (typeof file !== 'string' && file.declaredTotal !== undefined);
  const rubrics = candidates.filter(isRubric);
  const passages = passagesIn(
    section.accounting,
    rubrics.map(({ stem }) => stem),
  );
  const isScored = (stem: string): boolean =>
    passages.some((passage) => passage.about === stem && sumsIn(passage).some(({ result }) => result > 0));
  const bindings = passagesIn(section.accounting, [...byStem.keys()]);
  const namespaces = new Set(
    passages.flatMap(({ value }) => rowMentionsIn(value).map((row) => row.namespace)),
  );
  const isHashed = (stem: string): boolean =>
    bindings.some((passage) => passage.about === stem && hashesIn(passage).length > 0);
  // A rubric with no sum, rows or hash of its own may be named only to say why it was left out.
  const offered = rubrics.filter(({ reference }) => !reference.isDismissed);
  const inUse = rubrics.filter(
    ({ reference, stem }) =>
      isScored(stem) || (!reference.isDismissed && (namespaces.has(stem) || isHashed(stem))),
  );
  const selected =
    inUse.length > 0 ? inUse : [...offered.filter(({ file }) => file !== 'absent'), ...offered].slice(0, 1);

  const allHashes = bindings.flatMap(hashesIn);
  return selected.map((rubric) => {
    const isOwn = ({ about }: Passage): boolean =>
      about === rubric.stem || (selected.length === 1 && about === undefined);
    const own = selected.length === 1 ? passages : passages.filter(isOwn);
    const digests =
      typeof rubric.file === 'string' || allHashes.length === 0 ? [] : digestsOf(rubric.file.source);
    return {
      ...rubric,
      passages: own,
      sums: passages.filter(isOwn).flatMap(sumsIn),
      hashes: bindings.filter(isOwn).flatMap(hashesIn),
      isConfirmed: allHashes.some(({ value }) => digests.some((digest) => digest.startsWith(value))),
    };
  });
}

/** The hash that shows that the plan was written against another text than the file's. */
export function staleHashOf({ file, hashes, isConfirmed }: Rubric): Hash | undefined {
  // Bytes that are not UTF-8 were lost in decoding, so no digest of the text would be the file's.
  if (typeof file === 'string' || isConfirmed || file.source.text.includes('\uFFFD')) return undefined;
  return hashes.find(({ algorithm }) => algorithm !== undefined);
}
