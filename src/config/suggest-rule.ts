import { closest } from 'fastest-levenshtein';
import { nameOf } from '../core/paths.js';
import { didYouMean } from '../core/phrases.js';

/** A sentence that leads from an unknown rule id to a real one, with a space before it. */
export function suggestRule(typed: string, ids: readonly string[]): string {
  const names = ids.map(nameOf);
  const name = nameOf(typed);
  // The family is often left out, or is the wrong one.
  const isByName = names.includes(name) || (name === typed && didYouMean(name, names) !== '');
  const namesakes = isByName ? ids.filter((id) => nameOf(id) === closest(name, names)) : [];
  const wanted = namesakes.length > 0 ? closest(typed.slice(0, 100), namesakes) : typed;
  return didYouMean(wanted, ids) || ' `planvet explain` lists the rules.';
}
