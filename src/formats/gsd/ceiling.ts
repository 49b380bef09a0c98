import { oncePer } from '../../core/collections.js';
import type { Format } from '../../core/format.js';
import { directoryOf } from '../../core/paths.js';
import { liveness } from './liveness.js';
import { directoriesOf, formerWorkspace, isExecuted, type Phase, type Workspace } from './model.js';
import { PHASE_CONSISTENCY, roadmapFault } from './rules/health/shared.js';
import { HEALTH_RULES } from './rules/health/index.js';

type Ceiling = NonNullable<Format<Workspace>['ceiling']>;

const directoriesByPath = oncePer(
  (workspace: Workspace) => new Map(directoriesOf(workspace).map((phase) => [phase.path, phase])),
);

/** The phase or quick-task directory that holds a path. */
function directoryHolding(workspace: Workspace, path: string): Phase | undefined {
  const index = directoriesByPath(workspace);
  let above = path;
  while (above !== '' && !index.has(above)) above = directoryOf(above);
  return index.get(above);
}

export const ceiling: Ceiling = (workspace, { rule, problem }, { strict, change }) => {
  if (strict) return undefined;
  const base = formerWorkspace(workspace, change);
  if (rule.startsWith('plan/')) {
    const { path } = problem.at.source;
    const phase = directoryHolding(workspace, path);
    if (phase && isExecuted(phase, path))
      return { severity: 'minor', reason: 'the plan has already been executed' };
    // Whatever the archive says of its phase, a plan that is added to a going project is meant to run.
    const isAdded = base !== undefined && change?.formerPath(path) === undefined;
    const isHistory = !isAdded && phase && liveness(workspace, phase) === 'shipped';
    return isHistory ? { severity: 'minor', reason: 'its milestone has shipped' } : undefined;
  }
  if (
    /^health\/missing-(?:state|roadmap)$/.test(rule) &&
    change &&
    !change.baseFiles.has(problem.at.source.path)
  )
    return { severity: 'major', reason: 'the file was not there before this change either' };
  // Whoever mends the roadmap is not to blame for what its damage had hidden.
  const wasHidden =
    base &&
    base.phases.length > 0 &&
    rule !== 'health/duplicate-phase' &&
    rule !== 'health/invalid-phase-directory' &&
    HEALTH_RULES.some(({ id, group }) => id === rule && group === PHASE_CONSISTENCY) &&
    roadmapFault(base);
  return wasHidden ? { severity: 'minor', reason: 'it could not be checked before this change' } : undefined;
};
