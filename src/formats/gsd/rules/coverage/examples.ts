import type { Example } from '../../../../core/rule.js';
import { FIRST_PLAN, project, SECOND_PLAN, type Variation } from '../examples.js';

export const REQUIREMENTS = '.planning/REQUIREMENTS.md';
export const ROADMAP = '.planning/ROADMAP.md';

const claiming = (ids: string): Variation => [['autonomous:', `requirements: [${ids}]\nautonomous:`]];

/** The phase owes two requirements. Its first plan claims PAY-01, and its second these. */
export const withClaims = (ids: string, variations: Readonly<Record<string, Variation>> = {}): Example =>
  project({
    [REQUIREMENTS]:
      '# Requirements\n\n## v1 Requirements\n\n- [ ] **PAY-01**: A refund is recorded\n- [ ] **PAY-02**: A customer can ask for a refund\n',
    [ROADMAP]: [['**Goal**', '**Requirements**: PAY-01, PAY-02\n**Goal**']],
    [FIRST_PLAN]: claiming('PAY-01'),
    [SECOND_PLAN]: claiming(ids),
    ...variations,
  });
