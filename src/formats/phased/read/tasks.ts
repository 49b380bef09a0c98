import type { Located, Span } from '../../../core/source.js';
import { placeholderIn } from '../../../core/wording.js';
import { plain } from '../../../text/markdown-inline.js';
import { columnOf, type Table } from '../../../text/markdown-model.js';
import { looksLikePath, withoutLines } from '../../../text/path-list.js';
import type { Task } from '../model.js';
import { OWNER_LABEL, readOwners } from './owners.js';

const LONGEST_TASK = 5_000;
const FILES_LABEL = /\b(?:(?:affected )?files?(?:\(s\))?(?: affected)?|paths?|touches)[*_]{0,2}:[*_]{0,2} ?/i;
export const FILES_COLUMN = /^(?:affected )?(?:files?|paths?)\b/i;
export const OWNER_COLUMN = /^(?:(?:primary|owning|assigned|lead) )?(?:agent|owner|assignee|skill)/i;
export const REASON_COLUMN = /reason|why|role|rationale|justif|responsib/i;

/** Whether a value says something, and is not a blank, a dash or "TBD". */
export const isFilled = (value = ''): boolean =>
  /[\p{L}\p{N}]/u.test(value) && !placeholderIn(plain(value.slice(0, 400)));

function pathsIn(text: string): string[] {
  const words = text.match(/`[^`\s]{1,300}`|[^\s`,;()[\]]{1,300}/g) ?? [];
  const paths = words.flatMap((word) => {
    const path = withoutLines(word.replace(/^[`"']|^\*\*(?=\w)|[`"'.:]{1,3}$/g, ''));
    // "read/write" and "Node.js" are words, and "/export" is a route or a skill.
    const isWord =
      !word.startsWith('`') && /^(?:(?!src|lib|app|docs|test)[\w-]+\/[\w-]+|[A-Z][a-z]+\.js)$/.test(path);
    return !isWord && !/^\/[^.]*$/.test(path) && looksLikePath(path) ? path : [];
  });
  return [...new Set(paths)];
}

/** A task from its lines. `fields` are those that a table gives in columns of their own. */
export function readTask(lines: readonly Located[], at: Span, fields: readonly string[] = []): Task {
  const text = [...lines.map(({ value }) => value), ...fields]
    .join(' ')
    .slice(0, LONGEST_TASK)
    .replace(/\s+/g, ' ');
  const ownerLabel = OWNER_LABEL.exec(text) ?? /(?:^|[ (])(?=`?@[a-z]+(?:-[a-z]+)+(?![\w/-]))/.exec(text);
  const filesLabel = FILES_LABEL.exec(text);
  const valueOf = (label: RegExpExecArray | null): string =>
    label ? text.slice(label.index + label[0].length) : '';
  const ownerLine = lines.find(({ value }) => OWNER_LABEL.test(value.slice(0, LONGEST_TASK)));

  const head = plain(text.slice(0, Math.min(ownerLabel?.index ?? Infinity, filesLabel?.index ?? Infinity)));
  const numbered = /^(?:task |T-?)?(\d+(?:\.\d+)*)[a-z]?\b[ .:)—–-]*/i.exec(head);
  const name = head
    .slice(numbered?.[0].length)
    .split(/ [—–] | --? |\. /)[0]
    ?.replace(/[ .,:(—–-]{1,5}$/, '')
    .replace(/ \(([^()\s]+)\)$/, (remark, word: string) => (pathsIn(word).length > 0 ? '' : remark));
  const files = pathsIn(text);
  const inWords = valueOf(filesLabel).split(OWNER_LABEL)[0] ?? '';
  return {
    title: name === undefined || name === '' ? head : name,
    number: numbered?.[1],
    text,
    files,
    namesFiles:
      files.length > 0 ||
      (isFilled(inWords) && !/^(?:various|several|multiple|many|misc)\b/i.test(inWords)) ||
      /\bno (?:\w+ )?files?\b/i.test(text),
    owners: readOwners(valueOf(ownerLabel), ownerLine?.at ?? at),
    at,
  };
}

/** The tasks of a table that has a Task column. */
export function tasksInTable(table: Table): Task[] {
  const task = columnOf(table, /^(?:tasks?|outcome)$/i);
  const labels = { Files: FILES_COLUMN, Owner: OWNER_COLUMN, Reason: REASON_COLUMN };
  const columns = Object.entries(labels).map(
    ([label, heading]) => [label, columnOf(table, heading)] as const,
  );
  return table.rows.flatMap(({ cells, at }) => {
    const fields = columns.flatMap(([label, column]) =>
      isFilled(cells[column]?.value) ? `. ${label}: ${cells[column]?.value ?? ''}` : [],
    );
    const title = cells[task];
    return title ? readTask([title], at, fields) : [];
  });
}
