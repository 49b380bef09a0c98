import { groupBy, uniqueBy } from '../../../../core/collections.js';
import { nameOf } from '../../../../core/paths.js';
import { code, list } from '../../../../core/phrases.js';
import type { Rule } from '../../../../core/rule.js';
import type { FileNames } from '../../../../core/snapshot.js';
import { parseOnce, type Located, type Source } from '../../../../core/source.js';
import { familyOf, idKey, idKeysIn } from '../../documents/ids.js';
import { livePlans, type Phase, type Plan, type Workspace } from '../../model.js';
import { claimsOf, definedRequirements, plannedPhases, requirementsFile } from './coverage.js';
import { withClaims } from './examples.js';

/** Planners also list decisions, gaps, success criteria, review findings and the like under `requirements`. */
const OTHER_KINDS = /^(?:D|G|GAP|SC|CR|WR|IN|UAT|BUG|ISSUE|GH|PHASE|T|TASK|V)(?![A-Z])/;

const keysIn = parseOnce(({ text }) => idKeysIn(text.toUpperCase()));
const isNamedIn = (sources: readonly (Source | undefined)[], { value }: Located): boolean =>
  sources.some((source) => source && keysIn(source).has(idKey(value)));

/** The claims that neither the requirements nor the roadmap name. */
function strayClaims(workspace: Workspace, plan: Plan): Located[] {
  if (plan.document.gapClosure) return [];
  const defined = definedRequirements(workspace);
  return claimsOf(plan).filter(
    (claim) =>
      defined.size > 0 &&
      !defined.has(idKey(claim.value)) &&
      !OTHER_KINDS.test(claim.value) &&
      !isNamedIn([requirementsFile(workspace), workspace.roadmap?.source], claim),
  );
}

/** Where else an id may be defined. They are read only for a phase that has a stray claim. */
const otherHomes = ({ directory, planning }: Workspace, phase: Phase, files: FileNames): string[] => [
  `${planning}/PROJECT.md`,
  ...[...new Set([directory, planning])]
    .flatMap((home) => files.filesBelow(home))
    .filter((path) => /REQUIREMENTS.*\.md$|MILESTONE-AUDIT\.md$/i.test(nameOf(path))),
  ...phase.files.filter((path) => /(?:CONTEXT|SPEC|RESEARCH)\.md$/i.test(path)),
];

export const unknownRequirement: Rule<Workspace> = {
  id: 'plan/unknown-requirement',
  summary: 'A plan claims a requirement that is defined nowhere.',
  reason:
    "It is a typo, or work that nobody asked for. An id is known if the requirements (archived ones too), the roadmap, `PROJECT.md` or the phase's context, specification or research name it. Ids of decisions and gaps, gap-closure plans and projects without `REQUIREMENTS.md` are not checked.",
  severity: 'minor',
  examples: () => ({ bad: withClaims('PAY-02, PAY-20'), good: withClaims('PAY-02') }),

  needs: (workspace, { files }) => ({
    files: plannedPhases(workspace)
      .filter((phase) => livePlans(phase).some((plan) => strayClaims(workspace, plan).length > 0))
      .flatMap((phase) => otherHomes(workspace, phase, files)),
  }),

  *check(workspace, { files, facts, strict }) {
    for (const phase of plannedPhases(workspace)) {
      for (const plan of livePlans(phase)) {
        const strays = strayClaims(workspace, plan);
        if (strays.length === 0) continue;
        const homes = otherHomes(workspace, phase, files).map((path) => facts.sources.get(path));
        const unknown = uniqueBy(strays, ({ value }) => value).filter((claim) => !isNamedIn(homes, claim));
        for (const [family, claims] of groupBy(unknown, ({ value }) => familyOf(value))) {
          yield {
            at: (claims[0] as Located).at,
            subject: family,
            message: `${plan.name} claims ${list(claims.map(({ value }) => code(value)))}, which no requirements document defines.`,
            hint: 'Correct the id, or add the requirement to `REQUIREMENTS.md`.',
            atMost: !strict && workspace.partlyTracked ? 'info' : undefined,
          };
        }
      }
    }
  },
};
