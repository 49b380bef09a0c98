import { directoryOf, nameOf } from '../../../core/paths.js';
import { code, count } from '../../../core/phrases.js';
import { isEnglish } from '../../../core/wording.js';
import type { KelarRule } from '../model.js';
import { isCode } from '../plan/kinds.js';
import { actionsOf } from '../plan/prose.js';
import { taskFiles } from '../plan/tasks.js';
import { project } from './examples.js';

export const noPatternReference: KelarRule = {
  id: 'kelar/no-pattern-reference',
  group: 'Action quality',
  severity: 'info',
  summary: 'A task adds a file beside similar ones, and names none of them as its pattern.',
  reason: 'An executor that is shown a neighbour copies its conventions. One that is not makes up its own.',
  blindSpot:
    'It takes two or more source files with the same ending in one directory for similar, without reading them.',
  examples() {
    const routes = { 'src/routes/order.ts': 'export {};\n', 'src/routes/invoice.ts': 'export {};\n' };
    return {
      bad: project([], routes),
      good: project([['returns 201.', 'returns 201. Follow `src/routes/order.ts`.']], routes),
    };
  },
  *check({ root, tasks }, { files }) {
    for (const { task, action } of actionsOf(tasks)) {
      if (!isEnglish(action.value) || NAMES_A_MODEL.test(action.value)) continue;
      for (const { path, value, at } of taskFiles(root, [task]).filter(
        (file) => isCode(file.path) && !files.has(file.path),
      )) {
        const similar = files
          .filesIn(directoryOf(path))
          .filter((other) => endingOf(other) === endingOf(path) && !/\/(?:index|__init__|mod)\./.test(other));
        if (similar.length < 2 || similar.some((other) => action.value.includes(nameOf(other)))) continue;
        yield {
          at,
          subject: task.name,
          message: `${task.label} adds ${code(value)} beside ${count(similar.length, 'similar file')}, and names no pattern to follow.`,
          hint: `Point at one, such as ${code(nameOf(similar[0] ?? ''))}.`,
        };
        break;
      }
    }
  },
};

const NAMES_A_MODEL =
  /\b(?:pattern|follow|mirror|like|same|similar|convention|cop(?:y|ie)|model|based on|as in|style|match)|\bas \S+ does/i;

const endingOf = (path: string): string => nameOf(path).replace(/^[^.]*/, '');
