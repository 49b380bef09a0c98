import { isPattern, isWithin, nameOf, resolvePath } from '../../../../core/paths.js';
import { code } from '../../../../core/phrases.js';
import type { FileNames } from '../../../../core/snapshot.js';
import { textOf, type Located } from '../../../../core/source.js';
import { looksLikePath } from '../../../../text/path-list.js';
import { isIgnoredBy } from '../../../../text/git-ignore.js';
import { isInPlanning } from '../../layout/workspaces.js';
import { livePlans, type Plan, type Workspace } from '../../model.js';
import { filesWritten, pathKey } from '../../plan/conflicts.js';
import { spoiled } from '../examples.js';
import { nameOfPlan, planRule } from './define.js';

export const unplannedArtifact = planRule({
  id: 'plan/unplanned-artifact',
  summary: 'A must-have artifact does not exist, and no plan writes it.',
  reason:
    'The phase will fail its verification however well the tasks go. It is often a path that was changed in the tasks but not in `must_haves`.',
  severity: 'minor',
  examples: () => spoiled(['- path: src/route.js', '- path: src/refunds/handler.js']),
  needs(workspace, { files }) {
    const hasCandidate = workspace.phases
      .flatMap(livePlans)
      .some((plan) => candidates(plan, workspace, files).length > 0);
    const unread = hasCandidate ? workspace.phases.filter((phase) => !phase.plans) : [];
    return {
      files: unread.flatMap(({ planFiles }) =>
        planFiles.filter((plan) => !plan.summaryPath).map(({ path }) => path),
      ),
    };
  },
  *check(plan, { workspace, files, facts }) {
    for (const artifact of candidates(plan, workspace, files)) {
      const others = workspace.phases
        .flatMap(({ planFiles }) => planFiles)
        .filter((other) => other.path !== plan.path && !other.summaryPath);
      const textOfPlan = ({ path }: { path: string }): string =>
        (workspace.sources.get(path) ?? facts.sources.get(path))?.text ?? '';
      // Another plan that names the path at all is taken to write it, which spares parsing that plan.
      if (others.some((other) => textOfPlan(other).includes(pathKey(artifact)))) continue;
      yield {
        at: artifact.at,
        subject: artifact.value,
        message: `${nameOfPlan(plan)} must deliver ${code(artifact.value)}, which does not exist and which no plan writes.`,
        hint: 'Add it to a task and to `files_modified`, or correct the path.',
      };
    }
  },
});

/** The artifacts of a pending plan that are absent, and that the plan itself does not write. */
function candidates(plan: Plan, { root, ignoreFiles }: Workspace, files: FileNames): Located[] {
  if (plan.executed) return [];
  const { mustHaves, tasks, filesDeleted } = plan.document;
  const own = [...filesWritten(plan), ...filesDeleted].map(pathKey);
  return (mustHaves?.artifacts ?? [])
    .map((artifact) => artifact.path)
    .filter((artifact) => {
      const [key, path] = [pathKey(artifact), resolvePath(root, artifact.value)];
      if (
        !path ||
        !looksLikePath(artifact.value) ||
        isPattern(key) ||
        files.exists(path) ||
        isInPlanning(path)
      )
        return false;
      if (own.some((entry) => isWithin(entry, key) || isWithin(key, entry.replace(/\/?[^/]*\*.*/, ''))))
        return false;
      return (
        !tasks.some((task) => textOf(task.content).includes(nameOf(key))) && !isIgnoredBy(ignoreFiles, path)
      );
    });
}
