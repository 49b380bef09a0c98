import { groupBy } from '../../../core/collections.js';
import { directoryOf, nameOf } from '../../../core/paths.js';
import { withoutExtension } from './extensions.js';

/** The names by which a file can be meant: without its extension, or as the directory that holds it. */
function formsOf(path: string): string[] {
  const forms = [withoutExtension(path.replace(/\.d\.ts$/, '.ts'))];
  for (let directory = directoryOf(path); directory !== ''; directory = directoryOf(directory))
    forms.push(directory);
  return forms.map((form) => `/${form.toLowerCase()}`);
}

/**
 * Finds what a written path may mean. It is generous, because a match only ever clears a reference: aliases,
 * relative specifiers, a missing or swapped extension and other letter case all meet the file.
 */
export class PathIndex<Item> {
  readonly #byName: Map<string, { form: string; item: Item }[]>;

  constructor(items: Iterable<Item>, pathOf: (item: Item) => string) {
    const entries = [...items].flatMap((item) => formsOf(pathOf(item)).map((form) => ({ form, item })));
    this.#byName = groupBy(entries, ({ form }) => nameOf(form));
  }

  find(written: string): Item[] {
    const tail = `/${withoutExtension(written.replace(/^(?:(?:\.\.?|[@~])\/)+/, '').replace(/\.d\.ts$|\/$/, '')).toLowerCase()}`;
    return (this.#byName.get(nameOf(tail)) ?? [])
      .filter(({ form }) => form.endsWith(tail))
      .map(({ item }) => item);
  }
}
