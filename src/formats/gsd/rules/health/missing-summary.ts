import { safeFix, type Fix } from '../../../../core/fix.js';
import { nameOf } from '../../../../core/paths.js';
import { code, count } from '../../../../core/phrases.js';
import type { Rule, RuleContext } from '../../../../core/rule.js';
import { textOf, type Source } from '../../../../core/source.js';
import type { RoadmapPhase } from '../../documents/roadmap.js';
import { isSummaryName, planNumberKey, type PlanFile } from '../../layout/plan-files.js';
import { wasShipped } from '../../liveness.js';
import type { Phase, Workspace } from '../../model.js';
import { readPlanDocument } from '../../plan/document.js';
import { statusAmong } from '../../plan/plan.js';
import { project } from '../examples.js';
import { commitLine, commitsOfPlan, ownLog } from './commits.js';
import { FINISHED, logOf, SECOND_SUMMARY } from './examples.js';
import { restoring } from './restore.js';
import {
  completedPhases,
  ifAbsent,
  mayBeUntracked,
  PHASE_CONSISTENCY,
  titleOf,
  withRoadmap,
  type MatchedPhase,
} from './shared.js';

export const missingSummary: Rule<Workspace> = {
  id: 'health/missing-summary',
  group: PHASE_CONSISTENCY,
  summary: 'A phase is marked complete, but a plan of it has no summary.',
  reason:
    'To GSD a plan without a summary has not been executed, so either work or its record is missing. Superseded plans and pending gap-closure plans need none. Under `recommended` it is minor where one summary covers the whole phase, or the roadmap says that the plan was set aside.',
  severity: 'major',
  repair: {
    safety: 'safe',
    summary:
      "Restores the summary from history, or else lists the plan's tasks and commits in a new one. It does nothing without commits, or where they could be those of another milestone or project.",
  },
  examples: () => ({
    bad: {
      ...project({ ...FINISHED, [SECOND_SUMMARY]: null }),
      history: logOf('feat(01-02): add the refund route'),
    },
    good: project(FINISHED),
  }),

  needs(workspace, { repairing }) {
    const plans = completedPhases(workspace).flatMap(({ directory }) => unsummarised(directory));
    const files = plans.map(({ path }) => path);
    if (!repairing || plans.length === 0) return { files };
    return { files, formerVersions: plans.map(summaryPathOf), log: 'always' };
  },

  check: (workspace, context) =>
    withRoadmap(workspace, function* () {
      for (const { directory, phase } of completedPhases(workspace)) {
        const { planFiles, files, path } = directory;
        const plans = unsummarised(directory).filter((plan) => isOwed(context.facts.sources.get(plan.path)));
        if (plans.length === 0 && planFiles.length > 0) continue;
        const paired = new Set(planFiles.map(({ summaryPath }) => summaryPath));
        const extra = files.filter((file) => isSummaryName(nameOf(file)) && !paired.has(file));
        // A second directory for the phase is reported as that.
        const isTwin = (other: Phase): boolean => other !== directory && other.id?.key === phase.id.key;
        if (planFiles.length + extra.length === 0 && !workspace.phases.some(isTwin)) {
          yield {
            at: phase.at,
            subject: phase.id.key,
            message: `${titleOf(phase)} is marked complete, but has no plan and no summary.`,
            hint: 'Add a summary of what was done, or untick the phase.',
            atMost: ifAbsent(workspace, context, `${path}/SUMMARY.md`),
          };
        }
        for (const plan of plans) {
          const summary = summaryPathOf(plan);
          const isExcused = extra.some((file) => mayCover(nameOf(file), plan)) || isSetAside(plan, phase);
          const isMendable = !isExcused && !mayBeUntracked(workspace, context.files, summary);
          yield {
            at: phase.at,
            subject: `${phase.id.key} ${planNumberKey(plan.number ?? plan.id)}`,
            message: `${titleOf(phase)} is marked complete, but ${code(nameOf(plan.path))} has no summary.`,
            hint: 'Commit its summary, execute it, or give it `status: superseded`.',
            atMost: ifAbsent(workspace, context, summary, isExcused ? 'minor' : undefined),
            fix: isMendable
              ? (restoring(summary, context.facts) ??
                rebuilding(plan, { directory, phase }, workspace, context))
              : undefined,
          };
        }
      }
    }),
};

const unsummarised = ({ planFiles }: Phase): PlanFile[] =>
  planFiles.filter(({ summaryPath, placement }) => !summaryPath && placement !== 'buried');

const summaryPathOf = ({ path }: PlanFile): string => path.replace(/PLAN(?=(?:-\d[^/]*)?\.md$)/i, 'SUMMARY');

const isOwed = (plan: Source | undefined): boolean =>
  !plan ||
  !(
    /^gap_closure: *["']?true/im.test(plan.text) ||
    statusAmong(plan, /superseded|deferred|skipped|cancell?ed|abandoned|obsolete/i)
  );

/** A summary of the whole phase, or one whose name holds the plan's number in some other way. */
const mayCover = (summary: string, { number }: PlanFile): boolean =>
  /^(?:phase-)?(?:[\d.]+[a-z]?-)?(?:phase-)?SUMMARY\.md$/i.test(summary) ||
  summary
    .split(/[-+_]|\.md/)
    .slice(1)
    .some((part) => planNumberKey(part) === planNumberKey(number ?? ''));

const isSetAside = ({ name }: PlanFile, { entries }: RoadmapPhase): boolean =>
  entries.some(({ body, at }) =>
    [textOf(at), ...body.map(({ text }) => text).filter((text) => text.includes(name))].some((text) =>
      /~~|\[[~-]\]|\b(?:skipped|deferred|superseded|cancell?ed|dropped|not needed)\b/i.test(text),
    ),
  );

function rebuilding(
  plan: PlanFile,
  { directory, phase }: MatchedPhase,
  workspace: Workspace,
  context: RuleContext<Workspace>,
): Fix | undefined {
  const log = ownLog(context);
  // Where an earlier milestone used the number, its commits would pass for this plan's.
  const wasUsed =
    wasShipped(workspace, phase.id) || workspace.archivedPhases.some(({ id }) => id?.key === phase.id.key);
  if (!log || wasUsed) return undefined;
  const onlyPlan = plan.number === undefined && directory.planFiles.length === 1;
  const names = onlyPlan ? [phase.id.text, `${phase.id.text}-01`] : [plan.name];
  const commits = names.flatMap((name) => commitsOfPlan(log, name));
  // Tests come first in a plan, so alone they do not show the work.
  if (commits.every(({ subject }) => subject.startsWith('test'))) return undefined;
  const source = context.facts.sources.get(plan.path);
  const tasks = source ? readPlanDocument(source).tasks.filter(({ title }) => title) : [];
  const lines = [
    '---',
    `phase: ${JSON.stringify(directory.name)}`,
    ...(plan.number ? [`plan: "${plan.number}"`] : []),
    'rebuilt_by: planvet',
    '---',
    '',
    `# Summary of ${plan.name}`,
    '',
    `Rebuilt by planvet from ${code(nameOf(plan.path))} and the git log. These commits name the plan. Nobody has checked that they complete it.`,
    '',
    ...(tasks.length > 0
      ? ['## Planned Tasks', '', ...tasks.map(({ title }) => `- ${code(title)}`), '']
      : []),
    '## Commits',
    '',
    ...commits.map(commitLine),
    '',
  ];
  const path = summaryPathOf(plan);
  return safeFix(`Create ${code(nameOf(path))} from ${count(commits.length, 'commit')}`, {
    kind: 'create',
    path,
    text: lines.join(source?.eol ?? '\n'),
  });
}
