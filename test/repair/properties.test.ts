import { expect, test } from '@jest/globals';
import { diffArrays } from 'diff';
import fc from 'fast-check';
import { task } from '../../src/formats/gsd/rules/examples.js';
import { logOf, STATE } from '../../src/formats/gsd/rules/health/examples.js';
import { repairFiles, reviewFiles } from '../support/review.js';

const prose = fc.constantFrom(
  'Whole cents.',
  'Größe — naïve “ß”',
  '返金は整数 🧾',
  'e\u0301\u00A0\ttail  ',
  'עברית',
);
const sometimes = (usual, ...others) => fc.constantFrom(usual, usual, ...others);
const savedAs = fc.record({ bom: fc.boolean(), crlf: fc.boolean(), lastLineEnd: fc.boolean() });
const save = (text, { bom, crlf, lastLineEnd }) =>
  (bom ? '\uFEFF' : '') + (lastLineEnd ? text : text.slice(0, -1)).replaceAll('\n', crlf ? '\r\n' : '\n');

const plan = fc.record({
  prose,
  savedAs,
  wave: fc.constantFrom(1, 1, 2, 3, undefined),
  dependency: sometimes('none', 'right', 'right', 'misspelled'),
  file: fc.constantFrom('a', 'b', 'ü'),
  declared: sometimes(true, false),
  pattern: sometimes('"refund"', '"refund\\.é" # Größe'),
  nameTag: sometimes('name', 'title'),
  suffix: sometimes('PLAN', 'PLAN', 'plan'),
  executed: sometimes(false, true),
});
const tree = fc.record({
  prose,
  savedAs,
  phases: fc.array(
    fc.record({
      plans: fc.array(plan, { maxLength: 3 }),
      listed: sometimes(true, false),
      done: fc.boolean(),
    }),
    { minLength: 1, maxLength: 3 },
  ),
  state: fc.constantFrom('sound', 'absent', 'drifted', 'misquoted', 'broken', 'conflict'),
  notes: fc.subarray(['checkpoint', 'investigating', 'resolved', 'quick', 'archives']),
  unsafe: fc.boolean(),
  preset: sometimes('recommended', 'strict'),
});

function planText(phase, number, { wave, dependency, file, declared, pattern, nameTag, ...rest }) {
  const earlier = { none: '', right: `0${phase}-0${number - 1}`, misspelled: `${phase}-0${number - 1}` };
  const tasks = task(1, 'Add the refund', `src/${file}.js`).replaceAll('name>', `${nameTag}>`);
  return `---
phase: 0${phase}-part${phase}
plan: 0${number}
type: execute
${wave ? `wave: ${wave} # ${rest.prose}\n` : ''}depends_on: [${number > 1 ? earlier[dependency] : ''}]
files_modified:
  - ${declared ? `src/${file}.js` : `src/${phase}${number}.js`}
autonomous: true
must_haves:
  key_links:
    - pattern: ${pattern}
---
<objective>${rest.prose}</objective>
<tasks>
${tasks}</tasks>
`;
}

function filesOf({ phases, state, notes, ...own }) {
  const files = {};
  const add = (path, text, how = own.savedAs) => (files[`.planning/${path}`] = save(text, how));
  const [rows, sections] = [[], []];
  for (const [index, { plans, listed, done }] of phases.entries()) {
    const phase = index + 1;
    if (listed || phase === 1) {
      rows.push(`- [${done ? 'x' : ' '}] **Phase ${phase}: Part${phase}** - ${own.prose}\n`);
      sections.push(`\n### Phase ${phase}: Part${phase}\n**Goal**: ${own.prose}\n`);
    }
    const stem = `phases/0${phase}-part${phase}/0${phase}`;
    add(`${stem}-CONTEXT.md`, `${own.prose}\n`);
    for (const [place, shape] of plans.entries()) {
      add(`${stem}-0${place + 1}-${shape.suffix}.md`, planText(phase, place + 1, shape), shape.savedAs);
      if (shape.executed) add(`${stem}-0${place + 1}-SUMMARY.md`, `${shape.prose}\n`);
    }
  }
  add('PROJECT.md', `${own.prose}\n`);
  add('ROADMAP.md', `# Roadmap\n\n## Phases\n\n${rows.join('')}\n## Phase Details\n${sections.join('')}`);
  const opening = {
    misquoted: '---\nstopped_at: "the "refund" route"\n---\n',
    broken: '---\nstatus: [executing\n---\n',
    conflict: '<<<<<<< ours\nOurs.\n=======\nTheirs.\n>>>>>>> theirs\n',
  };
  const body = `# State\n\n## Current Position\n\nPhase: ${state === 'drifted' ? 9 : 1} (Part1)\n\n${own.prose}\n`;
  if (state !== 'absent') add('STATE.md', (opening[state] ?? '') + body);
  const note = (status) => `---\nstatus: ${status}\nupdated: 2026-01-05\n---\n${own.prose}\n`;
  const paths = {
    checkpoint: ['phases/01-part1/.continue-here.md'],
    investigating: ['debug/slow.md'],
    resolved: ['debug/fixed.md'],
    quick: ['quick/1-tidy/SUMMARY.md', 'quick/2-round/SUMMARY.md'],
    archives: [
      '.archived/STATE.md',
      'debug/resolved/fixed.md',
      'phases/01-part1/.archived/.continue-here.md',
    ],
  };
  for (const kind of notes) for (const path of paths[kind]) add(path, note(kind));
  return files;
}

