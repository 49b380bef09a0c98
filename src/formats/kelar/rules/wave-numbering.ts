import { code } from '../../../core/phrases.js';
import type { KelarRule } from '../model.js';
import { spoiled } from './examples.js';

export const waveNumbering: KelarRule = {
  id: 'kelar/wave-numbering',
  group: 'Structure',
  severity: 'major',
  summary: 'The waves are not numbered 1, 2, 3 in the order of the file.',
  reason:
    'KELAR asks for each wave by its number, so a gap or a repeat skips work. Only the first wave out of step is reported. A wave with no task is minor.',
  examples: () => spoiled(['<wave number="2"', '<wave number="3"'], ['id="2.1"', 'id="3.1"']),
  *check({ waves }) {
    const index = waves.findIndex(({ written }, place) => written !== String(place + 1));
    const wave = waves[index];
    if (wave) {
      yield {
        at: wave.openTag,
        subject: 'order',
        message: `This wave ${wave.written ? `is numbered ${code(wave.written)}` : 'has no number'}, where ${index + 1} is due.`,
        hint: 'Number the waves from 1 without gaps, and their tasks to match.',
      };
    }
    for (const { openTag, name, title } of waves.filter(({ tasks }) => tasks.length === 0)) {
      yield {
        at: openTag,
        subject: `empty ${title}`,
        message: `Wave ${name} has no task.`,
        hint: 'Give it its tasks, or remove it and renumber the rest.',
        atMost: 'minor',
      };
    }
  },
};
