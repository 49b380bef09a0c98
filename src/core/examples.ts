/** Text to find in an example's file, and what to put there. */
export type Replacement = readonly [found: string, put: string];

/** Throws if the text is not there, so that an example cannot silently stay as it was. */
export function replaceOnce(text: string, [found, put]: Replacement): string {
  if (!text.includes(found)) throw new Error(`The example has no "${found}".`);
  return text.replace(found, () => put);
}
