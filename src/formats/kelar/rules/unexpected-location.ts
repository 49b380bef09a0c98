import { extname } from 'node:path';
import { directoryOf, isWithin, nameOf } from '../../../core/paths.js';
import { code } from '../../../core/phrases.js';
import type { KelarRule } from '../model.js';
import { isCode, isTestFile } from '../plan/kinds.js';
import { taskFiles } from '../plan/tasks.js';
import { project } from './examples.js';

export const unexpectedLocation: KelarRule = {
  id: 'kelar/unexpected-location',
  group: 'File scope',
  severity: 'minor',
  summary: "A new file's directory does not exist, and the project keeps that kind of file elsewhere.",
  reason:
    'A slip such as `services/` for `src/services/` starts a second copy of a layer. So does a new top-level directory for code of the kind that `src/` holds, unless it is a customary one such as `scripts/`. A directory that `STATE.md` or `PATTERNS.md` names is accepted.',
  blindSpot:
    'It compares directory names. It cannot tell whether code belongs in the layer that it is put in.',
  examples() {
    const routes = { 'src/routes/order.ts': 'export {};\n' };
    return { bad: project([['<file>src/routes/', '<file>routes/']], routes), good: project([], routes) };
  },
  *check({ root, tasks, conventions }, { files }) {
    const prefix = root === '' ? '' : `${root}/`;
    const described = new Set(
      conventions.flatMap(({ text }) => text.match(/(?<![\w./-])(?:[\w.-]+\/)+/g) ?? []),
    );
    const isKnown = (directory: string): boolean =>
      files.hasDirectory(prefix + directory) || described.has(`${directory}/`);
    const belongsInSource = (path: string, top: string): boolean =>
      !BESIDE_SOURCE.test(top) &&
      files.filesBelow(`${prefix}src`).some((other) => extname(other) === extname(path));
    for (const { task, path, value, at } of taskFiles(root, tasks)) {
      const directory = directoryOf(path.slice(prefix.length));
      if (
        !isWithin(path, root) ||
        !isCode(path) ||
        isTestFile(path) ||
        directory === '' ||
        isKnown(directory)
      )
        continue;
      const [top = ''] = directory.split('/');
      const usual =
        lookalikesOf(directory).find(isKnown) ??
        (!isKnown(top) && belongsInSource(path, top) ? 'src' : undefined);
      if (!usual) continue;
      yield {
        at,
        subject: `${task.name} ${value}`,
        message: `${task.label} puts ${code(nameOf(path))} in a new directory, ${code(`${directory}/`)}, though the project has ${code(`${usual}/`)}.`,
        hint: 'Use that directory, or describe the new one in `STATE.md`.',
      };
    }
  },
};

/** Top-level directories that stand beside `src/` by custom. */
const BESIDE_SOURCE =
  /^(?:[._].*|(?:app|bench(?:mark)?|bin|cmd|config|cypress|database|db|deploy|doc|drizzle|e2e|example|fixture|function|infra|migration|mock|netlify|package|prisma|public|script|seed|spec|static|storybook|supabase|test|tool|type)s?)$/;

/** The same directory with or without a source root before it, or in the singular or plural. */
const lookalikesOf = (directory: string): string[] => [
  `src/${directory}`,
  directory.replace(/^src\//, ''),
  `${directory}s`,
  directory.replace(/s$/, ''),
];
