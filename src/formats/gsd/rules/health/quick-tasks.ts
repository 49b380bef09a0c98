import { nameOf } from '../../../../core/paths.js';
import type { Commit } from '../../../../core/tree.js';
import { dayOf } from '../../documents/dates.js';
import { likeness } from '../../documents/names.js';
import { isSummaryName } from '../../layout/plan-files.js';
import type { Phase } from '../../model.js';

export const QUICK_HEADING = '### Quick Tasks Completed';
export const QUICK_COLUMNS = ['#', 'Description', 'Date', 'Commit', 'Directory'];
export const QUICK_HEADER = [`| ${QUICK_COLUMNS.join(' | ')} |`, `|${'---|'.repeat(QUICK_COLUMNS.length)}`];

/** `260506-r4d`, or a counter in older projects. */
export const quickIdOf = ({ name }: Phase): string =>
  /^(?:\d{6}-[a-z\d]{3}|\d+)(?=-|$)/i.exec(name)?.[0] ?? name;

export const hasSummary = ({ files }: Phase): boolean => files.some((path) => isSummaryName(nameOf(path)));

/** A row for the state's table, in the table's own columns. What the tree and the log do not say stays blank. */
export function quickRow(task: Phase, columns: readonly string[], log: readonly Commit[] = []): string {
  const id = quickIdOf(task);
  const commits = log.filter(
    ({ subject }) => subject.includes(`(quick-${id})`) || (id.length > 6 && subject.includes(`(${id})`)),
  );
  // GSD cuts the directory's name short. It closes a task with a `docs` commit that gives the whole description.
  const isRecord = ({ subject }: Commit): boolean => subject.startsWith('docs(');
  const commit = commits.find((other) => !isRecord(other)) ?? commits[0];
  const slug = task.name.slice(id.length).replaceAll('-', ' ').trim();
  const described = commits
    .filter(isRecord)
    .map(({ subject }) => subject.replace(/^[^:]*: *(?:pre-dispatch plan for )?/, ''))
    .find((text) => likeness(slug, text) > 0.6);
  const cells: [RegExp, string | undefined][] = [
    [/^#$|\bid\b/i, id],
    [/desc|name|task|title/i, described ?? slug],
    [/date|completed/i, commit && dayOf(commit.date)],
    [/commit/i, commit?.sha.slice(0, 7)],
    [/dir/i, `[${task.name}](./quick/${task.name.replaceAll(' ', '%20')}/)`],
  ];
  const cellFor = (column: string): string => cells.find(([header]) => header.test(column))?.[1] ?? '';
  return `| ${columns.map((column) => cellFor(column).replace(/[|\r\n]/g, ' ') || '-').join(' | ')} |`;
}
