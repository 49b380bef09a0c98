/**
 * Tests for vague wording, shared by all formats. Each looks for positive evidence in English words,
 * so text in another language matches nothing.
 */

const LONGEST_VAGUE_TEXT = 400;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+(?:'\p{L}+)?/gu) ?? [];

const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

const FUNCTION_WORDS = wordSet(`the and of to with that for from is are be it its this when then should must
  not each every all into after before which has have`);

const WORK_VERBS = wordSet(`add build change clean configure create enhance ensure finish fix handle implement
  improve install integrate make optimise optimize polish refactor set setup support update wire write`);

/** Words that say only that something is finished or good, or that hold such a sentence together. */
const EMPTY_WORDS = wordSet(`a all an and are as be been can check code confirm correct correctly done
  everything expected feature fine fully function functional functionality functioning functions good great
  happy has have implementation implemented intended is it it's its look looks make manually nice now ok okay
  properly ready right satisfied seems should smoothly successful successfully sure task test that the things
  this to user users verify well will work working works complete completed finished better clean`);

const PRAISE =
  /\b(?:works?|working(?! (?:tree|directory|copy))|functional|done|completed?|implemented|finished|good|great|fine|ok(?:ay)?|ready|happy|satisfied|better|nice)\b/i;

/** Whether text is clearly English. Rules that report the absence of something ask this first. */
export function isEnglish(text: string): boolean {
  const words = wordsOf(text.slice(0, 2_000));
  if (words.some((word) => /[^\p{Script=Latin}\p{N}']/u.test(word))) return false;
  const evidence = words.filter((word) => FUNCTION_WORDS.has(word) || WORK_VERBS.has(word)).length;
  return evidence > 0 && evidence * 12 >= words.length;
}

/** Whether text names a path, a symbol, a command, a literal or a number. */
export const namesSomethingExact = (text: string): boolean =>
  /[`"$=<>|\d]|\w[/\\_.]\w|\w\(|[a-z][A-Z]|\s--?[a-z]|\s\/\w|\b(?:npm|npx|pnpm|yarn|pytest|cargo|go (?:test|build|vet|mod)|git|curl|grep|docker|kubectl)\b/.test(
    text,
  );

/** The text itself, if it only stands in for something still to be written. */
export function placeholderIn(text: string): string | undefined {
  const trimmed = text.trim();
  const isPlaceholder =
    /^[[(<{]?(?:todo|tbd|tba|fixme|xxx|placeholder|to be (?:determined|decided|defined|written)|fill (?:this |me )?in|do (?:stuff|it|something|the (?:things?|work))|\.{3}|…|\?+)(?: ?[:-] ?[^\n]{0,60}| later| here)?[\])>}]?\.?$/i.test(
      trimmed,
    );
  // What a template leaves to fill in. A shell test has a blank after its bracket.
  const isSlot = /^\[(?!none\b|n\/a)[a-z][a-z ,'/:-]{2,150}\]$|^\{\{?[a-z_ ]{2,60}\}\}?$/i.test(trimmed);
  return isPlaceholder || isSlot ? trimmed : undefined;
}

/** Whether an instruction is a few general words with nothing exact in them: "implement auth". Filler is not counted. */
export function isBareInstruction(text: string, mostWords: number): boolean {
  if (text.length > LONGEST_VAGUE_TEXT) return false;
  const words = wordsOf(text);
  const telling = words.filter((word) => !FUNCTION_WORDS.has(word) && !EMPTY_WORDS.has(word));
  return telling.length <= mostWords && WORK_VERBS.has(words[0] ?? '') && !namesSomethingExact(text);
}

/** The first phrase that leaves a decision to the executor. */
export const ambiguousPhraseIn = (text: string): string | undefined =>
  /\b(?:make (?:it|this|them|things) (?:work|better|nicer?)|handle[sd]? (?:\w+ ){0,3}(?:appropriately|properly|accordingly)|as (?:needed|appropriate|necessary)|(?:where|if) appropriate|and so on|somehow|improve (?:the |it\b)|clean (?:it|things) up)/i
    .exec(text)?.[0]
    .trim();

/** Whether a criterion praises the result and names nothing that could be observed: "authentication works". */
export function isUnobservable(text: string): boolean {
  if (text.length > LONGEST_VAGUE_TEXT || namesSomethingExact(text) || !PRAISE.test(text)) return false;
  // One word may name the feature. More than that is a description of behaviour.
  return wordsOf(text).filter((word) => !EMPTY_WORDS.has(word)).length <= 1;
}
