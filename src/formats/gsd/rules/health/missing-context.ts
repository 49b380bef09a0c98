import { safeFix } from '../../../../core/fix.js';
import type { Rule, Situation } from '../../../../core/rule.js';
import { topOf } from '../../../../core/source.js';
import type { Workspace } from '../../model.js';
import { project } from '../examples.js';
import { restoring } from './restore.js';
import { CRITICAL_FILES, ifAbsent, isProject, mayBeUntracked } from './shared.js';

/** The file that gives a workspace its context. Workstreams share that of the root. */
export const contextFileOf = (
  { directory, planning }: Workspace,
  { files, strict }: Situation<Workspace>,
): string | undefined =>
  (strict ? ['CONTEXT.md'] : ['CONTEXT.md', 'PROJECT.md'])
    .flatMap((name) => [`${directory}/${name}`, `${planning}/${name}`])
    .find((path) => files.has(path));

export const missingContext: Rule<Workspace> = {
  id: 'health/missing-context',
  group: CRITICAL_FILES,
  summary: 'There is no root `CONTEXT.md`.',
  reason:
    'Planners read what the project is for from it. GSD now keeps that in `PROJECT.md`, which `recommended` accepts instead.',
  severity: { recommended: 'minor', strict: 'major' },
  repair: {
    safety: 'safe',
    summary: 'Restores the file from history, or else creates an empty `CONTEXT.md`.',
  },
  examples: () => ({
    bad: project({ '.planning/PROJECT.md': null }),
    good: project({ '.planning/CONTEXT.md': '# Context\n\nRefunds are in whole cents.\n' }),
  }),

  needs: (workspace, situation) =>
    situation.repairing && !contextFileOf(workspace, situation)
      ? { formerVersions: [`${workspace.planning}/CONTEXT.md`, `${workspace.planning}/PROJECT.md`] }
      : {},

  *check(workspace, context) {
    const { directory, planning, inner } = workspace;
    const { files, facts, strict } = context;
    if (directory !== planning || contextFileOf(workspace, context)) return;
    const hasOwn = (home: string): boolean =>
      contextFileOf({ ...workspace, directory: home }, context) !== undefined;
    if (inner.every(hasOwn) && !isProject(workspace, files)) return;
    const path = `${planning}/CONTEXT.md`;
    const fix =
      restoring(path, facts) ??
      (strict ? undefined : restoring(`${planning}/PROJECT.md`, facts)) ??
      safeFix('Create an empty `CONTEXT.md`', { kind: 'create', path, text: '' });
    yield {
      at: topOf(path),
      subject: 'absent',
      message: strict ? 'There is no `CONTEXT.md`.' : 'There is no `PROJECT.md` or `CONTEXT.md`.',
      hint: 'Add one that says what the project is for.',
      atMost: ifAbsent(workspace, context, path),
      fix: mayBeUntracked(workspace, files, path) ? undefined : fix,
    };
  },
};
