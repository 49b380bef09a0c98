import { code } from '../../../core/phrases.js';
import type { KelarRule } from '../model.js';
import { findIn } from '../plan/fields.js';
import { isFoundation } from '../plan/kinds.js';
import { actionsOf } from '../plan/prose.js';
import { mention, runsBefore, taskFiles } from '../plan/tasks.js';
import { alsoSaying, spoiled, withTask } from './examples.js';

export const lateFoundation: KelarRule = {
  id: 'kelar/late-foundation',
  group: 'Dependencies',
  severity: 'minor',
  summary: 'A type or schema is defined after the logic that names it.',
  reason: 'The earlier executor makes up its own version, and the two then disagree.',
  blindSpot:
    'It knows type and schema files by their paths, and definitions by words such as "interface `Refund`".',
  examples: () =>
    spoiled(
      alsoSaying('It takes a `RefundRequest`.'),
      withTask(
        'Type the refund',
        'src/types/refund.ts',
        'Define the interface `RefundRequest` with an `orderId`.',
      ),
    ),
  *check({ root, tasks }, { files }) {
    const actions = actionsOf(tasks);
    for (const { task, action } of actions) {
      if (!taskFiles(root, [task]).some(({ path }) => isFoundation(path) && !files.has(path))) continue;
      const defined = new Set(
        [...action.value.matchAll(DEFINITION)].map((match) => match[1] ?? match[2] ?? ''),
      );
      for (const name of [...defined].slice(0, MOST_NAMES)) {
        const usage = new RegExp(`(?<=[\`<]|: )${name}\\b${/[a-z][A-Z]/.test(name) ? `|\\b${name}\\b` : ''}`);
        const user = actions.find(
          (other) => runsBefore(other.task, task) && other.action.value.includes(name),
        );
        const use =
          user && !user.task.files.some(({ value }) => isFoundation(value)) && findIn(user.action, usage);
        if (!use) continue;
        yield {
          at: use.at,
          subject: `${user.task.name} ${name}`,
          message: `${user.task.label} names ${code(name)}, which ${mention(task)} defines only later.`,
          hint: 'Move the types and schemas to the first wave.',
        };
      }
    }
  },
};

const MOST_NAMES = 20;

const DEFINITION =
  /\b(?:interface|type|enum|schema) `?([A-Z]\w{2,60})|\b(?:[Dd]efine|[Ee]xport|[Aa]dd|[Cc]reate) (?:an? |the )?`?([A-Z]\w{2,60})`? (?:interface|type|enum|schema)/g;
