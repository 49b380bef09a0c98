import { list } from '../../../../core/phrases.js';
import type { Needs, RuleContext } from '../../../../core/rule.js';
import type { Source } from '../../../../core/source.js';
import { dayOf } from '../../documents/dates.js';
import { damageOf, readState } from '../../documents/state.js';
import { comparePhaseIds } from '../../layout/phase-id.js';
import type { Workspace } from '../../model.js';
import { commitsOfPlan, ownLog } from './commits.js';
import { hasSummary, QUICK_COLUMNS, QUICK_HEADER, QUICK_HEADING, quickRow } from './quick-tasks.js';
import { currentPhases, matchedPhases, roadmapFault } from './shared.js';
import { unknownPhase } from './state-drift.js';

export const historyOfState = ({ directory }: Workspace): Needs => ({
  formerVersions: [`${directory}/STATE.md`],
  log: 'always',
});

/** A sound `STATE.md`: the last version in history, or else one made from the tree. */
export function replacementState(
  workspace: Workspace,
  context: RuleContext<Workspace>,
): { readonly text: string; readonly how: string } | undefined {
  const former = context.facts.formerVersions?.get(`${workspace.directory}/STATE.md`);
  if (former && isWorthRestoring(former, workspace, context))
    return { text: former.text, how: 'Restore `STATE.md` from history' };
  if (roadmapFault(workspace)) return undefined;
  const text = rebuiltLines(workspace, context).join(workspace.roadmap?.source.eol);
  return { text, how: 'Rebuild `STATE.md` from the roadmap and the summaries' };
}

/** A state from before a renumbering or an earlier milestone would send the next session to a phase that is gone. */
function isWorthRestoring(former: Source, workspace: Workspace, context: RuleContext<Workspace>): boolean {
  if (former.unreadable || former.text.includes('\uFFFD') || damageOf(readState(former))) return false;
  const drifts = roadmapFault(workspace) ? [] : [...unknownPhase(readState(former), workspace, context)];
  return drifts.every(({ fix, atMost }) => fix ?? atMost);
}

function rebuiltLines(workspace: Workspace, context: RuleContext<Workspace>): string[] {
  const { now } = context;
  const log = ownLog(context);
  const phases = currentPhases(workspace)
    .filter(({ declared }) => declared)
    .sort((a, b) => comparePhaseIds(a.id, b.id));
  const plansOf = new Map(
    matchedPhases(workspace).map(({ phase, directory }) => [phase, directory.planFiles]),
  );
  const unfinished = phases.filter(({ done }) => !done);
  const current = unfinished.find((phase) => plansOf.get(phase)?.length) ?? unfinished[0];
  const plans = (current && plansOf.get(current)) ?? [];
  const executed = plans.filter(({ summaryPath }) => summaryPath).length;
  const working =
    executed === 0 ? 'Ready to execute' : executed < plans.length ? 'In progress' : 'Ready for verification';
  const quickTasks = workspace.quickTasks.filter(hasSummary);

  const rows = phases.map((phase) => {
    const own = plansOf.get(phase) ?? [];
    const commits = own.flatMap(({ name, summaryPath }) =>
      summaryPath ? commitsOfPlan(log ?? [], name).slice(-1) : [],
    );
    const cells = [
      `${phase.id.text}. ${phase.name.replaceAll('|', '/')}`,
      phase.done ? 'Complete' : 'Open',
      `${own.filter(({ summaryPath }) => summaryPath).length}/${own.length}`,
      commits.map(({ sha }) => sha.slice(0, 7)).join(', ') || '-',
    ];
    return `| ${cells.join(' | ')} |`;
  });
  const hasPast = context.facts.formerVersions?.has(`${workspace.directory}/STATE.md`);
  const origins = ['`ROADMAP.md`', 'the phase directories', 'their summaries'];
  if (quickTasks.length > 0) origins.push('the quick tasks');
  if (log) origins.push('the git log');
  return [
    '# Project State',
    '',
    `> Rebuilt by planvet on ${dayOf(now)} from ${list(origins)}. Decisions and notes cannot be rebuilt${hasPast ? ': look for them in the git history of this file' : ''}.`,
    '',
    '## Current Position',
    '',
    ...(current
      ? [
          `Phase: ${current.id.text} (${current.name})`,
          ...(plans.length > 0 ? [`Plan: ${Math.min(executed + 1, plans.length)} of ${plans.length}`] : []),
          `Status: ${plans.length > 0 ? working : 'Ready to plan'}`,
        ]
      : ['Phase: None open', 'Status: The roadmap has no unfinished phase']),
    ...(rows.length > 0
      ? [
          '',
          '## Phases',
          '',
          '| Phase | Roadmap | Plans with a summary | Commits |',
          '|---|---|---|---|',
          ...rows,
        ]
      : []),
    // GSD's commands add their entries below these headings.
    ...['## Accumulated Context', '### Decisions', '### Blockers/Concerns'].flatMap((heading) => [
      '',
      heading,
    ]),
    ...(quickTasks.length > 0
      ? [
          '',
          QUICK_HEADING,
          '',
          ...QUICK_HEADER,
          ...quickTasks.map((task) => quickRow(task, QUICK_COLUMNS, log)),
        ]
      : []),
    '',
  ];
}
