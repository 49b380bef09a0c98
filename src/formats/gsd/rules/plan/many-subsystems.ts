import { code, list } from '../../../../core/phrases.js';
import { filesWritten, pathKey } from '../../plan/conflicts.js';
import { spoiled } from '../examples.js';
import { nameOfPlan, placeOfField, planRule } from './define.js';

/** Tests, docs and tooling go with whatever they serve. */
const SUPPORTING =
  /(?:^|\/)(?:\.[^/]+|_*tests?_*|specs?|e2e|docs?|examples?|fixtures|scripts|assets|public)\/|[._](?:test|spec)\.|\.md$/i;

/** Folders that hold all of a project's areas, and are none themselves. */
const CONTAINERS = /^(?:src|lib|app|apps|pkg|packages|internal|cmd|crates|services|modules|source)$/;

export const manySubsystems = planRule({
  id: 'plan/many-subsystems',
  summary: "A plan's files are spread over four or more source areas.",
  reason: 'A plan that crosses many areas is hard to verify, and tends to share files with every other plan.',
  severity: { recommended: 'info', strict: 'major' },
  blindSpot:
    'An area is a top-level source folder. It cannot tell a deliberate slice through all layers from unrelated work.',
  options: { max: { default: 3, about: 'The most areas that raise no finding.' } },
  examples: () =>
    spoiled([
      '  - src/route.js\n',
      ['route', 'mail/send', 'search/index', 'auth/login', 'stock/count']
        .map((name) => `  - src/${name}.js\n`)
        .join(''),
    ]),
  *check(plan, { options }) {
    const paths = filesWritten(plan)
      .map(pathKey)
      .filter((path) => !SUPPORTING.test(path));
    const areas = [...new Set(paths.flatMap(areaOf))];
    if (areas.length <= options.max) return;
    yield {
      at: placeOfField(plan, 'files_modified'),
      subject: 'areas',
      message: `${nameOfPlan(plan)} spans ${areas.length} source areas: ${list(areas.map(code))}.`,
      hint: 'Split it by area, unless it is one slice through all of them.',
    };
  },
});

function areaOf(path: string): string[] {
  const folders = path.split('/').slice(0, -1);
  const depth = folders.findIndex((folder) => !CONTAINERS.test(folder));
  return depth < 0 ? [] : [folders.slice(0, depth + 1).join('/')];
}
