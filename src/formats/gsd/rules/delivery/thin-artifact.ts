import { code, count, list } from '../../../../core/phrases.js';
import type { Rule } from '../../../../core/rule.js';
import type { Located } from '../../../../core/source.js';
import { absentExports, absentTexts, contentOf, isReworkedLater } from '../../delivery/contents.js';
import { deliveriesOf } from '../../delivery/deliveries.js';
import type { Workspace } from '../../model.js';
import { delivered, LEDGER } from './examples.js';

/** `min_lines` is a planner's guess, so a file that comes this close is no stub. */
const NEAR_ENOUGH = 2 / 3;

const named = (entries: readonly Located[]): string =>
  list(
    entries.map(({ value }) => code(value)),
    'or',
    3,
  );

export const thinArtifact: Rule<Workspace> = {
  id: 'delivery/thin-artifact',
  summary: 'A delivered artifact does not meet its `min_lines`, `contains` or `exports`.',
  reason:
    'A file that exists may still be a stub. Under `recommended` it is only info if the file has two thirds of its lines, or if a later plan in the same change worked on it too. Files that are too large, binary or symlinks are not checked.',
  severity: 'minor',
  judgesChange: true,
  examples() {
    const plan = [[`- path: ${LEDGER}`, `- path: ${LEDGER}\n      exports: [refund]`]] as const;
    return { bad: delivered({ [LEDGER]: '// To do.\n' }, plan), good: delivered({}, plan) };
  },

  needs: (workspace, situation) => ({
    files: deliveriesOf(workspace, situation)
      .flatMap(({ artifacts }) => artifacts)
      .filter(({ artifact }) => artifact.minLines ?? artifact.contains.length + artifact.exports.length > 0)
      .map(({ file }) => file.path),
  }),

  *check(workspace, context) {
    for (const delivery of deliveriesOf(workspace, context)) {
      for (const { artifact, file } of delivery.artifacts) {
        const source = contentOf(file, context.facts);
        if (!source) continue;
        const lines = source.text === '' ? 0 : source.lineCount;
        const minLines = artifact.minLines && lines < artifact.minLines.value ? artifact.minLines : undefined;
        const [texts, names] = [absentTexts(artifact, source), absentExports(artifact, source)];
        const first = texts[0] ?? names[0] ?? minLines;
        if (!first) continue;
        const shortfalls = [
          ...(texts.length > 0 ? [`does not contain ${named(texts)}`] : []),
          ...(names.length > 0 ? [`does not export ${named(names)}`] : []),
          ...(minLines ? [`has ${count(lines, 'line')} of the ${minLines.value} expected`] : []),
        ];
        const isNearMiss = first === minLines && lines >= minLines.value * NEAR_ENOUGH;
        yield {
          at: first.at,
          subject: file.path,
          message: `${delivery.plan.name} is marked as done, but ${code(file.path)} ${list(shortfalls)}.`,
          hint: 'Finish the file. If it is complete as it is, record the deviation in the summary.',
          atMost: !context.strict && (isNearMiss || isReworkedLater(delivery, file)) ? 'info' : undefined,
        };
      }
    }
  },
};
