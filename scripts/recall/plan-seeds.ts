import type { Source } from '../../src/core/source.js';
import { task } from '../../src/formats/gsd/rules/examples.js';
import { listIn, refile, rewrite, type Defect, type Scene, type Seed } from './seed.js';

const FIRST_TASK = /^<task type="auto".*?^<\/task>/ms;
const waveOf = ({ text }: Source): number => Number(/^wave: (\d+)/m.exec(text)?.[1]);
const idOf = ({ path }: Source): string => /([^/]+)-PLAN\.md$/.exec(path)?.[1] ?? '';

const addTo = (plan: Source, key: string, entries: string[], blamed: RegExp): Defect | undefined => {
  const list = JSON.stringify([...listIn(plan, key), ...entries]);
  return rewrite(plan, new RegExp(`^${key}:.*(?:\\n +- .*)*`, 'm'), `${key}: ${list}`, blamed);
};

/** Edits one task, and marks its opening tag so that only that task's lines count. */
function inTask(
  { plan }: Scene,
  which: RegExp,
  found: RegExp,
  put: string,
  blamed = /seeded/,
): Defect | undefined {
  const before = which.exec(plan.text)?.[0] ?? '';
  if (!found.test(before)) return undefined;
  const after = before.replace(found, put).replace('>', ' id="seeded">');
  return rewrite(plan, before, after.replaceAll('$', '$$$$'), blamed);
}

const withoutElement = (name: string): Seed => ({
  rule: 'plan/incomplete-task',
  what: `no <${name}>`,
  plant(scene) {
    // Criteria stand in for one of the two, which is minor by design.
    const criteria = name === 'verify' || name === 'done' ? '|acceptance_criteria' : '';
    const hasIt = FIRST_TASK.exec(scene.plan.text)?.[0].includes(`<${name}>`);
    const elements = new RegExp(`^ *<(${name}${criteria})>.*?</\\1> *$`, 'gms');
    return hasIt ? inTask(scene, FIRST_TASK, elements, '') : undefined;
  },
});

const dependencyOf = ({ plan, pending }: Scene): Source | undefined =>
  pending.find((other) => listIn(plan, 'depends_on').includes(idOf(other)));

