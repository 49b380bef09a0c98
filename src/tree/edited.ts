import { Source } from '../core/source.js';
import type { HistoryAnswers, HistoryQuestions, Listing, Tree } from '../core/tree.js';
import { contentId } from './content-id.js';

/** What became of a path: new text, the untouched content of another path, or nothing. */
export type Overlay = ReadonlyMap<string, { readonly text: string } | { readonly movedFrom: string } | null>;

/** A tree as it would be after some edits. Its history is that of the tree beneath. */
export class EditedTree implements Tree {
  constructor(
    private readonly beneath: Tree,
    private readonly overlay: Overlay,
  ) {}

  async list(): Promise<Listing> {
    const original = await this.beneath.list();
    const listing = new Map(original);
    for (const [path, content] of this.overlay) {
      const entry =
        content && 'text' in content
          ? { id: contentId(content.text), kind: 'file' as const }
          : content && original.get(content.movedFrom);
      if (entry) listing.set(path, entry);
      else listing.delete(path);
    }
    return listing;
  }

  async read(paths: readonly string[]): Promise<Source[]> {
    const origins = paths.flatMap((path) => this.#originOf(path) ?? []);
    const originals = (origins.length > 0 ? await this.beneath.read(origins) : []).values();
    return paths.map((path) => {
      const content = this.overlay.get(path);
      if (content && 'text' in content) return Source.fromBytes(path, Buffer.from(content.text));
      const { text, unreadable } = originals.next().value as Source;
      return new Source(path, text, unreadable);
    });
  }

  async history(questions: HistoryQuestions): Promise<HistoryAnswers> {
    const original = await this.beneath.list();
    const lastChanged = questions.lastChanged?.filter((path) => original.has(path));
    return this.beneath.history({ ...questions, lastChanged });
  }

  #originOf(path: string): string | undefined {
    const content = this.overlay.get(path);
    if (!content) return path;
    return 'movedFrom' in content ? content.movedFrom : undefined;
  }
}

/** A tree of files that exist only in memory, such as a rule's examples. */
export function memoryTree(files: Readonly<Record<string, string>>, history: HistoryAnswers = {}): Tree {
  const empty: Tree = {
    list: () => Promise.resolve(new Map()),
    read: () => Promise.resolve([]),
    history: () => Promise.resolve(history),
  };
  return new EditedTree(empty, new Map(Object.entries(files).map(([path, text]) => [path, { text }])));
}
