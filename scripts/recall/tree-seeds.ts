import { listIn, refile, rewrite, type Defect, type Scene, type Seed } from './seed.js';

const STATE = '.planning/STATE.md';

const monthBefore = (now: Date): string => new Date(now.getTime() - 30 * 86_400_000).toISOString();

/** Matches the roadmap's heading, checklist line or table row for the scene's phase. */
const phaseEntry = ({ id }: Scene): string =>
  `(?:Phase |\\| )0*${id.replace(/^0+(?=\d)|-[^-]+$/g, '').replaceAll('.', '\\.')}(?:[: ]|\\. )`;

function tickPhase(scene: Scene): Defect | undefined {
  const box = new RegExp(`^- \\[ \\]( \\**${phaseEntry(scene)})`, 'm');
  return rewrite(scene.root.get('ROADMAP.md'), box, '- [x]$1', new RegExp(phaseEntry(scene)));
}

const deletion = (paths: readonly string[]): Defect['edits'] =>
  Object.fromEntries(paths.map((path) => [path, null]));

const withoutRootFile = (rule: string, name: string): Seed => ({
  rule,
  what: `${name} deleted`,
  plant: ({ root }) => root.get(name) && refile(deletion([`.planning/${name}`]), `.planning/${name}`),
});

/** Planted in the commit that adds a plan. */
export const HEALTH_SEEDS: readonly Seed[] = [
  withoutRootFile('health/missing-state', 'STATE.md'),
  withoutRootFile('health/missing-roadmap', 'ROADMAP.md'),
  { rule: 'health/corrupt-state', what: 'emptied', plant: () => refile({ [STATE]: '' }, STATE) },
  {
    rule: 'health/corrupt-roadmap',
    what: 'merge conflict',
    plant: ({ root }) =>
      rewrite(root.get('ROADMAP.md'), /^## .*\n/m, '<<<<<<< HEAD\n$&=======\n$&>>>>>>> b\n', /^<{7}/),
  },
  {
    rule: 'health/invalid-config',
    what: 'a trailing comma',
    plant: () => refile({ '.planning/config.json': '{"mode": "yolo",}' }, '.planning/config.json'),
  },
  {
    rule: 'health/invalid-phase-directory',
    what: 'no number',
    plant: ({ plan }) => refile({ '.planning/phases/extras/PLAN.md': plan.text }, '.planning/phases/extras'),
  },
  {
    rule: 'health/duplicate-phase',
    what: 'a second directory',
    plant: (scene) => ({
      edits: { [`${scene.directory}-again/${scene.id}-PLAN.md`]: scene.plan.text },
      isAt: (file, line) => file.startsWith(scene.directory) || new RegExp(phaseEntry(scene)).test(line),
    }),
  },
  {
    rule: 'health/phase-not-in-roadmap',
    what: 'a stray directory',
    plant: ({ plan }) =>
      refile({ '.planning/phases/777-stray/777-01-PLAN.md': plan.text }, '.planning/phases/777-stray'),
  },
  {
    rule: 'health/missing-summary',
    what: 'ticked too early',
    plant: (scene) => (/^gap_closure: true/m.test(scene.plan.text) ? undefined : tickPhase(scene)),
  },
  {
    rule: 'health/phase-without-directory',
    what: 'ticked and deleted',
    plant(scene) {
      const ticked = tickPhase(scene);
      return (
        ticked && {
          ...ticked,
          edits: { ...ticked.edits, ...deletion(scene.files.filesBelow(scene.directory)) },
        }
      );
    },
  },
  {
    rule: 'health/state-drift',
    what: 'an unknown phase',
    plant: ({ root }) =>
      rewrite(root.get('STATE.md'), /^(\**(?:current[_ ])?phase[:*]+ "?)[\d.]+/gim, '$1777', /777/),
  },
  {
    rule: 'health/stale-checkpoint',
    what: 'a month old',
    plant({ directory, now }) {
      const path = `${directory}/.continue-here.md`;
      return refile({ [path]: `---\nlast_updated: ${monthBefore(now)}\n---\n` }, path);
    },
  },
  {
    rule: 'health/abandoned-debug',
    what: 'a month old',
    plant({ now }) {
      const path = '.planning/debug/seeded.md';
      return refile({ [path]: `---\nstatus: investigating\nupdated: ${monthBefore(now)}\n---\n` }, path);
    },
  },
];

const isSource = (path: string): boolean => !path.startsWith('.planning/');

const artifactsOf = ({ plan, files }: Scene): string[] =>
  Array.from(plan.text.matchAll(/^ +- path: ["']?([^\s"']+)/gm), ([, path = '']) => path).filter(
    (path) => isSource(path) && files.has(path),
  );

/** Planted in the commit that adds a summary. */
export const DELIVERY_SEEDS: readonly Seed[] = [
  {
    rule: 'delivery/nothing-delivered',
    what: 'every file gone',
    plant(scene) {
      const declared = listIn(scene.plan, 'files_modified').filter(isSource);
      if (declared.length < 2 || !declared.every((path) => scene.files.has(path))) return undefined;
      const edits = deletion([...declared, ...artifactsOf(scene)]);
      return { ...refile(edits, `${scene.directory}/${scene.id}-`), onBothSides: true };
    },
  },
  {
    rule: 'delivery/missing-artifact',
    what: 'one artifact gone',
    plant(scene) {
      const [path, other] = artifactsOf(scene);
      if (!path || !other || path === other) return undefined;
      return { edits: deletion([path]), onBothSides: true, isAt: (_, line) => line.includes(path) };
    },
  },
  {
    rule: 'delivery/weakened-plan',
    what: 'a truth dropped',
    plant: ({ plan }) => rewrite(plan, /^( +truths:\n) +- .*\n(?= +- )/m, '$1', /truths:|must_haves:/),
  },
];
