import type { Located } from '../../../core/source.js';
import { placeholderIn } from '../../../core/wording.js';
import type { Field, Task } from '../model.js';
import { blank, findIn, partOf } from './fields.js';

/** The text with its code and quotations blanked, so that their words are not taken for the author's. */
export const withoutCode = (text: string): string =>
  text.replace(/```[^`]{0,5000}```|`[^`]{0,400}`|"[^"\n]{0,200}"/g, blank);

/** Sentences and list items. A full stop inside code or after "e.g." ends none. */
export function sentencesOf(field: Located): Located[] {
  const masked = field.value.replace(/```[^`]{0,5000}```|`[^`]{0,400}`|\b(?:e\.g|i\.e|etc|vs)\./g, (hidden) =>
    'x'.repeat(hidden.length),
  );
  const ends = masked.matchAll(
    /(?<!\n[ \t]{0,40}\d{1,2}|^\d)[.!?](?=\s)|\n(?=[ \t]{0,40}(?:\r?\n|[-*•] |\d{1,2}[.)] ))|$/g,
  );
  let start = 0;
  return [...ends].flatMap((end) => {
    const text = field.value.slice(start, end.index + end[0].length);
    const sentence = partOf(field, start + text.length - text.trimStart().length, text.trim());
    start += text.length;
    return /\p{L}/u.test(text) ? sentence : [];
  });
}

/** Brackets are legal in route paths, so only what KELAR's generator and template leave behind counts. */
export function placeholderOf(field: Field): Located | undefined {
  if (field.tag === 'depends_on') return undefined;
  if (placeholderIn(field.value)) return field;
  const marked = findIn({ ...field, value: withoutCode(field.value) }, /\[(?:TODO|TBD)\b[^\]\n]{0,120}\]?/);
  if (marked) return marked;
  return field.tag === 'file' ? findIn(field, /\[[Ff]eature\](?=\w{0,20}\.\w)/) : undefined;
}

/** A field that says something. An empty one or a placeholder has a finding of its own. */
export const filled = (field: Field | undefined): Field | undefined =>
  field && field.value !== '' && !placeholderOf(field) ? field : undefined;

/** Each task that has an action to judge, with that action. */
export const actionsOf = (tasks: readonly Task[]): { task: Task; action: Field }[] =>
  tasks.flatMap((task) => {
    const action = filled(task.fields.action);
    return action ? { task, action } : [];
  });

const COMMON_WORDS = `able about add after all allow also and any are before been both but can could does each every
  existing feature file for from get gets has have into its let lets make may more must new not now one only other our
  own see should src test than that the their them then there they this through use user users using via was what when
  where which while who will with within without would you your`;

let commonWords: ReadonlySet<string> | undefined;

/** The first letters of each word that carries meaning, so that "exports" meets `csvExporter`. */
export function topicsOf(text: string): Set<string> {
  const common = (commonWords ??= new Set(COMMON_WORDS.split(/\s+/)));
  const words =
    text
      .normalize()
      .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
      .toLowerCase()
      .match(/[a-z]{3,}/g) ?? [];
  return new Set(words.filter((word) => !common.has(word)).map((word) => word.replace(/s$/, '').slice(0, 4)));
}

/** Whether a text holds a name as a whole word. The name is an identifier. */
export const namesSymbol = (text: string, name: string): boolean =>
  new RegExp(`(?<![\\w$])${name.replaceAll('$', '\\$')}(?![\\w$])`, 'i').test(text);
