/** Reviews the history of real repositories as pull requests, to show what a change to a rule does. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { Command } from 'commander';
import { resolveSettings } from '../../src/config/settings.js';
import type { Settings } from '../../src/core/settings.js';
import type { SourceCache } from '../../src/core/snapshot.js';
import { FORMATS } from '../../src/formats/index.js';
import { printable } from '../../src/report/escape.js';
import { allRules } from '../../src/review/catalogue.js';
import { review } from '../../src/review/review.js';
import { asPullRequest, planningChanges } from './changes.js';
import { countsByRule, describe, differences, type Replayed } from './tally.js';

const CACHED_FILES = 2_000;

const command = new Command('npm run replay --')
  .argument('<directories...>', 'git repositories with their whole history')
  .option('--preset <preset>', 'recommended or strict')
  .option('--save <file>', 'where to write every finding', 'replay-output/findings.json')
  .option('--against <file>', 'the earlier run to compare with (default: the one that --save replaces)')
  .parse();
const { preset, save, against = save } = command.opts<{ preset?: string; save: string; against?: string }>();

async function replay(directory: string, settings: Settings): Promise<Replayed[]> {
  const project = basename(resolve(directory));
  const cache: SourceCache = new Map();
  const run: Replayed[] = [];
  for (const change of await planningChanges(directory)) {
    if (cache.size > CACHED_FILES) cache.clear();
    const outcome = await review({ ...(await asPullRequest(directory, change, settings)), cache });
    if (!outcome.relevant) continue;
    run.push({
      project,
      commit: change.sha,
      addsPlans: outcome.changes.some(({ kind }) => kind === 'new'),
      findings: outcome.gating.map(({ rule, severity, file, line, subject, message, hint }) => {
        return { rule, severity, file, line, subject, message, hint };
      }),
    });
  }
  console.log(describe(`changes of ${project}`, run));
  return run;
}

const settings = await resolveSettings(undefined, { preset }, allRules(FORMATS));
const run: Replayed[] = [];
for (const directory of command.args) run.push(...(await replay(directory, settings)));

console.table(countsByRule(run));
console.log(describe('changes in all', run));
console.log(
  describe(
    'changes that add plans',
    run.filter(({ addsPlans }) => addsPlans),
  ),
);
if (existsSync(against)) {
  const lines = differences(JSON.parse(readFileSync(against, 'utf8')) as Replayed[], run);
  console.log([`Findings that differ from ${against}: ${lines.length}`, ...lines.map(printable)].join('\n'));
}
mkdirSync(dirname(save), { recursive: true });
writeFileSync(save, JSON.stringify(run, undefined, 1));
console.log(`Wrote ${save}`);
