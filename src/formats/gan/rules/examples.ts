import { replaceOnce, type Replacement } from '../../../core/examples.js';
import type { Example } from '../../../core/rule.js';
import { digestOf } from '../rubric/hash.js';

/** The small project that the examples of GAN rules vary. As it stands, it has no finding. */
export const PLAN_PATH = '.gan/saved-searches.md';
export const RUBRIC_PATH = '.gan/rubrics/ui-quality.md';

export const RUBRIC = `# UI quality

| # | Criterion | Pass if |
|---|---|---|
| 1.1 | Tests | Each scenario has a test of its own |
| 1.2 | Address | The new URL is asserted. N/A if it never changes |
| 2.1 | Messages | An error says what to do next |
| 2.2 | Keyboard | The flow needs no pointer |

## Scoring

Total criteria: 4
`;

export const AUTH_SCENARIO = `### Scenario S4 (auth-required): N/A — the catalogue has no accounts (brief, section 1)
`;

const plan = (rubric: string): string => `# GAN Plan: Saved searches
Plan ID / revision: saved-searches r1
Plan status: READY
Execution: planning only; evaluator INDEPENDENT
Requested model/effort: UNSPECIFIED
Observed model/effort: UNVERIFIED
## Goal
A visitor saves a search and finds it again later.
## Out of scope
Sharing a search.
## Assumptions
A search is named after its words.
## Scenarios
### Scenario S1 (happy path): save a search
- Requirements: A1
- Given / When: the real backend is running; the visitor presses Save
- Then: visual: "Saved"; state: one more entry; persistence: listed after reload; timing: wait up to 5 s
- Failure behavior / evidence: the list stays as it was; keep the trace
### Scenario S2 (empty state): nothing saved yet
- Requirements: A2
- Given / When: no saved search; the visitor opens the list
- Then: visual: "Nothing saved"; state: no entries; persistence: N/A, the page only reads; timing: wait up to 2 s
- Failure behavior / evidence: a blank panel; keep a screenshot
### Scenario S3 (error state): saving fails
- Requirements: A2
- Given / When: an injected 500; the visitor presses Save
- Then: visual: "Try again"; state: the words stay; persistence: nothing after reload; timing: wait up to 5 s
- Failure behavior / evidence: a false "Saved"; keep the trace
${AUTH_SCENARIO}## Rubric
- Files and binding: ${RUBRIC_PATH}, sha256 ${digestOf(rubric, 'sha256').slice(0, 16)}
- Source rows: ui-quality:1.1, ui-quality:1.2, ui-quality:2.1, ui-quality:2.2
- N/A: ui-quality:1.2 (the URL never changes)
- Extras: E1, a second press saves no second entry (A1)
- N: 4 − 1 + 1 = 4
- Critical requirements and scoring bands: a failed scenario is critical; PASS needs all N
- Adaptations: none
## Anti-slop checklist (for evaluator)
- No filler text in the list.
## Acceptance criteria (must all be true)
- A1: a saved search is listed on the next visit (brief, section 2)
- A2: the list explains why it is empty or unchanged (brief, section 3)
- An independent evaluator passes the rubric.
## Files to be modified
- src/search/saved-list.ts: the list and its Save button
## Test files to be added
- e2e/saved.spec.ts: S1 "saves a search", S2 "shows an empty list", S3 "reports a failed save"
## Verification environment
Run \`npx playwright test\` in the repository root, against the local server.
## Blockers and hand-off
- Blockers: none
- Retry budget: 3 cycles
`;

export function project(replacements: readonly Replacement[] = [], rubric = RUBRIC): Example {
  return {
    files: {
      [PLAN_PATH]: replacements.reduce(replaceOnce, plan(rubric)),
      [RUBRIC_PATH]: rubric,
      'package.json': '{ "devDependencies": { "@playwright/test": "^1.50.0" } }\n',
    },
  };
}

/** The usual pair: the plan with some text replaced, against the project as it stands. */
export const spoiled = (...replacements: Replacement[]): { bad: Example; good: Example } => ({
  bad: project(replacements),
  good: project(),
});
