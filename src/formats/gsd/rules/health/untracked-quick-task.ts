import { compareText } from '../../../../core/collections.js';
import { insertLinesAfter, replace, safeFix, type TextEdit } from '../../../../core/fix.js';
import { code } from '../../../../core/phrases.js';
import type { Rule } from '../../../../core/rule.js';
import { topOf } from '../../../../core/source.js';
import type { Line } from '../../../../text/lines.js';
import { cellsOf } from '../../documents/phase-mention.js';
import type { State } from '../../documents/state.js';
import { planNumberKey } from '../../layout/plan-files.js';
import type { Workspace } from '../../model.js';
import { project } from '../examples.js';
import { STATE } from './examples.js';
import {
  hasSummary,
  QUICK_COLUMNS,
  QUICK_HEADER,
  QUICK_HEADING,
  quickIdOf,
  quickRow,
} from './quick-tasks.js';
import { ORPHANED_WORK, usableState } from './shared.js';

export const untrackedQuickTask: Rule<Workspace> = {
  id: 'health/untracked-quick-task',
  group: ORPHANED_WORK,
  summary: 'A quick task has no entry in `STATE.md`.',
  reason: 'Quick tasks are in no roadmap, so that table is the only record of them that a new session reads.',
  severity: 'info',
  repair: {
    safety: 'safe',
    summary:
      'Adds a row to the table, if the task has a summary and is not from before the table was started afresh.',
  },
  examples() {
    const task = { '.planning/quick/260612-k3f-round-refunds/260612-k3f-SUMMARY.md': '# Round refunds\n' };
    const table = [
      QUICK_HEADING,
      '',
      ...QUICK_HEADER,
      '| 260612-k3f | Round refunds | 2026-06-12 | 4f2c9e1 | - |',
    ];
    return {
      bad: project(task),
      good: project({ ...task, [STATE]: [['execute\n', `execute\n\n${table.join('\n')}\n`]] }),
    };
  },

  needs: ({ quickTasks }, { repairing }) => (repairing && quickTasks.length > 0 ? { log: 'always' } : {}),

  *check(workspace, { facts, files }) {
    if (workspace.quickTasks.length === 0) return;
    const state = usableState(workspace);
    if ('skipped' in state) {
      yield state;
      return;
    }
    const table = quickTable(state);
    const words = new Set(state.source.text.match(/\d{6}-[a-z\d]{3}\b|\d[\w.-]*/gi));
    const rows = new Set(table.map(({ text }) => planNumberKey(cellsOf(text)[0] ?? '')));
    const listed = table.map(({ text }) => cellsOf(text)[0] ?? '').filter((cell) => /^\d/.test(cell));
    const hasShipped = files.hasDirectory(`${workspace.directory}/milestones`);
    for (const task of workspace.quickTasks) {
      const id = quickIdOf(task);
      const isNamed = /^\d+$/.test(id)
        ? words.has(task.name)
        : words.has(id) || state.source.text.includes(id);
      if (isNamed || rows.has(planNumberKey(id)) || task.name.startsWith('.')) continue;
      const [header, last] = [table[0], table.at(-1)];
      const row = quickRow(task, header ? cellsOf(header.text).filter(Boolean) : QUICK_COLUMNS, facts.log);
      const edit = last ? insertLinesAfter(last.at, row) : newTable(state, row);
      // A new milestone starts the table afresh, and what was cleared out then should stay out.
      const wasCleared = hasShipped && listed.length > 0 && listed.every((other) => isEarlier(id, other));
      yield {
        at: topOf(task.path),
        subject: 'untracked',
        message: `The quick task ${code(task.name)} has no entry in \`STATE.md\`.`,
        hint: hasSummary(task)
          ? 'Add it to the table of completed quick tasks.'
          : 'Finish it, or remove its directory.',
        fix:
          hasSummary(task) && !wasCleared
            ? safeFix(`Add quick task ${code(id)} to \`STATE.md\``, edit)
            : undefined,
      };
    }
  },
};

/** The lines of the first table under the Quick Tasks heading. */
function quickTable({ lines }: State): readonly Line[] {
  const heading = lines.findIndex(({ text }) => /^ {0,3}#{2,4}\s+Quick Tasks/i.test(text));
  const below = heading < 0 ? [] : lines.slice(heading + 1);
  const start = below.findIndex(({ text }) => /^[|#]/.test(text));
  const rest = start < 0 ? [] : below.slice(start);
  const end = rest.findIndex(({ text }) => !text.startsWith('|'));
  return end < 0 ? rest : rest.slice(0, end);
}

/** GSD keeps the table above the session's notes. */
function newTable({ source, lines }: State, row: string): TextEdit {
  const table = [QUICK_HEADING, '', ...QUICK_HEADER, row];
  const next = lines.find(({ text }) => /^## Session Continuity/i.test(text));
  return next
    ? replace(source.span(next.at.start), [...table, '', ''].join(source.eol))
    : insertLinesAfter(source.line(source.lineCount), '', ...table);
}

/** By counter or date, then by what follows. `localeCompare` would load the collation tables, which is slow. */
const isEarlier = (id: string, other: string): boolean =>
  (parseInt(id, 10) - parseInt(other, 10) || compareText(planNumberKey(id), planNumberKey(other))) < 0;
