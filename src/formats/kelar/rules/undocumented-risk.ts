import { nameOf } from '../../../core/paths.js';
import { code } from '../../../core/phrases.js';
import { isEnglish } from '../../../core/wording.js';
import type { KelarRule } from '../model.js';
import { findIn } from '../plan/fields.js';
import { isDatabaseSchema, isShared } from '../plan/kinds.js';
import { filled, withoutCode } from '../plan/prose.js';
import { taskFiles } from '../plan/tasks.js';
import { project } from './examples.js';

export const undocumentedRisk: KelarRule = {
  id: 'kelar/undocumented-risk',
  group: 'Risk',
  severity: 'minor',
  summary:
    'A task changes the database schema, a shared file or a public API, and `<risks>` does not mention it.',
  reason: 'These changes reach beyond the feature, and whoever approves the plan should be told.',
  blindSpot:
    'It knows schemas and shared files by their paths, and breaking changes by a few English phrases. Any mention in `<risks>` passes, at any level.',
  examples() {
    const migration = ['<file>src/ledger.ts', '<file>src/ledger.ts, migrations/004_refunds.sql'] as const;
    return {
      bad: project([migration]),
      good: project([
        migration,
        ['A double click could refund twice.', 'The migration locks the orders table.'],
      ]),
    };
  },
  *check({ root, tasks, risks }, { files }) {
    const noted = risks?.value.toLowerCase() ?? '';
    const ids = new Set(noted.match(/\b\d+(?:\.\w+)+/g));
    const prose = noted.replace(/<[^<>]*>/g, ' ').trim();
    if (prose.length > 40 && !isEnglish(prose)) return;
    for (const task of tasks.filter(({ id }) => !ids.has(id))) {
      const written = taskFiles(root, [task]);
      if (
        written.some(({ path }) =>
          noted.includes(
            nameOf(path)
              .toLowerCase()
              .replace(/(?<=.)\.\w+$/, ''),
          ),
        )
      )
        continue;
      const action = filled(task.fields.action);
      const changes = [
        {
          found: written.find(({ path }) => isDatabaseSchema(path)),
          what: 'changes the database schema',
          words: /migrat|schema|database|table|column|index|backfill|\bdb\b/,
        },
        {
          found: written.find(({ path }) => isShared(path) && files.has(path)),
          what: 'changes a shared file',
          words: /shared|core|common/,
        },
        {
          found: action && findIn({ ...action, value: withoutCode(action.value) }, BREAKS),
          what: 'makes a breaking change',
          words: /break|compatib|client|caller|consumer|\bapi\b/,
        },
      ];
      const change = changes.find(({ found, words }) => found && !words.test(noted));
      if (!change?.found) continue;
      yield {
        at: change.found.at,
        subject: `${task.name} ${change.what}`,
        message: `${task.label} ${change.what} (${code(change.found.value)}), and ${code('<risks>')} does not mention it.`,
        hint: 'Add a `<risk>` that says what could break, and how to undo it.',
      };
    }
  },
};

const BREAKS =
  /(?<!(?:not|n't|never|no|non|without|avoid)[ -](?:\w{1,12} ){0,2})\b(?:breaking (?:API )?change|(?:remove|rename) the (?:\S{0,80} +){0,2}endpoint\b(?!'))/i;
