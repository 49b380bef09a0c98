import type { Span } from '../../../core/source.js';
import { placeholderIn } from '../../../core/wording.js';
import type { Owner } from '../model.js';

export const OWNER_LABEL =
  /(?:^|[([.,;|·—–]\s?|-\s|\s(?=[*_]{0,2}[A-Z])|`\s)[*_]{0,2}(?:[Oo]wn(?:ers?|ing agent)|[Aa]gents?|[Aa]ssign(?:ee|ed to)|[Ss]kill)[*_]{0,2}:[*_]{0,2}\s?|\b[Oo]wned by\s/;

const NAME =
  /^(?:the |skill |agent )?[`*@/[]{0,4}([A-Z][a-z]+(?: [A-Z][a-z]+){1,2}\b|\p{L}[\p{L}\p{N}_]*(?:[:-][\p{L}\p{N}_]+)*)[`*\]]{0,4}(?: (?:skill|agent)\b)?/u;
const JOINT = /^(?:,? (?:and|or) | ?[+&] ?|(, | ?\/ ?))/;
const NOBODY = /^(?:none|nobody|n|unassigned|unknown|someone|anyone|tbd|tba|todo)$/;
const MODEL = /^(?:claude|gpt|gemini|opus|sonnet|haiku)\b/;

export const normalName = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/^.*:|^[@/]/, '')
    .replace(/[ _]/g, '-');

/** The owners that a value starts with: "`backend-specialist` (it owns the API)", "frontend + backend". */
export function readOwners(value: string, at: Span): Owner[] {
  const text = value.slice(0, 400).trim();
  const first = NAME.exec(text);
  const names = [normalName(first?.[1] ?? '')];
  if (!first || placeholderIn(text) || NOBODY.test(names[0] ?? '')) return [];
  let rest = text.slice(first[0].length);
  for (let joint = JOINT.exec(rest); joint; joint = JOINT.exec(rest)) {
    const next = NAME.exec(rest.slice(joint[0].length));
    const name = normalName(next?.[1] ?? '');
    const after = rest.slice(joint[0].length + (next?.[0].length ?? 0));
    // After a comma a reason may follow too, so there a name must look like one.
    const looksLikeName = joint[1] === undefined || name.includes('-') || next?.[0].startsWith('`');
    const endsThere = /^(?:$|[.,;)](?!\w)| ?[(+&—–]| (?:and|or|-) )/.test(after);
    if (!next || !looksLikeName || !endsThere || MODEL.test(name)) break;
    names.push(name);
    rest = after;
  }
  const explained = /^[ ,:(—–-]+(?!files?\b)\p{L}|\b(?:reason|role|why|because)\b/iu.test(rest);
  return [...new Set(names)].map((name) => ({ name, explained, at }));
}
