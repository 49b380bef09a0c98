import { uniqueBy } from '../../../core/collections.js';
import { parseOnce, type Located } from '../../../core/source.js';
import { proseLines } from '../../../text/lines.js';
import { ID, idKey } from './ids.js';

const DECISION = new RegExp(String.raw`^( {0,3}[-*+] {1,4}\*\*)(?=D\d{0,4}-)(${ID})(?=:|\*\*| ?[([–—-])`);
const NOT_OWED_TAG =
  /\[[\w, ]{0,40}?(?:informational|folded|deferred)|^[^:]{0,40}:\W{0,6}(?:out of scope|deferred)/i;
const NOT_OWED_SECTION =
  /discretion|deferred|folded|out of scope|non-goals|advisory|informational|carr(?:y|ied)[ -](?:forward|over)/i;

/** The decisions in a phase's context that its plans must carry out. */
export const readOwedDecisions = parseOnce((source): Located[] => {
  const owed: Located[] = [];
  const hasBlock = /<decisions>/i.test(source.text);
  let isInBlock = !hasBlock;
  let excusedLevel: number | undefined;
  for (const { text, at } of proseLines(source)) {
    const [, closes, tag] = /^\s{0,8}<(\/?)(decisions|deferred)>/i.exec(text) ?? [];
    if (tag) {
      isInBlock = closes ? !hasBlock : tag.toLowerCase() === 'decisions';
      excusedLevel = undefined;
    }
    const level = /^#{2,6}(?= )/.exec(text)?.[0].length;
    if (level && level <= (excusedLevel ?? 0)) excusedLevel = undefined;
    if (level && NOT_OWED_SECTION.test(text)) excusedLevel ??= level;

    const [, lead = '', id] = DECISION.exec(text) ?? [];
    if (!id || !isInBlock || excusedLevel !== undefined || NOT_OWED_TAG.test(text)) continue;
    owed.push({ value: id, at: source.span(at.start + lead.length, at.start + lead.length + id.length) });
  }
  return uniqueBy(owed, ({ value }) => idKey(value));
});
