import { parseOnce, type Source } from '../../../core/source.js';
import { proseLines } from '../../../text/lines.js';

export interface RubricFile {
  readonly source: Source;
  /** Each id once, in order. They are strings: 1.10 is not 1.1. */
  readonly rows: readonly string[];
  readonly declaredTotal: number | undefined;
}

/** A criterion is a table row whose first cell is `section.row`. No row of a scoring table starts so. */
const ROW = /^ {0,3}\|? {0,200}[*`]{0,2}(\d{1,3}\.\d{1,3}[a-z]?)[*`]{0,2} {0,200}\|/;
const TOTAL = /^[ *_>#-]{0,8}total criteria[*_: ]{1,6}(\d{1,4})\b/i;

export const readRubricFile = parseOnce((source): RubricFile => {
  const rows = new Set<string>();
  let declaredTotal: number | undefined;
  for (const { text } of proseLines(source)) {
    const [id, total] = [ROW.exec(text)?.[1], TOTAL.exec(text)?.[1]];
    if (id) rows.add(id);
    if (total) declaredTotal ??= Number(total);
  }
  return { source, rows: [...rows], declaredTotal };
});

export const miscounts = ({ rows, declaredTotal }: RubricFile): boolean =>
  declaredTotal !== undefined && declaredTotal !== rows.length;
