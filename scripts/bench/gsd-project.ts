import type { Files } from '../../test/support/repository.js';

const PLANS_PER_PHASE = 5;
const TASKS = ['store', 'service', 'route'];

const upTo = (amount: number): number[] => Array.from({ length: amount }, (_, index) => index + 1);
const padded = (number: number): string => String(number).padStart(2, '0');
const phaseName = (phase: number): string => `${padded(phase)}-ledger-${phase}`;
const idOf = (phase: number, plan: number): string => `${padded(phase)}-${padded(plan)}`;
const requirementOf = (phase: number, plan: number): string =>
  `LED-${padded((phase - 1) * PLANS_PER_PHASE + plan)}`;
const sourcesOf = (phase: number, plan: number): string[] =>
  TASKS.map((layer) => `src/ledger${phase}/part${plan}-${layer}.ts`);
const pathOf = (phase: number, plan: number, kind: string): string =>
  `.planning/phases/${phaseName(phase)}/${idOf(phase, plan)}-${kind}.md`;

/** A sound project with about 8 KB to a plan. All phases but the last are executed, with their source files. */
export function gsdProject(plans: number): Files {
  const phases = plans / PLANS_PER_PHASE;
  const files: Files = {
    '.gitignore': 'node_modules/\ndist/\n',
    '.planning/PROJECT.md':
      '# Ledger\n\n## What This Is\n\nAccounts for a shop.\n\n## Core Value\n\nEvery cent is traced.\n\n## Requirements\n\nSee REQUIREMENTS.md.\n',
    '.planning/config.json': '{ "model_profile": "balanced", "commit_docs": true }\n',
    '.planning/ROADMAP.md': roadmap(phases),
    '.planning/REQUIREMENTS.md': requirements(phases),
    '.planning/STATE.md': `# Project State\n\n## Current Position\n\nPhase: ${phases} of ${phases} (Ledger ${phases})\nStatus: Ready to execute\n`,
  };
  for (const phase of upTo(phases)) {
    for (const plan of upTo(PLANS_PER_PHASE)) {
      files[pathOf(phase, plan, 'PLAN')] = planText(phase, plan);
      if (phase === phases) continue;
      files[pathOf(phase, plan, 'SUMMARY')] =
        `---\nphase: ${phaseName(phase)}\nplan: ${padded(plan)}\n---\n\n# Summary\n\nEntries are posted — and listed.\n`;
      for (const source of sourcesOf(phase, plan)) files[source] = `export const postEntry = '${source}';\n`;
    }
  }
  return files;
}

/** Rewords a task in each of the last plans, and takes away its `<verify>`, which is a blocker. */
export function gsdChange(plans: number, changed: number): Files {
  const phase = plans / PLANS_PER_PHASE;
  const spoil = (text: string): string => text.replace('whole cents', 'cents').replace(/ *<verify>.*\n/, '');
  return Object.fromEntries(
    upTo(changed).map((plan) => [pathOf(phase, plan, 'PLAN'), spoil(planText(phase, plan))]),
  );
}

function planText(phase: number, plan: number): string {
  const sources = sourcesOf(phase, plan);
  return `---
phase: ${phaseName(phase)}
plan: ${padded(plan)}
type: execute
wave: ${plan}
depends_on: [${plan === 1 ? '' : `"${idOf(phase, plan - 1)}"`}]
files_modified:
${sources.map((source) => `  - ${source}`).join('\n')}
autonomous: true
requirements: [${requirementOf(phase, plan)}]
must_haves:
  truths:
${TASKS.map((layer) => `    - "A clerk sees an entry that the ${layer} accepted on the next statement"`).join('\n')}
  artifacts:
${sources.map((source) => `    - path: "${source}"\n      provides: "Posting of entries"\n      contains: "postEntry"`).join('\n')}
  key_links:
    - from: "${sources[2]}"
      to: "${sources[1]}"
      via: "a call"
      pattern: "postEntry"
---

<objective>
Post entries to part ${plan} of ledger ${phase} — and list them.
</objective>

<tasks>
${sources.map(taskText).join('\n')}</tasks>

<verification>
npm test
</verification>

<success_criteria>
An entry of 250 cents moves the balance from 1000 to 750.
</success_criteria>
`;
}

function taskText(source: string, index: number): string {
  const step = (number: number): string =>
    `    ${number}. Export \`postEntry${number}(account, amount)\`, with amounts in whole cents. It returns a Result<Entry>, and refuses amount < 0 with code ${400 + number}.`;
  return `<task type="auto">
  <name>Task ${index + 1}: Post entries in the ${TASKS[index]}</name>
  <files>${source}</files>
  <action>
    Write ${source}:
${upTo(14).map(step).join('\n')}
  </action>
  <verify>npx vitest related ${source} --run</verify>
  <done>An entry of 250 cents leaves a balance of 750.</done>
</task>
`;
}

function roadmap(phases: number): string {
  const box = (phase: number): string => (phase < phases ? '[x]' : '[ ]');
  const details = (phase: number): string => `### Phase ${phase}: Ledger ${phase}
**Goal**: A clerk can post entries to ledger ${phase}
**Depends on**: ${phase === 1 ? 'Nothing' : `Phase ${phase - 1}`}
**Requirements**: ${upTo(PLANS_PER_PHASE)
    .map((plan) => requirementOf(phase, plan))
    .join(', ')}
**Plans**: ${PLANS_PER_PHASE} plans

${upTo(PLANS_PER_PHASE)
  .map((plan) => `- ${box(phase)} ${idOf(phase, plan)}-PLAN.md — Part ${plan}`)
  .join('\n')}
`;
  const row = (phase: number): string =>
    `| ${phase}. Ledger ${phase} | ${phase < phases ? 'Complete' : 'Not started'} |`;
  return [
    '# Roadmap\n\n## Phases\n',
    ...upTo(phases).map(
      (phase) => `- ${box(phase)} **Phase ${phase}: Ledger ${phase}** - Entries and statements`,
    ),
    '\n## Phase Details\n',
    ...upTo(phases).map(details),
    '## Progress\n\n| Phase | Status |\n|---|---|',
    ...upTo(phases).map(row),
    '',
  ].join('\n');
}

function requirements(phases: number): string {
  const lines = upTo(phases).flatMap((phase) =>
    upTo(PLANS_PER_PHASE).map(
      (plan) =>
        `- [${phase < phases ? 'x' : ' '}] **${requirementOf(phase, plan)}**: A clerk posts to part ${plan} of ledger ${phase}`,
    ),
  );
  return `# Requirements\n\n## v1 Requirements\n\n${lines.join('\n')}\n`;
}
