import { code, list } from '../../../../core/phrases.js';
import type { Rule } from '../../../../core/rule.js';
import { proseLines } from '../../../../text/lines.js';
import { likeness } from '../../documents/names.js';
import { liveDirectories, slugOf } from '../../liveness.js';
import type { Workspace } from '../../model.js';
import { project } from '../examples.js';
import { ROADMAP } from './examples.js';
import { hasMilestoneEnded } from './milestone-end.js';
import { CRITICAL_FILES, roadmapFault, unreadReason } from './shared.js';

export const corruptRoadmap: Rule<Workspace> = {
  id: 'health/corrupt-roadmap',
  group: CRITICAL_FILES,
  summary: '`ROADMAP.md` is in conflict, or names no phase while phases are live.',
  reason:
    'GSD cannot plan, execute or verify a phase that it does not find there. Under `recommended`, a roadmap that describes the phases in some other form is minor, and so is one that was cleared at the end of a milestone.',
  severity: 'blocker',
  examples: () => ({ bad: project({ [ROADMAP]: '# Roadmap\n' }), good: project() }),

  *check(workspace, context) {
    const { roadmap } = workspace;
    if (!roadmap || !roadmapFault(workspace)) return;
    const { source, conflictMarker } = roadmap;
    const skipped = unreadReason(source);
    if (skipped) {
      yield { skipped };
    } else if (conflictMarker ?? source.unreadable) {
      yield {
        at: conflictMarker ?? source.span(0),
        subject: conflictMarker ? 'conflict' : 'binary',
        message: `\`ROADMAP.md\` ${conflictMarker ? 'has an unresolved merge conflict' : 'holds NUL bytes'}.`,
        hint: conflictMarker
          ? 'Keep the right side and remove the markers.'
          : 'Save it as UTF-8, or restore it from history.',
      };
    } else {
      const live = liveDirectories(workspace).length > 0 ? liveDirectories(workspace) : workspace.phases;
      const titles = proseLines(source)
        .filter(({ text }) => /^(?:#{2,4} |\||- \[|\d+\. )/.test(text))
        .slice(0, 200);
      const isDescribed = live
        .slice(0, 50)
        .some((directory) =>
          titles.some(({ text }) => /\d/.test(text) && likeness(slugOf(directory), text) > 0.6),
        );
      yield {
        at: source.line(1),
        subject: 'no phases',
        message: `\`ROADMAP.md\` names no phase, but \`phases/\` holds ${list(
          live.map(({ name }) => code(name)),
          'and',
          2,
        )}.`,
        hint: 'Restore the phases from history, or give each a heading such as `### Phase 1: Name`.',
        atMost:
          !context.strict && (isDescribed || hasMilestoneEnded(workspace, context)) ? 'minor' : undefined,
      };
    }
  },
};
