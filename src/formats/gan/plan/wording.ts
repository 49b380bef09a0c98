/** The phrases of the GAN contract that several rules look for. */

export const NOT_APPLICABLE = String.raw`(?:\bN\/A\b|\bnot applicable\b|\binapplicable\b)`;

export const saysNone = (text: string): boolean =>
  /^(?:none|nothing|nil|n\/a|no(?: (?:\w+ )?(?:adaptations?|changes?)\b|\.?$)|0|[—–-]?$)(?!\w)/i.test(text);

export const isNegated = (text: string): boolean =>
  /\b(?:no|not|never|none|nothing|neither|without|cannot|avoid|forbidden|instead of|rather than)\b|n['’]t\b/i.test(
    text,
  );

export const namesAllScenarios = (text: string): boolean =>
  /\b(?:all|every|each|four|both)\b(?: [\w-]+){0,3} (?:scenarios?|slots?)\b/i.test(text);

/** Whether anything is said at all, in any script. */
export const hasWords = (text: string): boolean => /\p{L}{2}/u.test(text);

const TEMPLATE_BLANK =
  /^<(?:feature|name|reason|boundaries|enumeration|[a-z][\w-]{0,30}[ ,/;][^<>="]{2,200})>\.?$/i;

/** Whether a value is still the contract's `<blank>`. */
export const isTemplateBlank = (value: string): boolean => TEMPLATE_BLANK.test(value);

/** "persistence: N/A", and what follows it. */
export const WAIVED_PERSISTENCE = new RegExp(
  String.raw`\bpersistence(?: is)?[ :|—–-]{1,3}${NOT_APPLICABLE}(.*)`,
  'i',
);
