import { parseOnce, textOf, type Span } from '../core/source.js';
import { commentsOf } from '../text/lines.js';

/** `<!-- planvet-disable RULE: reason -->` silences one rule for the file that holds it. */
export interface Suppression {
  readonly rule: string;
  readonly reason: string;
  /** False for another linter's forms, such as `-next-line` or a list of rules, and if no rule is named. */
  readonly isWellFormed: boolean;
  readonly at: Span;
}

export const suppressionsIn = parseOnce((source): Suppression[] => {
  if (!/planvet-disable/i.test(source.text)) return [];
  return commentsOf(source).flatMap((at) => {
    const comment = textOf(at).slice('<!--'.length, -'-->'.length).trim();
    const match = /^planvet-disable([\w-]*):?\s*`?([^\s:,`]*)`?([\s:–—-]*)(.*)$/is.exec(comment);
    if (!match) return [];
    const [, variant, rule = '', separator = '', reason = ''] = match;
    const namesMore = separator.trim() === '' && /^(?:,|`?\w+\/[\w-]+`?\s*(?:[:,]|$))/.test(reason);
    return { rule: rule.toLowerCase(), reason, isWellFormed: !variant && rule !== '' && !namesMore, at };
  });
});

/** The rules that guard the review itself cannot be silenced from inside a file. */
export const canSilence = ({ rule, reason, isWellFormed }: Suppression): boolean =>
  isWellFormed && reason !== '' && !rule.startsWith('planvet/');
