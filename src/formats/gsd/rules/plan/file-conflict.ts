import { unsafeFix, type Fix } from '../../../../core/fix.js';
import { code, list } from '../../../../core/phrases.js';
import type { ListedPath } from '../../../../text/path-list.js';
import { isInPlanning } from '../../layout/workspaces.js';
import { conflictsIn, isMarker, pathKey, type Conflict } from '../../plan/conflicts.js';
import { appendToList, postpone } from '../../plan/edits.js';
import { referenceTo } from '../../plan/references.js';
import { waveOf, type Schedule } from '../../plan/schedule.js';
import { project, SECOND_PLAN } from '../examples.js';
import { nameOfPlan, phaseRule } from './define.js';

const SHARES_THE_LEDGER = ['  - src/route.js\n', '  - src/route.js\n  - src/ledger.js\n'] as const;

export const fileConflict = phaseRule({
  id: 'plan/file-conflict',
  summary: 'Two pending plans of one wave write the same file.',
  reason:
    'They run side by side, so one overwrites the other or their branches conflict. Both `files_modified` and the `<files>` of tasks count, but not the state, roadmap and requirements, which every plan updates. It is minor if only the waves that GSD computes meet, or if one of the plans already depends on the other. Under `recommended`, so is a clash over nothing but planning notes and empty marker files.',
  severity: { recommended: 'major', strict: 'blocker' },
  repair: {
    safety: 'unsafe',
    summary: 'Makes the later plan depend on the earlier one, and moves it to the next wave.',
  },
  examples: () => ({
    bad: project({
      [SECOND_PLAN]: [SHARES_THE_LEDGER, ['wave: 2\ndepends_on: [01-01]', 'wave: 1\ndepends_on: []']],
    }),
    good: project({ [SECOND_PLAN]: [SHARES_THE_LEDGER] }),
  }),
  *check(schedule, { phase, lenient }) {
    for (const conflict of conflictsIn(schedule)) {
      const { earlier, later, files, declared } = conflict;
      const [first, second] = [nameOfPlan(earlier), nameOfPlan(later)];
      const isOrdered =
        schedule.intended.waitsFor(later, earlier) || schedule.intended.waitsFor(earlier, later);
      const shared = list(
        files.map(({ value }) => code(value)),
        'and',
        3,
      );
      const when = declared
        ? `both are in wave ${waveOf(later) ?? ''}`
        : 'GSD will run them together, as no dependency orders them';
      yield {
        at: files[0].at,
        subject: pathKey(files[0]),
        home: phase.path,
        message: `${second} writes ${shared}, as ${first} does, and ${when}.`,
        hint: isOrdered
          ? 'Move the plan that waits for the other to a later wave.'
          : `Make ${second} depend on ${first}${declared ? ', and move it to the next wave' : ''}.`,
        atMost:
          declared && !isOrdered
            ? files.every(mergesEasily)
              ? lenient('minor')
              : undefined
            : ('minor' as const),
        fix: isOrdered ? undefined : order(conflict, schedule),
      };
    }
  },
});

/** The `__init__.py` of a source package holds its exports, and does clash. */
const mergesEasily = ({ value }: ListedPath): boolean =>
  isInPlanning(value) || (isMarker(value) && /(?:^|\/)tests?\/|keep$/.test(value));

function order({ earlier, later, declared }: Conflict, schedule: Schedule): Fix | undefined {
  const field = later.document.field('depends_on');
  const entry = field && appendToList(field, [referenceTo(earlier)]);
  if (!entry || schedule.intended.stuck.has(later)) return undefined;
  const moves = declared ? postpone(later, (waveOf(earlier) ?? 0) + 1, schedule) : [];
  return unsafeFix(`Make ${nameOfPlan(later)} wait for ${nameOfPlan(earlier)}`, entry, ...moves);
}
