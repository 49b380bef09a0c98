import * as gan from '../../src/formats/gan/rules/examples.js';
import { withClaims } from '../../src/formats/gsd/rules/coverage/examples.js';
import { PHASE } from '../../src/formats/gsd/rules/examples.js';
import * as kelar from '../../src/formats/kelar/rules/examples.js';
import * as phased from '../../src/formats/phased/rules/examples.js';

/** One small project of each format. Each has faults, which a reader that misses a line would no longer find. */
export const PROJECTS = {
  gsd: withClaims('PAY-09', {
    '.planning/ROADMAP.md': [
      ['**Goal**', '**Requirements**: PAY-01, PAY-02\n**Goal**'],
      ['- [ ] **Phase 1', '- [x] **Phase 1'],
      [
        'refunded.\n',
        'refunded.\n\n## Progress\n\n| Phase | Status |\n|---|---|\n| 1. Refunds | Complete |\n',
      ],
    ],
    '.planning/STATE.md': [['Phase: 1', '**Phase:** 7']],
    [`${PHASE}/01-CONTEXT.md`]: '# Context\n\n## Decisions\n\n- **D-01:** Amounts are whole cents\n',
    [`${PHASE}/01-01-SUMMARY.md`]: '# Summary\n\n**Status:** complete\n\n## Deviations\n\nNone.\n',
  }).files,
  kelar: kelar.project([['1.1, 1.2', '1.1, 1.7'], kelar.alsoSaying('Follow `src/gone.ts`.')]).files,
  phased: phased.planWith(['Phase 1 → Phase 2', 'Phase 1 → Phase 2 → Phase 1']).files,
  gan: gan.project([['4 − 1 + 1 = 4', '4 - 1 + 1 = 5']]).files,
};
