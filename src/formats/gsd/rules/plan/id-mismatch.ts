import type { Problem } from '../../../../core/finding.js';
import { safeFix } from '../../../../core/fix.js';
import { nameOf } from '../../../../core/paths.js';
import { code } from '../../../../core/phrases.js';
import { scalarOf } from '../../../../text/yaml.js';
import { leadingPhaseIds } from '../../layout/phase-id.js';
import type { Plan } from '../../model.js';
import { setScalar } from '../../plan/edits.js';
import { hasNumber, readingsOf } from '../../plan/references.js';
import { spoiled } from '../examples.js';
import { planRule } from './define.js';

export const idMismatch = planRule({
  id: 'plan/id-mismatch',
  summary: 'The `phase` or `plan` field disagrees with the file name.',
  reason:
    'GSD takes the id from the file name, but the executor copies the fields into its summary and its commit messages. A mismatch usually shows a plan that was copied or renumbered by halves.',
  severity: { recommended: 'minor', strict: 'major' },
  repair: { safety: 'safe', summary: 'Sets the field to what the file name says.' },
  examples: () => spoiled(['plan: 02', 'plan: 03']),
  *check(plan, { phase }) {
    const phaseId = plan.phaseId ?? phase.id;
    const writtenIds = leadingPhaseIds(textIn(plan, 'phase'));
    const ownKeys = [phaseId, ...leadingPhaseIds(phaseId?.text ?? '')].map((id) => id?.key);
    if (phaseId && writtenIds.length > 0 && !writtenIds.some(({ key }) => ownKeys.includes(key))) {
      const isInOwnDirectory = phaseId.key === phase.id?.key;
      const hasSlug = textIn(plan, 'phase') !== writtenIds[0]?.text;
      yield* mismatch(
        plan,
        'phase',
        isInOwnDirectory && hasSlug ? phase.name : phaseId.text,
        isInOwnDirectory,
      );
    }

    const numbered = readingsOf(textIn(plan, 'plan')).filter(({ number }) => number !== undefined);
    if (plan.number && numbered.length > 0 && !numbered.some(({ number }) => hasNumber(plan, number))) {
      yield* mismatch(
        plan,
        'plan',
        numbered.every((reading) => reading.phaseId) ? plan.name : plan.number,
        true,
      );
    }
  },
});

const textIn = (plan: Plan, key: string): string => scalarOf(plan.document.field(key)?.value) ?? '';

function mismatch(plan: Plan, key: string, expected: string, isCertain: boolean): Problem[] {
  const at = plan.document.field(key)?.value.at;
  if (!at) return [];
  const step = `Set ${code(key)} to ${code(expected)}`;
  return [
    {
      at,
      subject: key,
      message: `${code(nameOf(plan.path))} says ${code(`${key}: ${textIn(plan, key)}`)}, but its file name gives ${code(expected)}.`,
      hint: `${step}, or rename the file.`,
      fix: isCertain ? safeFix(step, setScalar(at, expected)) : undefined,
    },
  ];
}
