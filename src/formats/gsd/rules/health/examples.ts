import { PHASE, type Variation } from '../examples.js';

export const ROADMAP = '.planning/ROADMAP.md';
export const STATE = '.planning/STATE.md';
export const SECOND_SUMMARY = `${PHASE}/01-02-SUMMARY.md`;

const SUMMARY = '# Summary\n\nRefunds reach the statement.\n';

/** The example project with its phase executed and ticked. */
export const FINISHED: Readonly<Record<string, Variation>> = {
  [ROADMAP]: [['- [ ]', '- [x]']],
  [STATE]: [['Ready to execute', 'Phase complete']],
  [`${PHASE}/01-01-SUMMARY.md`]: SUMMARY,
  [SECOND_SUMMARY]: SUMMARY,
};

/** The roadmap with one more row in its checklist. */
export const withRow = (row: string): Variation => [['money back\n', `money back\n${row}\n`]];

export const note = (...fields: string[]): string => `---\n${fields.join('\n')}\n---\n`;

export const logOf = (...subjects: string[]): { log: { sha: string; date: Date; subject: string }[] } => ({
  log: subjects.map((subject, index) => ({ sha: `4f2c9e${index}`, date: new Date('2026-06-10'), subject })),
});
