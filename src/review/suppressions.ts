import { parseOnce, textOf, type Span } from '../core/source.js';
import { commentsOf } from '../text/lines.js';

/** `<!-- planvet-disable RULE: reason -->` silences one rule for the file that holds it. */
export interface Suppression {
  readonly rule: string;
  readonly reason: string;
  readonly at: Span;
}

export const suppressionsIn = parseOnce((source): Suppression[] => {
  if (!/planvet-disable/i.test(source.text)) return [];
  return commentsOf(source).flatMap((at) => {
    const comment = textOf(at).slice('<!--'.length, -'-->'.length).trim();
    const match = /^planvet-disable(?![\w-]):?\s*`?([^\s:`]*)`?[\s:–—-]*(.*)$/is.exec(comment);
    return match ? [{ rule: (match[1] ?? '').toLowerCase(), reason: match[2] ?? '', at }] : [];
  });
});

/** The rules that guard the review itself cannot be silenced from inside a file. */
export const canSilence = ({ rule, reason }: Suppression): boolean =>
  reason !== '' && !rule.startsWith('planvet/');
