import type { Document, Format } from '../../core/format.js';
import { readFrontMatter } from '../../text/front-matter.js';
import { ceiling } from './ceiling.js';
import { loadPatternEngine } from './delivery/patterns.js';
import { archiveOf, isInPlanning, PLANNING } from './layout/workspaces.js';
import { loadWorkspaces } from './load.js';
import { directoriesOf, type Workspace } from './model.js';
import { outlineOf } from './outline.js';
import { COVERAGE_RULES } from './rules/coverage/index.js';
import { DELIVERY_RULES } from './rules/delivery/index.js';
import { HEALTH_RULES } from './rules/health/index.js';
import { PLAN_RULES } from './rules/plan/index.js';
import { deliverySections } from './sections/delivery.js';
import { healthSections } from './sections/health.js';
import { requirementSections } from './sections/requirements.js';
import { waveSections } from './sections/waves.js';

export const gsd: Format<Workspace> = {
  id: 'gsd',
  homes: [PLANNING],
  rules: [...PLAN_RULES, ...COVERAGE_RULES, ...HEALTH_RULES, ...DELIVERY_RULES],
  mayHold: isInPlanning,
  archiveOf,

  async load(files, scope) {
    const [workspaces] = await Promise.all([loadWorkspaces(files, scope), loadPatternEngine(scope)]);
    return workspaces;
  },

  documents(workspace): Document[] {
    const plans = new Map(
      directoriesOf(workspace).flatMap(({ plans = [] }) => plans.map((plan) => [plan.path, plan])),
    );
    const notes = [...workspace.pauses, ...workspace.debugSessions].map(({ source }) => source.path);
    const parsed = new Set([`${workspace.directory}/STATE.md`, ...notes]);
    return [...workspace.sources.values()].map((source) => ({
      source,
      overLimit: parsed.has(source.path)
        ? readFrontMatter(source).overLimit
        : (source === workspace.roadmap?.source ? workspace.roadmap : plans.get(source.path)?.document)
            ?.overLimit,
    }));
  },

  outlines: (workspace) =>
    directoriesOf(workspace).flatMap((phase) => phase.plans?.map((plan) => outlineOf(plan, phase)) ?? []),

  sections: (workspace, context) => [
    ...waveSections(workspace, context),
    ...deliverySections(workspace, context),
    ...requirementSections(workspace, context),
    ...healthSections(workspace, context),
  ],

  /** `03-01-PLAN.md` stays the same plan in another directory or with another slug, and so does its summary. */
  identify(path) {
    const match =
      /^(.*\.planning\/(?:workstreams\/[^/]+\/)?).*\/(\D{0,20}\d[\w.]*-\d+[a-z]?)\b[^/]*?(PLAN|SUMMARY)\.md$/i.exec(
        path,
      );
    return match?.slice(1).join(' ').toLowerCase();
  },

  ceiling,
};
