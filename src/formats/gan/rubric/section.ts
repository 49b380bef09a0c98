import { uniqueBy } from '../../../core/collections.js';
import { nameOf } from '../../../core/paths.js';
import type { Located } from '../../../core/source.js';
import { clausesOf, fieldsIn, flatten, type Entry } from '../plan/entry.js';
import { pathsIn } from '../plan/files.js';
import { isNamedLikeRubric, KIT_RUBRICS, stemOf } from './locate.js';
import { rowMentionsIn } from './rows.js';

/** A Markdown file that the Rubric section names. It may be a rubric, or the brief that approved one. */
export interface Reference extends Located {
  readonly stem: string;
  /** Its place or the plan's use of it shows that it is a rubric, even if the file is absent. */
  readonly isRubric: boolean;
  /** It is named only to say that it is not used, or was not found. */
  readonly isDismissed: boolean;
}

/** The `## Rubric` section, as far as it can be read without the files. */
export interface RubricSection {
  readonly heading: Entry;
  readonly references: readonly Reference[];
  /** All but the adaptations and the critical rules, which may quote other rows and numbers. */
  readonly accounting: readonly Entry[];
  readonly critical: readonly Located[];
  readonly adaptations: readonly Located[];
}

/** No plan has more, and the limit bounds the work on one that only lists files. */
const MOST_REFERENCES = 20;

const CRITICAL = /^critical(?:[\w /&,-]{0,60}(?:[:|]|$))?/i;
const ADAPTATIONS = /^(?:approved )?adaptations?\b/i;
const BANDS = /^(?:scoring|bands)\b/i;
const DISMISSED =
  /\bnot (?:\w+ )?(?:selected|used|chosen|bound|needed|in scope|appl|found|present|exist|scored)|\b(?:unselected|excluded|omitted|absent|inapplicable|out of scope|legacy|copied from|copy of|upstream)\b|\bno [\w./-]+\.md|\.md[ :(—–-]{1,4}(?:is )?N\/A(?! ?[:\w])/i;

const without = (entries: readonly Entry[], labels: readonly RegExp[]): Entry[] =>
  entries
    .filter(({ text }) => !labels.some((label) => label.test(text)))
    .map((entry) => ({ ...entry, children: without(entry.children, labels) }));

export function readRubricSection(heading: Entry): RubricSection {
  const accounting = without(heading.children, [CRITICAL, ADAPTATIONS, BANDS]);
  return {
    heading,
    references: referencesIn(flatten(accounting)),
    accounting,
    critical: fieldsIn(heading.children, CRITICAL),
    adaptations: fieldsIn(heading.children, ADAPTATIONS),
  };
}

function referencesIn(entries: readonly Entry[]): Reference[] {
  const namespaces = new Set(entries.flatMap(({ text }) => rowMentionsIn(text).map((row) => row.namespace)));
  const named = entries.flatMap(({ text, at }) =>
    clausesOf(/^files: both\b/i.test(text) ? `${text}; ${KIT_RUBRICS.join('.md; ')}.md` : text).flatMap(
      (clause) =>
        pathsIn(clause)
          .filter((path) => /\w\.md$/i.test(path))
          .slice(0, MOST_REFERENCES)
          .map((value, index) => ({
            value,
            at,
            stem: stemOf(value),
            isDismissed: DISMISSED.test(clause),
            index,
          })),
    ),
  );
  const references = named.map(({ value, at, stem, isDismissed, index }, place) => ({
    value,
    at,
    stem,
    isRubric:
      KIT_RUBRICS.includes(stem) ||
      namespaces.has(stem) ||
      (place === 0 && isNamedLikeRubric(value) && stem !== 'readme'),
    // "A, a copy of B" and "A (B is not selected)" dismiss only B.
    isDismissed: isDismissed && !(place === 0 && named[1]?.index === index + 1),
  }));
  // A bare name is short for the path that the plan gives elsewhere.
  const withPath = new Set(references.filter(({ value }) => value !== nameOf(value)).map(({ stem }) => stem));
  return uniqueBy(references, ({ value }) => value)
    .filter(({ value, stem }) => value !== nameOf(value) || !withPath.has(stem))
    .slice(0, MOST_REFERENCES);
}
