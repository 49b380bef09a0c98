import { count } from '../../../core/phrases.js';
import type { KelarRule } from '../model.js';
import { spoiled } from './examples.js';

export const tooManyWaves: KelarRule<'max'> = {
  id: 'kelar/too-many-waves',
  group: 'Feasibility',
  severity: 'minor',
  summary: 'The plan has more than six waves.',
  reason:
    'Each wave waits for the one before. So many mean that the work is cut too finely, or is more than one feature.',
  options: { max: { default: 6, about: 'The most waves that a plan may have.' } },
  examples() {
    const waves = [3, 4, 5, 6, 7].map(
      (number) => `  <wave number="${number}">
    <task id="${number}.1">
      <title>Add refund reason ${number}</title><file>src/reasons.ts</file>
      <action>Append code ${number} to \`REASONS\`.</action><verify>npm test</verify>
      <done>Code ${number} is accepted.</done><depends_on>2.1</depends_on>
    </task>
  </wave>
`,
    );
    return spoiled(
      ['<wave_count>2', '<wave_count>7'],
      ['  <out_of_scope>', `${waves.join('')}  <out_of_scope>`],
    );
  },
  *check({ waves }, { options: { max } }) {
    const extra = waves[max];
    if (!extra) return;
    yield {
      at: extra.openTag,
      subject: 'waves',
      message: `The plan has ${count(waves.length, 'wave')}, and the limit is ${max}.`,
      hint: 'Put independent tasks in one wave, or split the feature.',
    };
  },
};
