import { parseOnce, type Located } from '../../../core/source.js';

/** A hash as a plan writes it, perhaps shortened. */
export interface Hash extends Located {
  /** Undefined where it may as well be a commit, which no content can confirm. */
  readonly algorithm: string | undefined;
}

const ALGORITHMS = ['sha256', 'sha1', 'sha512', 'md5', 'blob'];
const HEX = /(?<![\w-])(?:(?:sha|md)\d{1,3}-)?([0-9a-f]{7,128}(?![\w+/-])|[0-9a-f]{4,6}(?=…|\.{3}))/gi;

const LABELS = /sha-?(?:256|512|1)(?!\d)|md5|blob|hash-object|commit|\bgit\b|blake|sha-?\d|@/gi;
/** The hash may be that of the brief, or of a part of the rubric. */
const OF_SOMETHING_ELSE =
  /\b(?:brief|design|ticket|spec)(?![\w/-])|\b(?:normali[sz]ed|canonical|combined|concatenated|of (?:the )?(?:rows|table|section))/i;

function algorithmOf(hex: string, before: string): string | undefined {
  if (OF_SOMETHING_ELSE.test(before.replace(/^.*;/, ''))) return undefined;
  const label = [...before.replace(/^.*[;,]/, '').matchAll(LABELS)]
    .map(([word]) => word.toLowerCase().replace('hash-object', 'blob').replace('-', ''))
    .at(-1);
  if (label === undefined) return hex.length === 64 ? 'sha256' : undefined;
  const isGitId = label === 'sha1' ? /commit|\bgit\b/i.test(before) : label === 'blob' && hex.length > 40;
  return ALGORITHMS.includes(label) && !isGitId ? label : undefined;
}

export function hashesIn({ value: text, at }: Located): Hash[] {
  return [...text.matchAll(HEX)].flatMap(({ 0: whole, 1: hex = '', index }) => {
    const before = text.slice(Math.max(index - 60, 0), index + whole.length - hex.length);
    const algorithm = algorithmOf(hex, before);
    const isTail = /(?:…|\.{3})$/.test(before);
    const isWord = !/\d/.test(hex) && algorithm === undefined;
    return isTail || isWord ? [] : { value: hex.toLowerCase(), at, algorithm };
  });
}

export function digestOf(text: string, algorithm: string): string {
  // Loaded on first use: most runs hash nothing, and the module costs start-up time.
  const { createHash } = process.getBuiltinModule('node:crypto');
  return algorithm === 'blob'
    ? digestOf(`blob ${Buffer.byteLength(text)}\0${text}`, 'sha1')
    : createHash(algorithm).update(text).digest('hex');
}

/** Every digest that an honest author could have got from this file, whatever line ends their checkout had. */
export const digestsOf = parseOnce(({ text }): readonly string[] => {
  const unix = text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  const forms = new Set([text, unix, unix.replaceAll('\n', '\r\n'), unix.trimEnd()]);
  return [...forms].flatMap((form) => ALGORITHMS.map((algorithm) => digestOf(form, algorithm)));
});
