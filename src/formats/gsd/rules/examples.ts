import { replaceOnce, type Replacement } from '../../../core/examples.js';
import type { Example } from '../../../core/rule.js';

/** The small project that the examples of GSD rules vary. As it stands, it has no finding. */
export const PHASE = '.planning/phases/01-refunds';
export const FIRST_PLAN = `${PHASE}/01-01-PLAN.md`;
export const SECOND_PLAN = `${PHASE}/01-02-PLAN.md`;

export const task = (number: number, name: string, file: string): string => `<task type="auto">
  <name>Task ${number}: ${name}</name>
  <files>${file}</files>
  <action>${name} in ${file}, with amounts in whole cents.</action>
  <verify>node --check ${file}</verify>
  <done>A refund of 250 cents leaves a balance of 750.</done>
</task>
`;

function plan(number: 1 | 2, topic: string): string {
  const [code, test] = [`src/${topic}.js`, `test/${topic}.test.js`];
  return `---
phase: 01-refunds
plan: 0${number}
type: execute
wave: ${number}
depends_on: [${number === 1 ? '' : '01-01'}]
files_modified:
  - ${code}
  - ${test}
autonomous: true
must_haves:
  truths:
    - A customer sees the refund on their statement
  artifacts:
    - path: ${code}
  key_links:
    - from: ${test}
      to: ${code}
      pattern: "refund"
---

<tasks>
${task(1, `Add the refund ${topic}`, code)}${task(2, `Test the refund ${topic}`, test)}</tasks>
`;
}

const ROADMAP = `# Roadmap

## Phases

- [ ] **Phase 1: Refunds** - Customers get their money back

## Phase Details

### Phase 1: Refunds
**Goal**: A customer can be refunded.
`;

const STATE = `# Project State

## Current Position

Phase: 1 of 1 (Refunds)
Status: Ready to execute
`;

/** New text for a file, `null` to remove it, or pairs of text to find and what to put there. */
export type Variation = string | null | readonly Replacement[];

export function project(variations: Readonly<Record<string, Variation>> = {}): Example {
  const files = new Map([
    ['.planning/PROJECT.md', '# Shop\n\nA shop that refunds its customers.\n'],
    ['.planning/ROADMAP.md', ROADMAP],
    ['.planning/STATE.md', STATE],
    [FIRST_PLAN, plan(1, 'ledger')],
    [SECOND_PLAN, plan(2, 'route')],
  ]);
  for (const [path, variation] of Object.entries(variations)) {
    if (variation === null) files.delete(path);
    else if (typeof variation === 'string') files.set(path, variation);
    else files.set(path, variation.reduce(replaceOnce, files.get(path) ?? ''));
  }
  return { files: Object.fromEntries(files) };
}

/** The usual pair: the second plan with some text replaced, against the project as it stands. */
export const spoiled = (...replacements: Replacement[]): { bad: Example; good: Example } => ({
  bad: project({ [SECOND_PLAN]: replacements }),
  good: project(),
});