export const PLAN_SEEDS: readonly Seed[] = [
  {
    rule: 'plan/unreadable',
    what: 'invalid YAML',
    plant: ({ plan }) => rewrite(plan, /^autonomous:/m, 'note: "a\\.b"\n$&', /^note:/),
  },
  {
    rule: 'plan/unreadable',
    what: 'merge conflict',
    plant: ({ plan }) => rewrite(plan, /^wave:.*\n/m, '<<<<<<< HEAD\n$&=======\n$&>>>>>>> b\n', /^<{7}/),
  },
  {
    rule: 'plan/missing-field',
    what: 'no wave',
    plant: ({ plan }) => rewrite(plan, /^wave:.*\n/m, '', /^---/),
  },
  {
    rule: 'plan/missing-must-haves',
    what: 'no must_haves',
    plant: ({ plan }) => rewrite(plan, /^must_haves:.*\n(?:[ #].*\n|\n)*/m, '', /^---/),
  },
  {
    rule: 'plan/duplicate-id',
    what: 'ids equal but for case',
    plant({ plan, directory, id }) {
      const twins = ['a', 'A'].map((slug) => [`${directory}/${id}-${slug}-PLAN.md`, plan.text] as const);
      return refile({ [plan.path]: null, ...Object.fromEntries(twins) }, `${directory}/${id}-`);
    },
  },
  {
    rule: 'plan/invisible',
    what: 'lower-case name',
    plant({ plan }) {
      const path = plan.path.replace(/PLAN\.md$/, 'plan.md');
      return refile({ [plan.path]: null, [path]: plan.text }, path);
    },
  },
  {
    rule: 'plan/no-tasks',
    what: 'no tasks',
    plant: ({ plan }) => rewrite(plan, /^<tasks>.*^<\/tasks>/ms, '', /^---/),
  },
  {
    rule: 'plan/unclosed-tag',
    what: 'no </action>',
    plant: (scene) => inTask(scene, FIRST_TASK, /<\/action> *$/m, '', /<action>/),
  },
  ...['name', 'files', 'action', 'verify', 'done'].map(withoutElement),
  {
    rule: 'plan/incomplete-checkpoint',
    what: 'only <what-built>',
    plant: (scene) =>
      inTask(
        scene,
        /^<task type="checkpoint.*?^<\/task>/ms,
        /\n.*(<what-built>.*<\/what-built>).*\n/s,
        '\n$1\n',
      ),
  },
  {
    rule: 'plan/vague-action',
    what: '"Implement the feature."',
    plant: (scene) =>
      inTask(
        scene,
        FIRST_TASK,
        /^ *<(?:behavior|action)>.*<\/action>/ms,
        '<action>Implement the feature.</action>',
        /the feature/,
      ),
  },
  {
    rule: 'plan/unknown-dependency',
    what: 'an absent plan',
    plant: ({ plan, id }) => addTo(plan, 'depends_on', [id.replace(/[^-]+$/, '77')], /^depends_on/),
  },
  {
    rule: 'plan/dependency-cycle',
    what: 'an edge back',
    plant(scene) {
      const dependency = dependencyOf(scene);
      return dependency && addTo(dependency, 'depends_on', [scene.id], /^depends_on/);
    },
  },
  {
    rule: 'plan/wave-order',
    what: "its dependency's wave",
    plant(scene) {
      const dependency = dependencyOf(scene);
      return (
        dependency && rewrite(scene.plan, /^wave:.*/m, `wave: ${waveOf(dependency)}`, /^(?:wave|depends_on):/)
      );
    },
  },
  {
    rule: 'plan/file-conflict',
    what: "a neighbour's file",
    plant({ plan, pending }) {
      const neighbour = pending.find((other) => other.path < plan.path && waveOf(other) === waveOf(plan));
      const file = neighbour && listIn(neighbour, 'files_modified').find((path) => /^\w.*\.\w+$/.test(path));
      return file ? addTo(plan, 'files_modified', [file], /^files_modified/) : undefined;
    },
  },
  {
    rule: 'plan/too-many-tasks',
    what: 'seven more tasks',
    plant: ({ plan }) => rewrite(plan, /^<\/tasks>/m, `${task(9, 'Log', 'a.js').repeat(7)}$&`, /^ *<task /),
  },
  {
    rule: 'plan/too-many-files',
    what: 'sixteen more files',
    plant: ({ plan }) =>
      addTo(
        plan,
        'files_modified',
        [...'abcdefghijklmnop'].map((name) => `src/${name}.js`),
        /^files_modified/,
      ),
  },
  {
    rule: 'plan/autonomous-checkpoint',
    what: 'autonomous: true',
    plant: ({ plan }) =>
      /^<task type="checkpoint/m.test(plan.text)
        ? rewrite(plan, /^autonomous: false/m, 'autonomous: true', /^autonomous/)
        : undefined,
  },
  {
    rule: 'plan/uncovered-requirement',
    what: 'its only claim dropped',
    plant({ plan, pending, root, files, directory }) {
      const isOwed = (id: string): boolean =>
        ['ROADMAP.md', 'REQUIREMENTS.md'].every((name) => root.get(name)?.text.includes(id)) &&
        !pending.some((other) => other.text.includes(id));
      const dropped = listIn(plan, 'requirements').find(isOwed);
      const isUnstarted = !files.filesIn(directory).some((path) => path.endsWith('SUMMARY.md'));
      if (!dropped || !isUnstarted) return undefined;
      const edits = { [plan.path]: plan.text.replaceAll(dropped, 'OTHER-99') };
      return { edits, isAt: (_, line) => line.includes(dropped) };
    },
  },
];
