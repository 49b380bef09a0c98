import { replace, safeFix } from '../../../../core/fix.js';
import { code, list } from '../../../../core/phrases.js';
import { scalarLike } from '../../plan/edits.js';
import { referenceTo } from '../../plan/references.js';
import { spoiled } from '../examples.js';
import { nameOfPlan, phaseRule } from './define.js';

export const misspelledDependency = phaseRule({
  id: 'plan/misspelled-dependency',
  summary: 'A `depends_on` entry clearly means another plan of the phase, but GSD does not match it.',
  reason:
    'GSD matches `03-01`, the full id, or `01` as the file name spells it. It drops `1`, `3-01` and `03-01-PLAN.md`, and the plan may then run before the one that it needs.',
  severity: { recommended: 'minor', strict: 'major' },
  repair: { safety: 'safe', summary: 'Writes the id as GSD expects it.' },
  examples: () => spoiled(['depends_on: [01-01]', 'depends_on: [1-01]']),
  *check(schedule) {
    for (const plan of schedule.plans) {
      const misspelled = schedule.dependenciesOf(plan).filter(({ kind }) => kind === 'misspelled');
      const [first] = misspelled;
      if (!first) continue;
      const isLoneValue = plan.document.field('depends_on')?.value.kind === 'text';
      const edits = misspelled.flatMap(({ entry, targets }) => {
        const scalars = targets.map((target) => scalarLike(entry.at, referenceTo(target))).join(', ');
        // A remark beside the id is the author's, and several ids do not fit in one entry of a list.
        if (/\s[(#–—-]/.test(entry.value) || (targets.length > 1 && !isLoneValue)) return [];
        return replace(entry.at, targets.length > 1 ? `[${scalars}]` : scalars);
      });
      const step = `Write ${list(misspelled.flatMap(({ targets }) => targets.map((target) => code(referenceTo(target)))))}`;
      yield {
        at: first.entry.at,
        subject: 'depends_on',
        message: `${nameOfPlan(plan)} depends on ${list(misspelled.map(({ entry }) => code(entry.value)))}, a spelling that GSD drops.`,
        hint: `${step} instead.`,
        fix: edits.length === misspelled.length ? safeFix(`${step} in \`depends_on\``, ...edits) : undefined,
      };
    }
  },
});
