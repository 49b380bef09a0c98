import { groupBy } from '../../../../core/collections.js';
import type { Problem } from '../../../../core/finding.js';
import { nameOf } from '../../../../core/paths.js';
import { code, list, quote } from '../../../../core/phrases.js';
import type { Rule, RuleContext, Situation } from '../../../../core/rule.js';
import { topOf, type Span } from '../../../../core/source.js';
import { areAlike } from '../../documents/names.js';
import { declares } from '../../documents/roadmap.js';
import { isSentinel, leadingPhaseIds } from '../../layout/phase-id.js';
import { liveDirectories, liveness, openPhase } from '../../liveness.js';
import type { Phase, Workspace } from '../../model.js';
import { PHASE, project } from '../examples.js';
import { currentPhases, PHASE_CONSISTENCY, roadmapFault } from './shared.js';

export const duplicatePhase: Rule<Workspace> = {
  id: 'health/duplicate-phase',
  group: PHASE_CONSISTENCY,
  summary: 'Two directories, or two different phases of one milestone, have one id.',
  reason:
    'GSD stops when it cannot tell which one to execute. Two branches that each add the next phase merge without a conflict, so a new directory is also compared with the tip of the base branch. Under `recommended`, directories that a shipped milestone left behind do not count.',
  severity: 'blocker',
  examples: () => ({
    bad: project({ '.planning/phases/01-returns/01-CONTEXT.md': '# Returns\n' }),
    good: project({ [`${PHASE}/01-CONTEXT.md`]: '# Returns\n' }),
  }),

  needs: (workspace, situation) => ({ baseTip: addedDirectories(workspace, situation).length > 0 }),

  *check(workspace, context) {
    yield* sharedDirectories(workspace, context);
    yield* sharedNumbers(workspace);
    yield* takenMeanwhile(workspace, context);
  },
};

const placeOf = (workspace: Workspace, { id, path }: Phase): Span =>
  (id && openPhase(workspace, id)?.at) ?? topOf(path);

function* sharedDirectories(workspace: Workspace, { strict }: Situation<Workspace>): Iterable<Problem> {
  // Phase 0 is for drafts, but some projects do real work in it.
  const planned = workspace.phases.filter(
    (phase) => phase.id?.whole === 0 && phase.planFiles.length > 0 && liveness(workspace, phase) === 'live',
  );
  const directories = [
    ...planned,
    ...(strict ? workspace.phases.filter(({ id }) => id && !isSentinel(id)) : liveDirectories(workspace)),
  ];
  // `m2-01-search` is the first phase of another milestone, where `CK-01-cart` only has a project code.
  const keyOf = ({ id, name }: Phase): string => `${/^[mv]\d+\W/i.exec(name)?.[0] ?? ''}${id?.key ?? ''}`;
  for (const [key, group] of groupBy(directories, keyOf)) {
    for (const directory of group.slice(1)) {
      const names = [group[0], directory].map((phase) => code(phase?.name ?? ''));
      yield {
        at: placeOf(workspace, directory),
        subject: `directories of ${key}`,
        home: workspace.directory,
        message: `${list(names)} are both phase ${directory.id?.text ?? key}, so GSD cannot tell which to execute.`,
        hint: 'Move the files into one directory, or renumber or archive the other.',
      };
    }
  }
}

/** A phase may stand in the checklist and under a heading, but not twice in one of them under different names. */
function* sharedNumbers(workspace: Workspace): Iterable<Problem> {
  if (roadmapFault(workspace)) return;
  for (const phase of currentPhases(workspace)) {
    const declared = phase.entries.filter(
      (entry) => declares(entry) && entry.form !== 'table' && !entry.parked,
    );
    const rivals = [...groupBy(declared, (entry) => entry.shelf).values()]
      .map(([first, ...others]) => ({
        first,
        other: others.find(({ name }) => !areAlike(name, first?.name ?? '')),
      }))
      .find(({ other }) => other);
    if (!rivals?.first || !rivals.other) continue;
    yield {
      at: rivals.other.at,
      subject: `entries of ${phase.id.key}`,
      message: `The roadmap gives the number ${phase.id.text} to both ${quote(rivals.first.name)} and ${quote(rivals.other.name)}.`,
      hint: 'Renumber one of them, or remove the one that was replaced.',
    };
  }
}

const addedDirectories = (workspace: Workspace, { change }: Situation<Workspace>): readonly Phase[] =>
  change ? liveDirectories(workspace).filter(({ path }) => !change.baseFiles.hasDirectory(path)) : [];

function* takenMeanwhile(workspace: Workspace, context: RuleContext<Workspace>): Iterable<Problem> {
  const { change, facts, files } = context;
  const arrived = facts.baseTip
    ?.directoriesIn(`${workspace.directory}/phases`)
    .filter((path) => !change?.baseFiles.hasDirectory(path) && !files.hasDirectory(path))
    .map(nameOf);
  for (const directory of arrived ? addedDirectories(workspace, context) : []) {
    const { id } = directory;
    const rival = arrived?.find((name) => {
      const ids = leadingPhaseIds(name, workspace.config.customPhaseNames);
      return ids.some(({ key }) => key === id?.key);
    });
    if (!id || !rival) continue;
    yield {
      at: placeOf(workspace, directory),
      subject: `base branch has ${id.key}`,
      message: `${code(directory.name)} is new here, but ${code(rival)} has since taken phase ${id.text} on the base branch.`,
      hint: 'Merge the base branch and give this phase the next free number.',
    };
  }
}
