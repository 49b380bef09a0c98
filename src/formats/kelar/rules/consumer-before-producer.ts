import { code } from '../../../core/phrases.js';
import type { KelarRule } from '../model.js';
import { isTestFile } from '../plan/kinds.js';
import { isLoggedAsDone } from '../plan/progress.js';
import { mention, runsBefore, textOfTask } from '../plan/tasks.js';
import { hasExtension } from '../references/extensions.js';
import { referencesOf, type Reference } from '../references/references.js';
import { definersOf, missingSymbols, symbolFileOf } from '../references/symbols.js';
import { alsoSaying, spoiled } from './examples.js';

/** "Call `f` in `a.ts`" may name the place of an edit, but not if `f` is something that only the file's writer speaks of. */
const takesFromProducer = (reference: Reference): boolean =>
  reference.symbols.some(
    (symbol) =>
      definersOf(reference, symbol).length > 0 && textOfTask(reference.task).split(symbol).length === 2,
  );

export const consumerBeforeProducer: KelarRule = {
  id: 'kelar/consumer-before-producer',
  group: 'Dependencies',
  severity: 'blocker',
  summary: 'A task builds on a file or symbol that only a later task creates.',
  reason:
    'The executor finds nothing there, and stops or invents it. If the other task runs beside it in a parallel wave, this is major. If the wording or the path leaves doubt, or the task only writes tests or is logged as done, it is minor.',
  examples: () => spoiled(alsoSaying('Import `postRefund` from `src/routes/refund.ts`.')),
  needs: (plan, { files }) => ({
    files: referencesOf(plan, files).flatMap((reference) => symbolFileOf(reference) ?? []),
  }),
  *check(plan, { files, facts, change }) {
    for (const reference of referencesOf(plan, files)) {
      const { task, value, at, existing, writers, role, path } = reference;
      const wants =
        existing.length === 0
          ? [{ name: value, producers: writers }]
          : missingSymbols(reference, facts).map((name) => ({
              name,
              producers: definersOf(reference, name),
            }));
      for (const { name, producers } of wants) {
        const [producer] = producers;
        if (!producer || writers.some((writer) => writer === task || runsBefore(writer, task))) continue;
        // A declared dependency that runs too late has its own finding.
        if (producers.some((other) => plan.graph.waitsFor(task, other))) continue;
        if (path === undefined && !hasExtension(value)) continue;
        const isRace = producers.some((other) => !runsBefore(task, other));
        const wasRemoved = path !== undefined && existing.length === 0 && change?.baseFiles.has(path);
        const isTestFirst = task.files.every((file) => isTestFile(file.value));
        const isClear =
          (role === 'needs' || takesFromProducer(reference)) &&
          !isTestFirst &&
          path !== undefined &&
          !wasRemoved &&
          !isLoggedAsDone(plan, task);
        yield {
          at,
          subject: `${task.name} ${name}`,
          message: `${task.label} builds on ${code(name)}, which does not exist until ${mention(producer)} creates it${isRace ? ' in the same parallel wave' : ' later'}.`,
          hint: 'Move this task to a wave after that one, and add the dependency.',
          atMost: isClear ? (isRace ? 'major' : undefined) : 'minor',
        };
      }
    }
  },
};
