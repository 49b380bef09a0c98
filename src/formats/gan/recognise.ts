import { parseOnce } from '../../core/source.js';
import { proseLines } from '../../text/lines.js';
import { formatOfUnread, headingsOf } from '../markdown-plans.js';
import { TITLE } from './plan/document.js';

const MARKS_OF_THE_CONTRACT = [
  /^\W{0,12}(?:scenario |S)[^()]{1,20}\((?:happy[ -]path|empty state|error state|auth-required)\)/i,
  /^\W{0,12}plan status\W{1,8}(?:ready|blocked)\b/i,
  /^#+ .{0,8}anti-slop checklist/i,
];

/** The title alone is not enough: it also heads notes on machine learning. */
export const isPlan = parseOnce((source): boolean => {
  if (source.unreadable) return formatOfUnread(source) === 'gan';
  if (!/GAN[\s-]Plan/i.test(source.text)) return false;
  const [title] = headingsOf(source);
  if (!title || !TITLE.test(title.text)) return false;
  return proseLines(source).some(({ text }) =>
    MARKS_OF_THE_CONTRACT.some((mark) => mark.test(text.replace(/\s/g, ' '))),
  );
});
