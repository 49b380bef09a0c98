import { parseOnce, type Located, type Source } from '../../../core/source.js';
import { readDate } from './dates.js';
import { headerField } from './fields.js';

/** What a pause file, a debug session or a verification says about itself. */
export interface Note {
  readonly source: Source;
  /** The first word, in lower case. */
  readonly status: Located | undefined;
  /** When it was last worked on, if it says so. */
  readonly updated: Located<Date> | undefined;
}

const DATE_FIELDS = ['last updated|updated(?: at)?', 'paused(?: at| on)?|timestamp|date'];

export const readNote = parseOnce((source): Note => ({
  source,
  status: firstWord(headerField(source, 'status')),
  get updated() {
    return lastUpdate(source);
  },
}));

const lastUpdate = parseOnce((source): Note['updated'] => {
  const dates = DATE_FIELDS.flatMap((name) => {
    const field = headerField(source, name);
    const value = field && readDate(field.value);
    return field && value ? [{ value, at: field.at }] : [];
  });
  return dates[0];
});

function firstWord(field: Located | undefined): Located | undefined {
  if (!field) return undefined;
  const { source, start, end } = field.at;
  const word = /[a-z][\w-]*/i.exec(source.text.slice(start, end));
  if (!word) return undefined;
  const at = source.span(start + word.index, start + word.index + word[0].length);
  return { value: word[0].toLowerCase().replaceAll('-', '_'), at };
}
