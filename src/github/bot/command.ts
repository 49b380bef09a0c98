import { code, didYouMean } from '../../core/phrases.js';
import { Source } from '../../core/source.js';
import { proseLines } from '../../text/lines.js';

export type Command =
  | { readonly name: 'review' }
  | { readonly name: 'repair'; readonly unsafe: boolean }
  | { readonly name: 'explain'; readonly rule: string }
  | { readonly name: 'unknown'; readonly problem: string };

const NAMES = ['review', 'repair', 'explain'];
const USAGE =
  'The commands are `/planvet review`, `/planvet repair`, `/planvet repair --unsafe` and `/planvet explain RULE`.';

/** The first line that starts with `/planvet`, and is not quoted, fenced, indented as code or commented out. */
export function commandIn(comment: string): Command | undefined {
  // With a personal token, our own comments come from a person and start workflows.
  if (comment.startsWith('<!-- planvet:')) return undefined;
  // In a comment, a fence that is never closed runs to the end.
  const closed = `${comment}\n${'`'.repeat(100)}\n${'~'.repeat(100)}`;
  const line = proseLines(new Source('', closed)).find(({ text }) => /^ {0,3}\/planvet(?:\s|$)/i.test(text));
  if (!line) return undefined;

  const [, name = '', ...rest] = line.text
    .trim()
    .replace(/[.!]$/, '')
    .replaceAll('`', '')
    .toLowerCase()
    .split(/\s+/);
  const argument = rest.join(' ');
  if (name === 'review' && argument === '') return { name };
  if (name === 'repair' && ['', '--unsafe'].includes(argument)) return { name, unsafe: argument !== '' };
  if (name === 'explain' && rest.length === 1) return { name, rule: argument };
  const guess = name === '' || NAMES.includes(name) ? '' : didYouMean(name, NAMES);
  return { name: 'unknown', problem: `${code(line.text)} is not a command.${guess} ${USAGE}` };
}