/** Each with its line end, so that a changed one shows. A last line without one may gain one. */
const linesOf = (text, eol) => (text.endsWith('\n') ? text : text + eol).split(/(?<=\n)/);
const MENDABLE = /^(?:wave|depends_on|status|stopped_at|Phase|\s*- pattern):|<title>/;
const commentOf = (line) => / # .*/s.exec(line)?.[0] ?? '';
const seriousByRule = ({ findings }, rule) =>
  findings.filter((finding) => finding.rule === rule && /blocker|major/.test(finding.severity)).length;

test('repair loses nothing, adds no blocker or major, and is done in one run', async () => {
  const history = logOf('feat(01-01): add the ledger', 'feat(02-02): add the route');
  const rules = new Set();
  const promises = fc.asyncProperty(tree, async (shape) => {
    const files = filesOf(shape);
    const options = { unsafe: shape.unsafe, preset: shape.preset, history };
    const { result, files: written, applied } = await repairFiles(files, options);
    for (const { rule } of applied) rules.add(rule);

    for (const [path, before] of Object.entries(files)) {
      const after = result[written.find(({ from }) => from === path)?.path ?? path];
      const eol = before.includes('\r\n') ? '\r\n' : '\n';
      const parts = diffArrays(linesOf(before, eol), linesOf(after, eol));
      const [removed, added] = ['removed', 'added'].map((how) =>
        parts.filter((part) => part[how]).flatMap(({ value }) => value),
      );
      expect(removed.filter((line) => !MENDABLE.test(line) || !after.includes(commentOf(line)))).toEqual([]);
      expect(added.filter((line) => /\r?\n/.exec(line)[0] !== eol || line.includes('\uFEFF'))).toEqual([]);
    }
    if (shape.state === 'broken') expect(result[STATE]).toContain(shape.prose);

    const [before, again] = [await reviewFiles(files, options), await repairFiles(result, options)];
    for (const { rule } of again.before.findings)
      expect(seriousByRule(again.before, rule)).toBeLessThanOrEqual(seriousByRule(before, rule));
    expect(again.files).toEqual([]);
  });
  await fc.assert(promises, { seed: 5, numRuns: 30 });
  expect(rules.size).toBeGreaterThanOrEqual(14);
});
