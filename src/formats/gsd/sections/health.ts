import { uniqueBy } from '../../../core/collections.js';
import type { SectionContext } from '../../../core/format.js';
import { directoryOf, nameOf } from '../../../core/paths.js';
import { code, count } from '../../../core/phrases.js';
import type { ScorecardSection } from '../../../core/section.js';
import { PLANNING } from '../layout/workspaces.js';
import { liveDirectories } from '../liveness.js';
import type { Workspace } from '../model.js';
import { HEALTH_RULES } from '../rules/health/index.js';
import { contextFileOf } from '../rules/health/missing-context.js';
import { phasesToTrace } from '../rules/health/phase-without-commit.js';
import {
  completedPhases,
  CRITICAL_FILES,
  currentPhases,
  GIT_CONSISTENCY,
  isProject,
  ORPHANED_WORK,
  PHASE_CONSISTENCY,
  stateOf,
} from '../rules/health/shared.js';

type Context = SectionContext<Workspace>;

/** A line that may be shown if all of its rules ran and found nothing. It is false where there was nothing to check. */
type Claim = readonly [line: string | false | undefined, ...rules: string[]];

function claimsOf(workspace: Workspace, context: Context): Readonly<Record<string, readonly Claim[]>> {
  const { roadmap, quickTasks, config } = workspace;
  const contextFile = contextFileOf(workspace, context);
  const declared = roadmap?.phases.filter((phase) => phase.declared).length ?? 0;
  const live = liveDirectories(workspace).length;
  const isCommitted = config.commitDocs !== false;
  return {
    [CRITICAL_FILES]: [
      [stateOf(workspace) && 'STATE.md: valid', 'corrupt-state'],
      [roadmap && `ROADMAP.md: valid (${count(declared, 'phase')})`, 'corrupt-roadmap'],
      [contextFile && `${nameOf(contextFile)}: exists`, 'missing-context'],
    ],
    [PHASE_CONSISTENCY]: [
      [
        roadmap && `Phases consistent with roadmap (${live} live)`,
        ...['phase-not-in-roadmap', 'phase-without-directory', 'duplicate-phase', 'invalid-phase-directory'],
      ],
      [completedPhases(workspace).length > 0 && 'Completed phases have summaries', 'missing-summary'],
      [
        currentPhases(workspace).length > 0 && !config.customPhaseNames && 'Phase numbers sequential',
        'phase-gap',
      ],
    ],
    [ORPHANED_WORK]: [
      ['No stale checkpoints', 'stale-checkpoint'],
      ['No abandoned debug sessions', 'abandoned-debug'],
      [quickTasks.length > 0 ? 'All quick tasks tracked' : 'No quick tasks', 'untracked-quick-task'],
    ],
    [GIT_CONSISTENCY]: [
      [isCommitted && !context.change && 'No uncommitted changes', 'uncommitted-changes'],
      [
        phasesToTrace(workspace, context).length > 0 &&
          `${context.change ? 'Newly' : 'All'} completed phases have commits`,
        'phase-without-commit',
      ],
      [
        isCommitted && workspace.directory === workspace.planning && 'No planning files are ignored',
        'ignored-planning-files',
      ],
    ],
  };
}

/** The checkpoints that are known to be young enough to resume from. */
function resumable({ pauses }: Workspace, { findings, hidden, skipped, rules }: Context): string[] {
  const rule = 'health/stale-checkpoint';
  if (!rules.has(rule) || skipped.some((check) => check.rule === rule)) return [];
  const stale = new Set(
    [...findings, ...hidden].filter((finding) => finding.rule === rule).map(({ file }) => file),
  );
  return pauses
    .filter(({ source }) => !stale.has(source.path))
    .map(({ source }) => `Paused work in ${code(nameOf(directoryOf(source.path)))} can be resumed`);
}

/** The health findings of one workspace, in the four groups of GSD's own report. */
export function healthSections(workspace: Workspace, context: Context): ScorecardSection[] {
  const { findings, skipped, rules, files } = context;
  const hasFindings = findings.some(({ rule }) => rule.startsWith('health/'));
  if (!HEALTH_RULES.some(({ id }) => rules.has(id)) || !(hasFindings || isProject(workspace, files)))
    return [];

  const unpassed = new Set([...findings, ...context.hidden, ...skipped].map(({ rule }) => rule));
  // A file past the limits was not checked, and the findings on it were dropped.
  const isWhole = !unpassed.has('planvet/too-large');
  const hasPassed = (name: string): boolean => rules.has(`health/${name}`) && !unpassed.has(`health/${name}`);
  const rows = Object.entries(claimsOf(workspace, context)).map(([name, claims]) => {
    const own = new Set(HEALTH_RULES.filter(({ group }) => group === name).map(({ id }) => id));
    const held = isWhole || name !== CRITICAL_FILES ? claims : [];
    return {
      name,
      findings: findings.filter(({ rule }) => own.has(rule)),
      passed: [
        ...held.flatMap(([line, ...names]) => (line && names.every(hasPassed) ? [line] : [])),
        ...(name === ORPHANED_WORK ? resumable(workspace, context) : []),
      ],
      skipped: uniqueBy(
        skipped.filter(({ rule }) => own.has(rule)),
        ({ reason }) => reason,
      ).map(({ reason }) => reason),
    };
  });
  const title = workspace.directory === PLANNING ? 'Health' : `Health: ${workspace.directory}`;
  return [{ kind: 'scorecard', title, rows }];
}
