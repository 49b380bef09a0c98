import { posix } from 'node:path';
import { directoryOf, nameOf } from '../../../core/paths.js';
import type { Source } from '../../../core/source.js';
import { isPlanName } from '../layout/plan-files.js';
import { isCommonName } from './locate.js';

const GONE = String.raw`(?:delet|remov|renam|mov|relocat|supersed|merg|consolidat|inlin|descop|retir|eliminat)(?:e|es|ed|ing|al|ion)|defer\w{0,4}|drop(?:s|ped)?|skip(?:s|ped)?|omit(?:s|ted)?|replaced|folded|postponed|abandoned|reverted|split|not (?:yet )?(?:be )?(?:created?|written|needed|committed|produced|generated|added|built|implemented|tracked|exist)|never (?:created|written)|no longer|git-?ignored`;
/** "Renamed the old module `a.ts`", in one sentence. */
const GONE_BEFORE = new RegExp(
  String.raw`(?<![\w/.-])(?:${GONE}|instead of|rather than|in place of|git (?:rm|mv)|rm|plan\b[^.;]{0,40} (?:listed|specified|named|assumed|called for))(?![\w/-]|\.\w)(?:[^.;]|\.\w){0,80}$`,
  'i',
);
/** "`a.ts` was deleted" and "a.ts (deferred)", but not "a.ts lists deleted users". */
const GONE_AFTER = new RegExp(
  String.raw`^(?:(?:\W{1,8}\w+){0,4}?\W{1,8}(?:was|were|is|are|been|does|did)(?:\W{1,3}\w+)?)?\W{1,8}(?:${GONE})\b`,
  'i',
);
/** "a.ts - Removed the old flag" tells of an edit, where "a.ts - removed in task 2" does not. */
const TAKES_AN_OBJECT =
  /^\W{1,8}(?:(?:delet|remov|mov|merg|consolidat|inlin|eliminat|replac)e[sd]?|drop(?:s|ped)?|split) (?!(?:in|into|to|from|by|as|with|because|since|after|during|and|per|for|at|on|here|out|along|instead|(?:the |this )?(?:entire |whole )?file|\w+ly)\b)[\w`"/]/i;
/** "Merged two rows in a.ts" and "removed the flag from a.ts" name the place of an edit. */
const NAMES_A_PLACE =
  /\b(?:in|into|inside|within|to|with|by|(?:remov|delet|eliminat)\w+\b[^.;]{0,80} from)[ `*'"]{1,4}$/i;
/** What was put off or never made may be all that the file would have held. */
const PUT_OFF = /\b(?:defer|skip|omit|postpon|descop|abandon|drop|instead of|rather than|plan\b)/i;

function isGoneBefore(before: string, orEmptied: boolean): boolean {
  const [clause] = GONE_BEFORE.exec(before) ?? [];
  return clause !== undefined && (orEmptied || PUT_OFF.test(clause) || !NAMES_A_PLACE.test(clause));
}

/** A heading or a YAML key such as `deleted:`, which speaks for the list under it. */
const GONE_LABEL = new RegExp(String.raw`^\W*(?:files?[ _-])?(?:${GONE})(?:[ _-]\w+){0,2}\W*$`, 'i');
const LIST_ITEM = /^\s*(?:[-*+|]|\d+\.)\s/;
/** A plan that writes its tests first says this of the file that comes next. */
const NOT_YET = /\bnot (?:yet (?:exist|create)\b|(?:exist|create)\b(?=.{0,80}\byet\b))/gi;
const CONTEXT = 160;

/** "a.ts → b.ts". An arrow also leads from a command to its result, and from a source to its output. */
function pointsToNewName(name: string, after: string): boolean {
  const target = /^\W{0,4}(?:→|->)[ `]{0,4}([\w./-]*\w)/.exec(after)?.[1];
  return target !== undefined && posix.extname(target) === posix.extname(name);
}

/**
 * Whether a document says that a file was deleted, renamed or put off. Merely naming the file says nothing.
 * Where the change is known to delete the file, `orEmptied` lets "delete the ledger in a.ts" say so too.
 */
export function saysItIsGone(source: Source, path: string, { orEmptied = false } = {}): boolean {
  const name = nameOf(path);
  if (!source.text.includes(name)) return false;
  const text = isPlanName(nameOf(source.path)) ? source.text.replace(NOT_YET, '') : source.text;
  let label = '';
  return text.split('\n').some((line) => {
    if (line.trim() !== '' && !LIST_ITEM.test(line)) label = line.slice(0, CONTEXT);
    const parts = line.split(name);
    return parts.slice(1).some((after, index) => {
      const before = parts[index]?.slice(-CONTEXT) ?? '';
      if (/[\w-]$/.test(before) || /^\w/.test(after)) return false;
      const folder = /([\w.-]+)\/$/.exec(before)?.[1];
      if (folder && isCommonName(path) && folder !== nameOf(directoryOf(path))) return false;
      const [sentence = ''] = after.slice(0, CONTEXT).split(/\. (?=[A-Z])/);
      return (
        GONE_LABEL.test(label) ||
        pointsToNewName(name, after.slice(0, CONTEXT)) ||
        isGoneBefore(before.replace(/[\w./-]*$/, ''), orEmptied) ||
        (GONE_AFTER.test(sentence) && !TAKES_AN_OBJECT.test(sentence))
      );
    });
  });
}

/** Whether what a plan says beside a file is that it will not, or need not, be there afterwards. */
export const isMeantToBeAbsent = (remark: string): boolean =>
  /^\W*(?:file )?(?:to be )?(?:delete|remove|renamed|moved|absent|optional|conditional|temporary|if\b|only if|or\b)|\b(?:not|no longer) (?:exist|committed|tracked)|git-?ignored|\((?:deleted?|removed?|optional|or|only if|if (?:needed|necessary|required))\b|\b(?:option|hypothesis|approach|variant) \w+ only\b|\bor (?:similar|equivalent)/i.test(
    remark,
  );
