import { code, list } from '../../../core/phrases.js';
import type { Contract } from '../plan/document.js';
import { textIn } from '../plan/entry.js';
import type { HeaderName } from '../plan/header.js';
import type { SectionName } from '../plan/sections.js';
import { spoiled } from './examples.js';
import { planRule } from './plan-rule.js';

const HEADER_LINES: Readonly<Record<Contract, readonly HeaderName[]>> = {
  current: [
    'Plan ID / revision',
    'Plan status',
    'Execution',
    'Requested model/effort',
    'Observed model/effort',
  ],
  rework: ['Revision', 'Plan status', 'Coverage'],
  early: [],
  earliest: [],
};

const ALWAYS = [
  'Goal',
  'Out of scope',
  'Anti-slop checklist',
  'Acceptance criteria',
  'Files to be modified',
  'Test files to be added',
] as const;

const SECTIONS: Readonly<Record<Contract, readonly SectionName[]>> = {
  current: [...ALWAYS, 'Assumptions', 'Rubric', 'Verification environment', 'Blockers and hand-off'],
  rework: [...ALWAYS, 'Assumptions', 'Rubric', 'Risks'],
  early: [...ALWAYS, 'Assumptions', 'Rubric'],
  earliest: ALWAYS,
};

export const missingSection = planRule({
  id: 'gan/missing-section',
  summary: 'A header line or a hand-off heading is absent or empty.',
  reason:
    'The generator and the evaluator find their instructions under these headings. Where there is nothing to say, "none" shows that it was considered.',
  severity: 'major',
  examples: () => spoiled(['## Out of scope\nSharing a search.\n', '']),

  *check({ header, sections, titleAt }, { contract }) {
    const lines = HEADER_LINES[contract].filter((name) => !header.get(name)?.value);
    const [firstLine] = lines;
    if (firstLine) {
      yield {
        at: header.get(firstLine)?.at ?? titleAt,
        subject: lines.join(),
        message: `The plan's header does not give ${list(lines.map(code))}.`,
        hint: 'Add each as a line below the title. A model that is not known is `UNSPECIFIED` or `UNVERIFIED`.',
      };
    }
    const absent = SECTIONS[contract].filter((name) => !sections.has(name));
    if (absent.length > 0) {
      yield {
        at: titleAt,
        subject: absent.join(),
        message: `The plan has no ${list(
          absent.map((name) => code(`## ${name}`)),
          'or',
          10,
        )} section.`,
        hint: 'Add each heading, with "none" under it if there is nothing to say.',
      };
    }
    for (const name of SECTIONS[contract]) {
      const section = sections.get(name);
      if (!section || textIn(section.children).trim() !== '' || /: ?\S/.test(section.text)) continue;
      yield {
        at: section.at,
        subject: name,
        message: `The section ${code(`## ${name}`)} is empty.`,
        hint: 'Fill it in, or write "none".',
      };
    }
  },
});
