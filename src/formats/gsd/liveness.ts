import { oncePer } from '../../core/collections.js';
import { covers } from './documents/milestones.js';
import { areAlike, likeness } from './documents/names.js';
import type { RoadmapPhase } from './documents/roadmap.js';
import { isSentinel, type PhaseId } from './layout/phase-id.js';
import type { PlanDirectory, Workspace } from './model.js';

/** A directory's name without its id. */
export const slugOf = ({ name, id }: PlanDirectory): string => name.slice((id?.text.length ?? -1) + 1);

/** The phase with this id that the roadmap has not shipped yet. */
export const openPhase = ({ roadmap }: Workspace, id: PhaseId): RoadmapPhase | undefined =>
  roadmap?.phasesWith(id).find((phase) => !phase.shipped);

/** The phases with this id in shipped milestones and archived roadmaps. */
const formerPhases = ({ roadmap, archivedRoadmaps }: Workspace, id: PhaseId): RoadmapPhase[] => [
  ...(roadmap?.phasesWith(id).filter((phase) => phase.shipped) ?? []),
  ...archivedRoadmaps.flatMap((archived) => archived.phasesWith(id)),
];

/** Whether a shipped milestone or an archived roadmap used this id. */
export const wasShipped = (workspace: Workspace, id: PhaseId): boolean =>
  covers(workspace.roadmap?.shippedRanges ?? [], id) ||
  formerPhases(workspace, id).length > 0 ||
  covers(workspace.recordedRanges, id) ||
  workspace.archivedRoadmaps.some(({ shippedRanges }) => covers(shippedRanges, id));

/** Whether a directory in `phases/` is current work, or was left behind by a milestone that has shipped. */
export const liveness = (workspace: Workspace, directory: PlanDirectory): 'live' | 'shipped' =>
  verdictOn(directory, workspace);

const verdictOn = oncePer(judgeLiveness);

function judgeLiveness(directory: PlanDirectory, workspace: Workspace): 'live' | 'shipped' {
  const { id } = directory;
  if (!id) return 'live';
  const open = openPhase(workspace, id);
  const slug = slugOf(directory);
  if (!open) return wasShipped(workspace, id) && !reusesNumber(workspace, id, slug) ? 'shipped' : 'live';
  const fit = likeness(slug, open.name);
  if (fit === 1 || !wasShipped(workspace, id)) return 'live';
  // The numbering has restarted, so only the name tells whose directory it is.
  const former = formerPhases(workspace, id).filter(({ name }) => name !== '');
  const isFormer =
    former.length > 0 ? former.some(({ name }) => likeness(slug, name) > fit) : !areAlike(slug, open.name);
  return isFormer ? 'shipped' : 'live';
}

/** The shipped phase with this id has another name, and its own directory in the archive. */
const reusesNumber = (workspace: Workspace, id: PhaseId, slug: string): boolean =>
  !covers(workspace.roadmap?.shippedRanges ?? [], id) &&
  !formerPhases(workspace, id).some(({ name }) => name !== '' && areAlike(slug, name)) &&
  workspace.archivedPhases.some(
    (archived) => archived.id?.key === id.key && !areAlike(slug, slugOf(archived)),
  );

/** The directories of current work, without the backlog and drafts. */
export const liveDirectories = oncePer((workspace: Workspace): Workspace['phases'] =>
  workspace.phases.filter(
    (phase) => phase.id && !isSentinel(phase.id) && liveness(workspace, phase) === 'live',
  ),
);

/** The roadmap's phase for a live directory. */
export const roadmapPhaseOf = (workspace: Workspace, directory: PlanDirectory): RoadmapPhase | undefined =>
  directory.id && liveness(workspace, directory) === 'live' ? openPhase(workspace, directory.id) : undefined;
