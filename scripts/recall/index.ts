/** Puts one defect of each blocker and major kind into real plans, and counts how often it is blamed at its line. */
import { basename } from 'node:path';
import { Command } from 'commander';
import { DEFAULT_SETTINGS } from '../../src/config/settings.js';
import type { Finding } from '../../src/core/finding.js';
import { directoryOf, nameOf } from '../../src/core/paths.js';
import { isAtLeast } from '../../src/core/severity.js';
import { Snapshot, type SourceCache } from '../../src/core/snapshot.js';
import { textOf } from '../../src/core/source.js';
import type { Tree } from '../../src/core/tree.js';
import { printable } from '../../src/report/escape.js';
import { review } from '../../src/review/review.js';
import type { ReviewRequest } from '../../src/review/types.js';
import { EditedTree } from '../../src/tree/edited.js';
import { asPullRequest, planningChanges } from '../replay/changes.js';
import { PLAN_SEEDS } from './plan-seeds.js';
import type { Defect, Scene, Seed } from './seed.js';
import { DELIVERY_SEEDS, HEALTH_SEEDS } from './tree-seeds.js';

const command = new Command('npm run recall --')
  .argument('<directories...>', 'git repositories with GSD plans and their whole history')
  .option('--each <number>', 'the most commits of one repository for plans, and again for summaries', '10')
  .parse();
const MOST_SCENES = Number(command.opts<{ each: string }>().each);

const STAGES = [
  { added: 'PLAN', seeds: [...PLAN_SEEDS, ...HEALTH_SEEDS] },
  { added: 'SUMMARY', seeds: DELIVERY_SEEDS },
];

const tally: Record<string, Record<'seeded' | 'caught' | 'lowered' | 'missed', number>> = {};

/** Evenly spread over the history, so that a run is repeatable. */
const sample = <Item>(items: readonly Item[]): Item[] =>
  items.filter((_, index) => index % Math.ceil(items.length / MOST_SCENES) === 0);

async function sceneOf(path: string, request: ReviewRequest): Promise<Scene | undefined> {
  const files = await Snapshot.of(request.head, request.cache);
  const directory = directoryOf(path);
  const planPath = path.replace(/SUMMARY\.md$/, 'PLAN.md');
  const pendingPaths = files
    .filesIn(directory)
    .filter((file) => file.endsWith('-PLAN.md') && !files.has(file.replace(/PLAN\.md$/, 'SUMMARY.md')));
  if (path === planPath && !pendingPaths.includes(path)) return undefined;

  const pending = await files.read(pendingPaths.filter((file) => file !== planPath));
  const root = await files.read(['ROADMAP', 'STATE', 'REQUIREMENTS'].map((name) => `.planning/${name}.md`));
  const plan = (await files.read([planPath])).get(planPath);
  return (
    plan && {
      plan,
      id: nameOf(planPath).replace('-PLAN.md', ''),
      directory,
      pending: [...pending.values()],
      files,
      root: new Map([...root].map(([file, source]) => [nameOf(file), source])),
      now: request.now,
    }
  );
}

function pointsAt(defect: Defect, { at: { source }, file, line, endLine }: Finding): boolean {
  const lines = Array.from({ length: endLine - line + 1 }, (_, index) => textOf(source.line(line + index)));
  return lines.some((text) => defect.isAt(file, text));
}

async function measure(
  seeds: readonly Seed[],
  scene: Scene,
  request: ReviewRequest,
  where: string,
): Promise<void> {
  const unseeded = (await review(request)).findings;
  const isKnown = ({ rule, file }: Pick<Finding, 'rule' | 'file'>, seed: Seed): boolean =>
    (rule === seed.rule && rule.startsWith('health/')) ||
    (file === scene.plan.path && (rule === seed.rule || rule === 'plan/unreadable'));
  for (const seed of seeds) {
    const defect = unseeded.some((finding) => isKnown(finding, seed)) ? undefined : seed.plant(scene);
    if (!defect) continue;
    const overlay = Object.entries(defect.edits).map(
      ([path, text]) => [path, text === null ? null : { text }] as const,
    );
    const edited = (tree: Tree): Tree => new EditedTree(tree, new Map(overlay));
    const base = request.base && defect.onBothSides ? edited(request.base) : request.base;
    const { gating } = await review({ ...request, base, head: edited(request.head) });
    const found = gating.find((finding) => finding.rule === seed.rule && pointsAt(defect, finding));
    const outcome = !found ? 'missed' : isAtLeast(found.severity, 'major') ? 'caught' : 'lowered';
    const label = `${seed.rule}: ${seed.what}`;
    for (const key of [label, 'total']) {
      const row = (tally[key] ??= { seeded: 0, caught: 0, lowered: 0, missed: 0 });
      row.seeded++;
      row[outcome]++;
    }
    if (outcome !== 'caught')
      console.log(printable(`${outcome} ${label}: ${where} ${scene.id} ${found?.message ?? ''}`));
  }
}

for (const directory of command.args) {
  const changes = (await planningChanges(directory)).filter(({ parents }) => parents.length === 1);
  for (const { added, seeds } of STAGES) {
    const pattern = new RegExp(`^\\.planning/phases/[^/]+/[\\d.]+-\\d+-${added}\\.md$`);
    const candidates = changes.flatMap((change) => {
      const path = change.added.findLast((each) => pattern.test(each));
      return path ? [{ change, path }] : [];
    });
    for (const { change, path } of sample(candidates)) {
      const cache: SourceCache = new Map();
      const request = { ...(await asPullRequest(directory, change, DEFAULT_SETTINGS)), cache };
      const scene = await sceneOf(path, request);
      if (scene) await measure(seeds, scene, request, `${basename(directory)} ${change.sha.slice(0, 7)}`);
    }
  }
}
console.table(Object.fromEntries(Object.entries(tally).sort(([a], [b]) => a.localeCompare(b))));
