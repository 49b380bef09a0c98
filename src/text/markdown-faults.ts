import type { Problem } from '../core/finding.js';
import { lineAround, type Source, type Span } from '../core/source.js';
import { conflictMarkerIn, coverageOf, fencesOf } from './lines.js';
import { blocksIn, fencesIn, type Fence, type MarkdownDocument } from './markdown-model.js';

const WORDING = {
  binary: ['The file holds NUL bytes, as UTF-16 and binary files do', 'Save it as UTF-8 text.'],
  conflict: ['A merge conflict starts here', 'Keep one side and remove the conflict markers.'],
  fence: [
    'This code fence is not closed and hides the sections after it',
    'Close the fence where its code ends.',
  ],
  comment: ['This comment is not closed and hides the rest of the file', 'Close it with `-->`.'],
} as const;

/** Where reading a plan failed, and why. */
export interface ReadingFault {
  readonly kind: keyof typeof WORDING;
  readonly at: Span;
}

/** Only the format can tell whether the headings inside a fence are the plan's own. */
export function faultIn(
  { source, root }: MarkdownDocument,
  swallowsSections: (fence: Fence) => boolean,
): ReadingFault | undefined {
  if (source.unreadable === 'binary') return { kind: 'binary', at: source.span(0) };
  const conflict = conflictMarkerIn(source);
  if (conflict) return { kind: 'conflict', at: conflict };
  const runaway = fencesIn(blocksIn(root)).find(swallowsSections);
  if (runaway) return { kind: 'fence', at: lineAround(runaway.at) };
  const comment = openCommentIn(source);
  return comment && { kind: 'comment', at: comment };
}

function openCommentIn(source: Source): Span | undefined {
  const isFenced = coverageOf(fencesOf(source));
  const lastClose = source.text.lastIndexOf('-->');
  const opening = [...source.text.matchAll(/^ {0,3}<!--/gm)].find(
    ({ index }) => index > lastClose && !isFenced(index),
  );
  return opening && lineAround(source.span(opening.index));
}

export function problemOf({ kind, at }: ReadingFault): Problem {
  const [cause, hint] = WORDING[kind];
  return { at, subject: kind, message: `${cause}, so the plan was not checked.`, hint };
}
